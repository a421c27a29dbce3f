"""The mirror of `jax.experimental.sparse.bcoo`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.sparse.bcoo import *
    from jax.experimental.sparse.util import (
        SparseInfo as _BCOOInfo,
        broadcasting_vmap as broadcasting_vmap,
    )

    BCOOInfo = _BCOOInfo

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.sparse.bcoo import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
