"""`jax.experimental.callback`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

MODULE = "jax.experimental.callback"
TRANSFORMS = "jaxcompat._legacy.callback.transforms"
INTERPRETER = "jaxcompat._legacy.callback.interpreter"
ADVICE = (
    "To find NaNs and infinities, use `jax.debug_nans` or `jax.experimental.checkify`. "
    "To replace primitives, interpret the result of `jax.make_jaxpr`."
)

ENTRIES = [
    Removed(MODULE, "0.4.2", TRANSFORMS, module=True, advice=ADVICE, fidelity=EXACT),
    *moved(
        MODULE,
        "callback_transform find_by_value rewrite",
        "0.4.2",
        TRANSFORMS,
        advice=ADVICE,
        fidelity=APPROXIMATE,
        difference="It sees the primitives that the installed `jax.numpy` applies, and for some "
        "functions those have changed",
    ),
    *moved(MODULE, "FoundValue", "0.4.2", TRANSFORMS, fidelity=EXACT),
    *moved(
        MODULE,
        "CallbackTrace CallbackTracer callback_fun callback_subtrace",
        "0.4.2",
        INTERPRETER,
        fidelity=EXACT,
    ),
    *moved(MODULE, "custom_callback_rules", "0.4.2", INTERPRETER, since="0.2.11", fidelity=EXACT),
    *moved(MODULE, "callback_jaxpr", "0.4.2", INTERPRETER, since="0.2.12", fidelity=EXACT),
    *moved(MODULE, "flatten_fun_nokwargs", "0.4.2", "jax.api_util", fidelity=EXACT),
    *moved(MODULE, "jaxpr_as_fun", "0.4.2", "jax.core", since="0.2.11", fidelity=EXACT),
    *moved(MODULE, "wraps", "0.4.2", "jax.util", fidelity=EXACT),
]
