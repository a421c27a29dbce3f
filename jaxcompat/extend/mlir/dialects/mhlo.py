"""The mirror of `jax.extend.mlir.dialects.mhlo`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.extend.mlir.dialects.mhlo import *
    from jaxlib.mlir.dialects.mhlo import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.mlir.dialects.mhlo import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
