"""Sparse functions that took and gave a matrix's buffers, and now take and give the matrix."""

from jaxcompat._catalog.call_forms import HANDLERS
from jaxcompat._catalog.model import EXACT, CallForm, OldResult
from jaxcompat._catalog.signs import ALWAYS, Passed

_SPARSE = "jax.experimental.sparse"

ENTRIES = [
    *(
        CallForm(
            f"{_SPARSE}.{name}",
            release,
            since="0.2.15",
            handler=f"{HANDLERS}.sparse.{name}",
            signs=(Passed("lhs_shape" if name == "bcoo_dot_general" else "shape"),),
            summary="It takes a sparse matrix. It took the matrix's buffers and shape.",
            advice="Make a `BCOO`, `COO` or `CSR` from them, and pass that.",
            fidelity=EXACT,
        )
        for release, names in {
            "0.2.27": "bcoo_dot_general bcoo_reduce_sum bcoo_todense bcoo_transpose",
            "0.3.2": "coo_matmat coo_matvec coo_todense",
            "0.4.5": "csr_matmat csr_matvec csr_todense",
        }.items()
        for name in names.split()
    ),
    *(
        OldResult(
            f"{_SPARSE}.{kind}_fromdense",
            release,
            since="0.2.15",
            handler=f"{HANDLERS}.sparse.as_buffers",
            signs=ALWAYS,
            summary="It gives a sparse matrix. It gave a tuple of the matrix's buffers.",
            advice="Read the buffers from the matrix's attributes.",
            fidelity=EXACT,
        )
        for kind, release in {"coo": "0.3.2", "bcoo": "0.3.5", "csr": "0.4.5"}.items()
    ),
]
