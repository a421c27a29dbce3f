"""Classes that libraries test for, each dated by the oldest jaxlib that is known to lack it."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_EXTENSION = "jaxlib.xla_extension"

ENTRIES = [
    *moved(
        _EXTENSION,
        "CpuDevice GpuDevice TpuDevice",
        "0.3.15",
        "jaxcompat._legacy.parallel.device_classes",
        advice="Use `jax.Device`, and compare its `platform`.",
        fidelity=APPROXIMATE,
        difference="Every device of the platform is an instance, whichever runtime drives it.",
    ),
    Removed(
        f"{_EXTENSION}.jax_jit",
        "0.6.1",
        "jaxcompat._legacy.parallel.jax_jit",
        fidelity=APPROXIMATE,
        difference="It has what the installed jaxlib has, and `CompiledFunction`.",
    ),
    Removed(
        f"{_EXTENSION}.jax_jit.CompiledFunction",
        "0.1.75",
        f"{_EXTENSION}.PjitFunction",
        advice="Use `jax.stages.Wrapped`.",
        fidelity=EXACT,
    ),
]
