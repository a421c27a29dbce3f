"""The helper that matches `static_argnums` with `static_argnames`."""

from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed(
        "jax._src.api._infer_argnums_and_argnames",
        "0.4.2",
        "jaxcompat._legacy.removed.argument_inference.infer_argnums_and_argnames",
        since="0.2.13",
        fidelity=EXACT,
    ),
]
