"""NumPy's linear algebra that has changed."""

from jaxcompat._catalog.model import EXACT, CallForm, OldResult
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
        helper="numpy_solve",
        fidelity=EXACT,
    ),
    CallForm(
        "numpy.cross",
        "2.5.0",
        handler="jaxcompat._legacy.numpy_one.planar_cross",
        summary="It no longer takes vectors of two components.",
        advice="For two such vectors, use `a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]`.",
        fidelity=EXACT,
    ),
]
