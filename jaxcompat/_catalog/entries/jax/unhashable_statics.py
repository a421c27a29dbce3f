"""Static arguments of `jit` that have no hash."""

from jaxcompat._catalog.call_forms import HANDLERS
from jaxcompat._catalog.model import EXACT, OldResult

ENTRIES = [
    OldResult(
        "jax.jit",
        "0.2.6",
        handler=f"{HANDLERS}.first_releases.jit_with_unhashable",
        summary="Its static arguments must be hashable. Others were compared by identity.",
        advice="Bind such an argument with `functools.partial`.",
        fidelity=EXACT,
        precondition="has_static_arguments",
    ),
]
