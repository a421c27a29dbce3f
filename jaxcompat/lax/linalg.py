"""The mirror of `jax.lax.linalg`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lax.linalg import *
    from jax._src.lax.linalg import lu_pivots_to_permutation_p as lu_pivots_to_permutation_p
    from jaxcompat._backports.linear_algebra import (
        cholesky_update as cholesky_update,
        symmetric_product as symmetric_product,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    EigImplementation = _untyped
    EighImplementation = _untyped
    SvdAlgorithm = _untyped
    cholesky_update_p = _untyped
    ormqr = _untyped
    ormqr_p = _untyped
    symmetric_product_p = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.lax.linalg import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
