"""The mirror of `jax.experimental.sparse.transform`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.sparse.transform import *
    from jax.experimental.sparse.transform import (
        spvalues_to_arrays as _argspecs_to_arrays,
        spvalues_to_avals as _argspecs_to_avals,
        arrays_to_spvalues as _arrays_to_argspecs,
        sparse_rules_bcoo as _sparse_rules,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    ArgSpec = _untyped
    SparseEnv = _untyped
    argspecs_to_arrays = _argspecs_to_arrays
    argspecs_to_avals = _argspecs_to_avals
    arrays_to_argspecs = _arrays_to_argspecs
    popattr = _untyped
    setnewattr = _untyped
    sparse_rules = _sparse_rules

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.sparse.transform import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
