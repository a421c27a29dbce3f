"""The mirror of `jax.experimental.sparse`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        ad as ad,
        bcoo as bcoo,
        nm as nm,
        ops as ops,
        transform as transform,
    )
    from jax.experimental.sparse import *
    from jaxcompat._legacy.removed.sparse import bcoo_rdot_general as bcoo_rdot_general

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.sparse import *
    from . import (
        ad as ad,
        bcoo as bcoo,
        nm as nm,
        ops as ops,
        transform as transform,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
