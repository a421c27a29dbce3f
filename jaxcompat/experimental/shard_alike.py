"""The mirror of `jax.experimental.shard_alike`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.shard_alike import *
    from jaxcompat._legacy.parallel.shard_alike import shard_alike as shard_alike
    from jaxcompat._legacy.parallel.shard_alike import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.shard_alike import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
