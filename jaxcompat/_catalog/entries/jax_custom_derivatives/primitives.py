"""The primitives that left `jax.custom_derivatives`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

MODULE = "jax.custom_derivatives"
PRIVATE = "jax._src.custom_derivatives"

ENTRIES = [
    *moved(
        MODULE, "CustomJVPCallPrimitive CustomVJPCallPrimitive", "0.2.13", PRIVATE, fidelity=EXACT
    ),
    *moved(MODULE, "linear_call_p", "0.2.13", PRIVATE, since="0.2.10", fidelity=EXACT),
    Removed(
        f"{MODULE}.custom_jvp_call_jaxpr_p",
        "0.8.0",
        f"{PRIVATE}.custom_jvp_call_jaxpr_p",
        deprecated="0.6.1",
        fidelity=APPROXIMATE,
        difference="It serves as a key in rule tables, and appears in jaxprs only with `as_of`",
        advice="Use `jax.custom_derivatives.custom_jvp_call_p`, whose body is `call_jaxpr`.",
    ),
    Removed(
        f"{MODULE}.custom_vjp_call_jaxpr_p",
        "0.6.1",
        "jaxcompat._legacy.tracing.staged_calls.custom_vjp_call_jaxpr_p",
        fidelity=APPROXIMATE,
        difference="It serves as a key in rule tables, and appears in jaxprs only with `as_of`",
        advice="Use `jax.custom_derivatives.custom_vjp_call_p`, whose body is `call_jaxpr`.",
    ),
]
