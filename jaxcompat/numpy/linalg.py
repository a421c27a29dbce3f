"""The mirror of `jax.numpy.linalg`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.numpy.linalg import *
    from jax.numpy import (
        matmul as matmul,
        matrix_transpose as matrix_transpose,
        tensordot as tensordot,
    )
    from jaxcompat._backports.array_api import vecdot as vecdot
    from jaxcompat._backports.linear_algebra import (
        cross as cross,
        diagonal as diagonal,
        matrix_norm as matrix_norm,
        outer as outer,
        svdvals as svdvals,
        trace as trace,
        vector_norm as vector_norm,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.numpy.linalg import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
