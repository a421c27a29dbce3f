"""The mirror of `jax.scipy.stats.uniform`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.uniform import *
    from jaxcompat._backports.distributions import (
        uniform as _cdf,
        uniform as _ppf,
    )

    cdf = _cdf.cdf
    ppf = _ppf.ppf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.uniform import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
