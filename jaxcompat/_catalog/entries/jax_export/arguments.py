"""Old arguments of `jax.export`."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm
from jaxcompat._catalog.signs import ALWAYS

ENTRIES = [
    CallForm(
        "jax.export.export", "0.4.36", renamed={"lowering_platforms": "platforms"}, fidelity=EXACT
    ),
    CallForm(
        "jax.export.symbolic_args_specs",
        "0.4.36",
        renamed={"symbolic_constraints": "constraints", "symbolic_scope": "scope"},
        fidelity=EXACT,
    ),
    CallForm(
        "jax.export.deserialize",
        "0.11.1",
        since="0.4.30",
        handler="jaxcompat._legacy.expired_exports.deserialize",
        after_error=True,
        signs=ALWAYS,
        summary="It refuses an export that is more than six months old.",
        advice="Export the function again, or load it once with jaxcompat and serialize that.",
        fidelity=APPROXIMATE,
        difference="A program that calls a kernel which jaxlib has dropped raises when it is run",
    ),
]
