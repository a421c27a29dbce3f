"""The mirror of `jax.experimental.pallas.ops.gpu.all_gather_mgpu`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.pallas.ops.gpu.all_gather_mgpu import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
