from jaxcompat._catalog.model import APPROXIMATE, Removed

ENTRIES = [
    Removed(
        "jax.custom_transpose.custom_transpose",
        "0.10.0",
        "jaxcompat._legacy.custom_rules.transpose.custom_transpose",
        since="0.2.27",
        fidelity=APPROXIMATE,
        difference="Under a transformation the function is traced, so it cannot branch on its "
        "arguments' values.",
        advice="Use `jax.custom_derivatives.linear_call`.",
    ),
]
