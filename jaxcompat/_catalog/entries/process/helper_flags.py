"""The flags of JAX's test helpers."""

from jaxcompat._catalog.model import EXACT, RemovedFlag

ENTRIES = [
    RemovedFlag(
        "jax.config.num_generated_cases",
        "0.3.25",
        default=10,
        honoured=None,
        advice="Use `jax_num_generated_cases`.",
        fidelity=EXACT,
    ),
    RemovedFlag(
        "jax.config.hypothesis_profile",
        "0.10.0",
        since="0.4.31",
        default="deterministic",
        honoured=("deterministic",),
        advice="Use `hypothesis.settings.load_profile`.",
        fidelity=EXACT,
    ),
]
