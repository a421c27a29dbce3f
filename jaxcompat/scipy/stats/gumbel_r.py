"""The mirror of `jax.scipy.stats.gumbel_r`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.gumbel_r import *
    from jaxcompat._backports.distributions import (
        gumbel_r as _cdf,
        gumbel_r as _logcdf,
        gumbel_r as _logpdf,
        gumbel_r as _logsf,
        gumbel_r as _pdf,
        gumbel_r as _ppf,
        gumbel_r as _sf,
    )

    cdf = _cdf.cdf
    logcdf = _logcdf.logcdf
    logpdf = _logpdf.logpdf
    logsf = _logsf.logsf
    pdf = _pdf.pdf
    ppf = _ppf.ppf
    sf = _sf.sf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.gumbel_r import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
