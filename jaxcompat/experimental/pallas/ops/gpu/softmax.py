"""The mirror of `jax.experimental.pallas.ops.gpu.softmax`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.pallas.ops.gpu.softmax import *
    from jaxcompat._legacy.pallas.ops import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.pallas.ops.gpu.softmax import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
