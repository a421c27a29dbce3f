"""The mirror of `jax.experimental.pallas.ops.gpu`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        attention as attention,
        layer_norm as layer_norm,
        rms_norm as rms_norm,
        softmax as softmax,
    )
    from jax.experimental.pallas.ops.gpu import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        attention as attention,
        layer_norm as layer_norm,
        rms_norm as rms_norm,
        softmax as softmax,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
