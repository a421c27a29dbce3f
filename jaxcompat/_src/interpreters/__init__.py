"""The mirror of `jax._src.interpreters`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        mlir as mlir,
        partial_eval as partial_eval,
        pxla as pxla,
        xla as xla,
    )
    from jax._src.interpreters import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        mlir as mlir,
        partial_eval as partial_eval,
        pxla as pxla,
        xla as xla,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
