"""`jaxlib.xla_extension`, which was split into private modules."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

_EXTENSION = "jaxlib.xla_extension"

ENTRIES = [
    Removed(
        _EXTENSION,
        "0.6.1",
        (Home("jaxlib._jax", since="0.6.1"), Home("jaxlib._hlo", since="0.10.2")),
        module=True,
        advice="Use the names that `jax` has, such as `jax.Device` and `jax.Array`.",
        fidelity=EXACT,
    ),
    Removed(
        f"{_EXTENSION}.XlaRuntimeError",
        "0.6.1",
        Home("jax.errors.JaxRuntimeError", "0.4.34"),
        fidelity=EXACT,
    ),
    Removed(
        "jaxlib._jax.XlaRuntimeError",
        "0.8.0",
        "jax.errors.JaxRuntimeError",
        since="0.6.1",
        fidelity=EXACT,
    ),
    *moved(
        "jaxlib._jax",
        "HloModule HloPrintOptions HloSharding Layout Literal OpSharding PrimitiveType "
        "ProgramShape Shape XlaComputation hlo_module_from_text hlo_module_to_dot_graph",
        "0.10.2",
        Home("jaxlib._hlo", since="0.10.2"),
        since="0.6.1",
        fidelity=EXACT,
    ),
    *moved(_EXTENSION, "Device", "0.6.1", "jax", fidelity=EXACT),
    *moved(
        _EXTENSION, "FftType XlaBuilder XlaOp ops", "0.6.1", "jaxlib.xla_client", fidelity=EXACT
    ),
    Removed(
        f"{_EXTENSION}.PmapFunction",
        "0.6.1",
        (
            Home("jaxlib._jax.PmapFunction", "0.6.1", "0.10.0"),
            "jaxcompat._legacy.removed.pmap_function.PmapFunction",
        ),
        fidelity=APPROXIMATE,
        difference="From JAX 0.10.0 on it only serves `isinstance`, which also accepts a function "
        "that wraps a mapped one with `functools.wraps`.",
    ),
    Removed(
        f"{_EXTENSION}.profiler", "0.6.1", Home("jaxlib._profiler", since="0.6.1"), fidelity=EXACT
    ),
    # jaxlib 0.4.13 is the oldest release that is known to lack those dated so.
    *(
        Removed(f"{_EXTENSION}.{old}", release, new, fidelity=EXACT)
        for old, release, new in [
            ("PyTreeDef", "0.4.13", "jax.tree_util.PyTreeDef"),
            ("CompiledFunction", "0.4.26", f"{_EXTENSION}.PjitFunction"),
            ("Buffer", "0.4.13", "jaxlib.xla_client.ArrayImpl"),
            ("PyLocalBuffer", "0.4.13", "jaxlib.xla_client.ArrayImpl"),
            ("DeviceArray", "0.4.13", "jaxlib.xla_client.ArrayImpl"),
            ("DeviceArrayBase", "0.4.13", "jax.numpy.DeviceArray"),
        ]
    ),
]
