"""The mirror of `jax.scipy.stats.wrapcauchy`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.wrapcauchy import *
    from jaxcompat._backports.distributions import (
        wrapcauchy as _logpdf,
        wrapcauchy as _pdf,
    )

    logpdf = _logpdf.logpdf
    pdf = _pdf.pdf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.wrapcauchy import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
