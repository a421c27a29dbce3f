"""The mirror of `jax.lax.lax`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lax.lax import *
    from jaxcompat.lax import *
    from jaxcompat._src.lax.lax import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.lax import *
    from jax.lax.lax import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
