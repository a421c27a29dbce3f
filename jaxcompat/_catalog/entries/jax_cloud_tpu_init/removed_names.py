from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT

ENTRIES = moved(
    "jax.cloud_tpu_init",
    "cloud_tpu_init",
    "0.10.0",
    "jax._src.cloud_tpu_init",
    since="0.2.11",
    advice="JAX sets up a Cloud TPU by itself; remove the call.",
    fidelity=EXACT,
)
