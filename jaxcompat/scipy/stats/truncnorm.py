"""The mirror of `jax.scipy.stats.truncnorm`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.stats.truncnorm import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    isf = _untyped
    ppf = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.stats.truncnorm import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
