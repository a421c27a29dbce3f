"""The classes of devices, as `jax.lib` passed them on."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT

ENTRIES = [
    *moved(
        "jax.lib.xla_extension",
        "CpuDevice GpuDevice TpuDevice",
        "0.3.15",
        "jaxlib.xla_extension",
        fidelity=EXACT,
    ),
]
