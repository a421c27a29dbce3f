from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed("jax.nn.normalize", "0.4.29", "jax.nn.standardize", deprecated="0.3.5", fidelity=EXACT),
    Removed("jax.nn.functions", "0.2.6", "jax.nn", module=True, fidelity=EXACT),
]
