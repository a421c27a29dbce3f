"""Linear algebra that gives other results."""

from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed, promoted_integers
from jaxcompat._catalog.signs import ALWAYS

ENTRIES = [
    *promoted_integers("jax.numpy.linalg", "solve lstsq", fidelity=EXACT),
    *promoted_integers(
        "jax.numpy.linalg",
        "cholesky cond det eig eigh eigvals eigvalsh inv matrix_power norm qr slogdet svd",
        "first_as_default_float",
        fidelity=EXACT,
    ),
    *changed(
        "jax.numpy.linalg",
        "solve",
        "0.5.0",
        "linalg.solve_batched_vectors",
        "A `b` with one axis fewer than a batched `a` is a matrix. It was a batch of vectors.",
        "For a batch of vectors, use `solve(a, b[..., None])[..., 0]`.",
        signs=ALWAYS,
        fidelity=EXACT,
        refinement="solve_for_columns",
        helper="solve",
    ),
    *changed(
        "jax.numpy.linalg",
        "eig",
        "0.3.22",
        "containers.as_list",
        "It returns a tuple instead of a list.",
        "Wrap the call in `list(...)`.",
        signs=ALWAYS,
        fidelity=EXACT,
        refinement="keep_list",
    ),
    *changed(
        "jax.numpy.linalg",
        "matrix_power",
        "0.6.1",
        "dtypes.matrix_power_in_floats",
        "An integer matrix gives integers, which can overflow. It used to give floats.",
        "Convert the matrix with `astype(float)`.",
        fidelity=EXACT,
    ),
]
