from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed("jax.stages.OutInfo", "0.7.0", "jax.ShapeDtypeStruct", since="0.4.29", fidelity=EXACT)
]
