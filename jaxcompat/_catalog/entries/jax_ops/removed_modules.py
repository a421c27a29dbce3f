from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [Removed("jax.ops.scatter", "0.2.4", "jax.ops", module=True, fidelity=EXACT)]
