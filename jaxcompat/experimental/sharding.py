"""The mirror of `jax.experimental.sharding`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.sharding import *
    from jax.sharding import NamedSharding as _MeshPspecSharding

    MeshPspecSharding = _MeshPspecSharding
    from jaxcompat.sharding import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.sharding import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
