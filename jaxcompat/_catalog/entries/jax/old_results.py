"""Transformations that give other results."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed

ENTRIES = changed(
    "jax",
    "eval_shape",
    "0.4.32",
    "dtypes.shapes_without_weakness",
    "Its results keep a weak type, which changes how they promote and compare.",
    "Rebuild them with `jax.ShapeDtypeStruct(x.shape, x.dtype)`.",
    fidelity=EXACT,
    hint=hints.PRECISION,
)
