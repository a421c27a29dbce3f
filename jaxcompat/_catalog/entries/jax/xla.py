"""The shortcuts from `jax` to XLA."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

ENTRIES = [
    Removed("jax.xla", "0.4.14", "jax.interpreters.xla", deprecated="0.4.8", fidelity=EXACT),
    Removed(
        "jax.ad",
        "0.4.14",
        "jax.interpreters.ad",
        deprecated="0.4.8",
        returned="0.10.0",
        fidelity=EXACT,
    ),
    Removed(
        "jax.xla_computation",
        "0.4.34",
        "jaxcompat._legacy.xla.computation.xla_computation",
        deprecated="0.4.30",
        advice="Use `jax.jit(fun).lower(*args).compiler_ir('hlo')`.",
        fidelity=APPROXIMATE,
        difference="The HLO is what the installed JAX emits. `in_parts` and `out_parts` raise.",
    ),
]
