"""The mirror of `jax.lax_linalg`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lax_linalg import *
    from jaxcompat.lax.linalg import *
    from jax._src.lax.linalg import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.lax.linalg import *
    from jax.lax_linalg import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
