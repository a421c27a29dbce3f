"""The mirror of `jax.scipy.stats.binom`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.binom import *
    from jaxcompat._backports.distributions import (
        binom as _logpmf,
        binom as _pmf,
    )

    logpmf = _logpmf.logpmf
    pmf = _pmf.pmf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.binom import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
