"""Changes in `jax.extend.core` and `jax.extend.linear_util`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.entries.jax_core import _call_forms as changes
from jaxcompat._catalog.entries.jax_core import _limits as limits
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

LEGACY = changes.LEGACY
PRIMITIVES = "jax.extend.core.primitives"

ENTRIES = [
    *changes.of_extend_core("jax.extend.core"),
    *changes.of_linear_util("jax.extend.linear_util"),
    *moved(
        "jax.extend.core",
        "CallPrimitive call_impl",
        "0.11.1",
        Home(f"{LEGACY}.call_primitives", since="0.11.1"),
        since="0.10.0",
        **limits.CALLS,
    ),
    Removed(
        f"{PRIMITIVES}.pjit_p",
        "0.7.0",
        (Home(f"{PRIMITIVES}.jit_p", since="0.7.0"), "jax._src.pjit.pjit_p"),
        since="0.6.2",
        fidelity=EXACT,
    ),
    *moved(
        PRIMITIVES,
        "custom_jvp_call_jaxpr_p custom_vjp_call_jaxpr_p",
        "0.6.1",
        "jax.custom_derivatives",
        since="0.4.27",
        fidelity=EXACT,
    ),
    *moved(PRIMITIVES, "zeros_like_p", "0.7.1", "jax._src.ad_util", since="0.4.27", fidelity=EXACT),
    *moved(PRIMITIVES, "xla_pmap_p", "0.10.0", f"{LEGACY}.maps", since="0.4.27", **limits.MAPS),
    *moved(
        PRIMITIVES,
        "random_gamma_grad_p",
        "0.6.0",
        "jax.lax",
        since="0.4.27",
        advice="Use `jax.lax.random_gamma_grad`.",
        fidelity=APPROXIMATE,
        difference="The gradient is now computed from other primitives, so no jaxpr has this one.",
    ),
    *moved(
        PRIMITIVES,
        "infeed_p outfeed_p",
        "0.7.0",
        (Home("jax._src.lax.lax", until="0.7.0"), "jax.lax"),
        since="0.4.27",
        fidelity=APPROXIMATE,
        difference="Only the first device has queues.",
        advice="Use `jax.experimental.io_callback`.",
    ),
]
