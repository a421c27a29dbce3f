"""The mirror of `jax.experimental.sparse.ops`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.sparse.ops import *
    from jax.experimental.sparse.bcoo import _bcoo_extract as _bcoo_extract
    from jaxcompat._legacy.removed.sparse import (
        bcoo_dot_general as bcoo_dot_general,
        bcoo_fromdense as bcoo_fromdense,
        bcoo_rdot_general as bcoo_rdot_general,
        bcoo_reduce_sum as bcoo_reduce_sum,
        bcoo_todense as bcoo_todense,
        bcoo_transpose as bcoo_transpose,
        coo_fromdense as coo_fromdense,
        coo_matmat as coo_matmat,
        coo_matvec as coo_matvec,
        coo_todense as coo_todense,
        csr_fromdense as csr_fromdense,
        csr_matmat as csr_matmat,
        csr_matvec as csr_matvec,
        csr_todense as csr_todense,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    bcoo_extract = _bcoo_extract
    cusparse = _untyped
    from jaxcompat.experimental.sparse import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.sparse.ops import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
