from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT

ENTRIES = moved(
    "jax.ad_checkpoint",
    "checkpoint remat",
    "0.10.0",
    "jax",
    since="0.2.23",
    deprecated="0.8.2",
    fidelity=EXACT,
)
