"""The mirror of `jax._src.interpreters.mlir`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.interpreters.mlir import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
