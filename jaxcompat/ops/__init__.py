"""The mirror of `jax.ops`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import scatter as scatter
    from jax.ops import *
    from jax.numpy import s_ as _index
    from jaxcompat._legacy.indexed_updates import (
        index_add as index_add,
        index_max as index_max,
        index_min as index_min,
        index_mul as index_mul,
        index_update as index_update,
    )

    index = _index

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.ops import *
    from . import scatter as scatter
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
