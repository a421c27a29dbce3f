"""The mirror of `jax.experimental.sparse_ops`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.sparse_ops import *
    from jaxcompat.experimental.sparse.ops import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.sparse_ops import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
