"""The mirror of `jax.scipy.integrate`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.integrate import *
    from jaxcompat._backports.array_api import trapezoid as trapezoid

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.integrate import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
