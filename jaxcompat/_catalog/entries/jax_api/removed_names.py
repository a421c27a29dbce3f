"""The names of `jax.api` that the top level never had."""

from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed("jax.api.FLAGS", "0.2.21", "jax.config.FLAGS", fidelity=EXACT),
    Removed("jax.api.raise_to_shaped", "0.2.21", "jax.core.raise_to_shaped", fidelity=EXACT),
    Removed("jax.api.wraps", "0.2.21", "jax.util.wraps", fidelity=EXACT),
]
