"""Old arguments of `jax.export`."""

from jaxcompat._catalog.model import EXACT, CallForm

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
]
