"""The mirror of `jax.scipy.stats.norm`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.norm import *
    from jaxcompat._backports.distributions import norm as _logsf

    logsf = _logsf.logsf

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.norm import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
