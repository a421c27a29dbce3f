"""Products over named axes."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT

_LEGACY = "jaxcompat._legacy.parallel.named_products"

ENTRIES = [
    *moved(
        "jax.lax",
        "pdot",
        "0.4.31",
        _LEGACY,
        since="0.2.7",
        advice="Apply `jax.lax.psum` to the product.",
        fidelity=EXACT,
    ),
    *moved(
        "jax.lax",
        "xeinsum",
        "0.4.31",
        _LEGACY,
        since="0.2.9",
        advice="Apply `jax.lax.psum` to the product.",
        fidelity=EXACT,
    ),
]
