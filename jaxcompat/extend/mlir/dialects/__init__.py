"""The mirror of `jax.extend.mlir.dialects`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        mhlo as mhlo,
        mpmd as mpmd,
        sdy as sdy,
    )
    from jax.extend.mlir.dialects import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        mhlo as mhlo,
        mpmd as mpmd,
        sdy as sdy,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
