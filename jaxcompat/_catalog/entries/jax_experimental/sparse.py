"""`jax.experimental.sparse`, whose first module held every format."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, PLACEHOLDER, Removed

_SPARSE = "jax.experimental.sparse"
_ON_BUFFERS = "jaxcompat._legacy.removed.sparse"
_MATRIX_ADVICE = "Use the function of this name in `jax.experimental.sparse`, on a matrix."
_INTERNAL = "It was a part of `sparsify` that has been replaced."

ENTRIES = [
    Removed(f"{_SPARSE}.ops", "0.2.26", _SPARSE, since="0.2.15", module=True, fidelity=EXACT),
    Removed(
        f"{_SPARSE}.ops.bcoo_extract",
        "0.2.22",
        f"{_SPARSE}.bcoo._bcoo_extract",
        since="0.2.15",
        advice=_MATRIX_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        f"{_SPARSE}.ops",
        "bcoo_dot_general bcoo_fromdense bcoo_rdot_general bcoo_reduce_sum bcoo_todense "
        "bcoo_transpose",
        "0.2.22",
        _ON_BUFFERS,
        since="0.2.15",
        advice=_MATRIX_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        f"{_SPARSE}.ops",
        "coo_fromdense coo_matmat coo_matvec coo_todense "
        "csr_fromdense csr_matmat csr_matvec csr_todense",
        "0.2.26",
        _ON_BUFFERS,
        since="0.2.15",
        advice=_MATRIX_ADVICE,
        fidelity=EXACT,
    ),
    *gone(
        f"{_SPARSE}.ops", "cusparse", "0.2.26", "jaxlib no longer exposes cuSPARSE.", since="0.2.15"
    ),
    *moved(
        _SPARSE,
        "bcoo_rdot_general",
        "0.3.5",
        _ON_BUFFERS,
        since="0.2.15",
        advice="Use `bcoo_dot_general`, which takes the matrix on either side.",
        fidelity=EXACT,
    ),
    *moved(f"{_SPARSE}.ad", "BCOO", "0.4.2", _SPARSE, since="0.2.15", fidelity=EXACT),
    Removed(
        f"{_SPARSE}.bcoo.BCOOInfo",
        "0.4.2",
        f"{_SPARSE}.util.SparseInfo",
        since="0.2.27",
        fidelity=EXACT,
    ),
    *moved(
        f"{_SPARSE}.bcoo",
        "broadcasting_vmap",
        "0.3.22",
        f"{_SPARSE}.util",
        since="0.2.26",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"{_SPARSE}.transform.{old}",
            release,
            f"{_SPARSE}.transform.{new}",
            since="0.2.17",
            fidelity=EXACT,
        )
        for old, release, new in [
            ("sparse_rules", "0.4.3", "sparse_rules_bcoo"),
            ("arrays_to_argspecs", "0.3.2", "arrays_to_spvalues"),
            ("argspecs_to_arrays", "0.3.2", "spvalues_to_arrays"),
            ("argspecs_to_avals", "0.3.2", "spvalues_to_avals"),
        ]
    ),
    *gone(f"{_SPARSE}.transform", "ArgSpec SparseEnv", "0.3.2", _INTERNAL, since="0.2.17"),
    *gone(f"{_SPARSE}.transform", "popattr setnewattr", "0.4.36", _INTERNAL, since="0.2.26"),
    Removed(
        f"{_SPARSE}.nm",
        "0.10.0",
        since="0.4.27",
        module=True,
        fidelity=PLACEHOLDER,
        difference="XLA no longer has N:M sparse products.",
    ),
]
