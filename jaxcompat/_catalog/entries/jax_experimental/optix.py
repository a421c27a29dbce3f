"""The optimizers that became optax."""

from jaxcompat._catalog.model import APPROXIMATE, Removed

ENTRIES = [
    Removed(
        "jax.experimental.optix",
        "0.2.7",
        "jaxcompat._legacy.removed.optix",
        module=True,
        fidelity=APPROXIMATE,
        difference="It lacks `add_noise`, `noisy_sgd` and the classes of empty states.",
        advice="Use `optax`.",
    ),
]
