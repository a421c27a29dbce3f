"""The test that interpreters of jaxprs applied to the shardings in a `pjit` equation."""

from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed(
        "jax.interpreters.pxla._is_unspecified",
        "0.4.36",
        "jax._src.sharding_impls.is_unspecified",
        since="0.3.14",
        fidelity=EXACT,
    )
]
