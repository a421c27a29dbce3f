"""Private names that pickles refer to."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

_PICKLES = "jaxcompat._legacy.pickles"
_ADVICE = "Load the pickle once under `jaxcompat run`, and save it again."

ENTRIES = [
    Removed(
        "jax._src.device_array.reconstruct_device_array",
        "0.4.9",
        f"{_PICKLES}.reconstruct_array",
        since="0.3.14",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.partition_spec.unpickle_pspec",
        "0.10.2",
        f"{_PICKLES}.partition_spec",
        since="0.6.2",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        "jax._src.numpy.lax_numpy",
        "bool_ int8 int16 int32 int64 uint8 uint16 uint32 uint64 bfloat16 float16 float32 float64 "
        "complex64 complex128",
        "0.5.1",
        "jax.numpy",
        since="0.2.4",
        fidelity=EXACT,
    ),
]
