from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Home

ENTRIES = moved(
    "jax.errors",
    "SimplifiedTraceback",
    "0.8.0",
    Home("jax._src.traceback_util", since="0.4.15"),
    since="0.4.15",
    deprecated="0.7.0",
    fidelity=EXACT,
)
