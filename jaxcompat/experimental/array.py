"""The mirror of `jax.experimental.array`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.array import *
    from jax._src.array import Shard as Shard
    from jaxcompat import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.array import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
