"""NumPy's linear algebra that gives other results."""

from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.signs import Spelled

_BATCHED = (Spelled(r"\[\.\.\.|axis=-[23]|-1, -2|-2, -1|\.stack\(|einsum|broadcast_to"),)

ENTRIES = [
    OldResult(
        "numpy.linalg.solve",
        "2.0.0",
        handler="jaxcompat._legacy.numpy_one.solve_batched_vectors",
        summary="A `b` with one axis fewer than a batched `a` was a batch of vectors.",
        advice="For a batch of vectors, use `solve(a, b[..., None])[..., 0]`.",
        signs=_BATCHED,
        fidelity=EXACT,
    ),
]
