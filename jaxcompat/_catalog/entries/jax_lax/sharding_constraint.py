"""The arguments of `with_sharding_constraint`."""

from jaxcompat._catalog.model import EXACT, CallForm

ENTRIES = [
    CallForm(
        "jax.lax.with_sharding_constraint",
        "0.4.11",
        renamed={"axis_resources": "shardings"},
        fidelity=EXACT,
    ),
]
