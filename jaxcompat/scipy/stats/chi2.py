"""The mirror of `jax.scipy.stats.chi2`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.chi2 import *
    from jaxcompat._backports.distributions import chi2 as _logsf

    logsf = _logsf.logsf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.chi2 import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
