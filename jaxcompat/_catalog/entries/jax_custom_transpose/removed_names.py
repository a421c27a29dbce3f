from jaxcompat._catalog.model import APPROXIMATE, Removed

ENTRIES = [
    Removed(
        "jax.custom_transpose.custom_transpose",
        "0.10.0",
        "jaxcompat._legacy.removed.derivatives.custom_transpose",
        since="0.2.27",
        fidelity=APPROXIMATE,
        difference="The function is always traced, so it cannot branch on its arguments' values. "
        "Transposing twice gives the function back, whatever rule its rule has.",
        advice="Use `jax.custom_derivatives.linear_call`.",
    ),
]
