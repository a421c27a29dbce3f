"""The mirror of `jax.ops.scatter`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.ops.scatter import *
    from jaxcompat.ops import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.ops.scatter import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
