"""The mirror of `jax.scipy.stats.expon`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.expon import *
    from jaxcompat._backports.distributions import (
        expon as _cdf,
        expon as _logcdf,
        expon as _logsf,
        expon as _ppf,
        expon as _sf,
    )

    cdf = _cdf.cdf
    logcdf = _logcdf.logcdf
    logsf = _logsf.logsf
    ppf = _ppf.ppf
    sf = _sf.sf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.expon import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
