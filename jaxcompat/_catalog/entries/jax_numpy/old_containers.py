"""Results that come in another type."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, OldResult
from jaxcompat._catalog.results import HANDLERS, changed
from jaxcompat._catalog.signs import ALWAYS, Passed

ENTRIES = [
    *changed(
        "jax.numpy",
        "broadcast_arrays meshgrid",
        "0.11.1",
        "containers.as_list",
        "It returns a tuple instead of a list.",
        "Wrap the call in `list(...)`.",
        signs=ALWAYS,
        fidelity=EXACT,
        refinement="keep_list",
    ),
    OldResult(
        "jax.numpy.ndarray",
        "0.2.21",
        replace=f"{HANDLERS}.host_arrays.including_numpy",
        summary="NumPy arrays are no longer instances of it.",
        advice="Test with `isinstance(x, (jax.Array, numpy.ndarray))`.",
        signs=ALWAYS,
        fidelity=APPROXIMATE,
        difference="the class serves type tests and annotations, and has no array methods",
    ),
    *changed(
        "jax.numpy",
        "atleast_1d atleast_2d atleast_3d",
        "0.12.0",
        "containers.as_list",
        "For several arrays it returns a tuple instead of a list.",
        "Wrap the call in `list(...)`.",
        signs=(Passed("arys", 1),),
        fidelity=EXACT,
        refinement="keep_list",
    ),
]
