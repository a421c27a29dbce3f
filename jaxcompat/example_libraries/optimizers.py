"""The mirror of `jax.example_libraries.optimizers`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.example_libraries.optimizers import *
    from jax.tree_util import (
        register_pytree_node as register_pytree_node,
        tree_flatten as tree_flatten,
        tree_map as tree_map,
        tree_unflatten as tree_unflatten,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.example_libraries.optimizers import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
