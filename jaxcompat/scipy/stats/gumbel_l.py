"""The mirror of `jax.scipy.stats.gumbel_l`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.gumbel_l import *
    from jaxcompat._backports.distributions import (
        gumbel_l as _cdf,
        gumbel_l as _logcdf,
        gumbel_l as _logpdf,
        gumbel_l as _logsf,
        gumbel_l as _pdf,
        gumbel_l as _ppf,
        gumbel_l as _sf,
    )

    cdf = _cdf.cdf
    logcdf = _logcdf.logcdf
    logpdf = _logpdf.logpdf
    logsf = _logsf.logsf
    pdf = _pdf.pdf
    ppf = _ppf.ppf
    sf = _sf.sf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.gumbel_l import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
