"""What was added to `jax.distributed` after the oldest supported release."""

from jaxcompat._catalog.model import EXACT, Backport

ENTRIES = [
    Backport(
        "jax.distributed.is_initialized",
        "0.5.1",
        "jaxcompat._backports.transformations.is_distributed",
        fidelity=EXACT,
    ),
]
