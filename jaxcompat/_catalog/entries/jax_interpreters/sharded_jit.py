"""`sharded_jit`, the forerunner of `pjit`."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_MODULE = "jax.interpreters.sharded_jit"
_LEGACY = "jaxcompat._legacy.parallel.sharded_jit"
_ADVICE = "Use `jax.jit` with `in_shardings` and `out_shardings`."

ENTRIES = [
    Removed(
        "jax.interpreters.sharded_jit",
        "0.3.16",
        _LEGACY,
        module=True,
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "sharded_jit",
        "0.3.16",
        _LEGACY,
        advice=_ADVICE,
        fidelity=APPROXIMATE,
        difference="It cannot span processes.",
    ),
    *moved(
        _MODULE,
        "with_sharding_constraint",
        "0.3.16",
        _LEGACY,
        advice="Use `jax.lax.with_sharding_constraint`.",
        fidelity=EXACT,
    ),
    *moved(_MODULE, "PartitionSpec", "0.3.5", "jax.sharding", fidelity=EXACT),
    *moved(_MODULE, "config", "0.3.16", "jax", fidelity=EXACT),
    *moved(_MODULE, "flatten_fun", "0.3.16", "jax.api_util", fidelity=EXACT),
    *moved(_MODULE, "wraps", "0.3.16", "jax.util", fidelity=EXACT),
    *gone(
        _MODULE,
        "ResultToPopulate result_to_populate sharded_call_p sharding_constraint_p",
        "0.3.16",
        "It was a step in compiling `sharded_jit`, which now runs on `jax.jit`.",
    ),
]
