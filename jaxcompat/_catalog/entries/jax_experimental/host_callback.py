"""`host_callback`. From 0.4.35 on, what was left of it only raised."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, OldResult, Removed
from jaxcompat._catalog.signs import ALWAYS

_MODULE = "jax.experimental.host_callback"
_LEGACY = "jaxcompat._legacy.host_callback"
_TAP = "Use `jax.debug.callback(lambda x: tap_func(x, ()), arg, ordered=True)`."
_ORDER = "Inside `pmap` and `shard_map`, calls are ordered only by their data."

ENTRIES = [
    Removed(
        "jax.experimental.host_callback",
        "0.8.0",
        _LEGACY,
        module=True,
        advice="Use `jax.debug.callback` and `jax.experimental.io_callback`.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.experimental.host_callback.id_tap",
        "0.4.35",
        f"{_LEGACY}.id_tap",
        deprecated="0.4.26",
        advice=_TAP,
        fidelity=APPROXIMATE,
        difference=_ORDER,
    ),
    Removed(
        "jax.experimental.host_callback.call",
        "0.4.35",
        f"{_LEGACY}.call",
        since="0.2.8",
        deprecated="0.4.26",
        advice="Use `jax.experimental.io_callback(callback_func, result_shape, arg, "
        "ordered=True)`.",
        fidelity=APPROXIMATE,
        difference=_ORDER,
    ),
    *moved(
        _MODULE,
        "id_print",
        "0.4.35",
        _LEGACY,
        deprecated="0.4.26",
        advice="Use `jax.debug.print`.",
        fidelity=APPROXIMATE,
        difference="Lines are broken as in JAX 0.4, whatever the release.",
    ),
    *moved(
        _MODULE,
        "barrier_wait stop_outfeed_receiver",
        "0.4.35",
        _LEGACY,
        deprecated="0.4.26",
        advice="Use `jax.effects_barrier`.",
        fidelity=EXACT,
    ),
    *moved(_MODULE, "T U", "0.2.26", _LEGACY, fidelity=EXACT),
    *moved(_MODULE, "TapFunctionException", "0.4.35", _LEGACY, fidelity=EXACT),
    *moved(_MODULE, "CallbackException", "0.4.35", _LEGACY, since="0.2.8", fidelity=EXACT),
    *moved(_MODULE, "logger", "0.4.35", _LEGACY, since="0.3.24", fidelity=EXACT),
    *moved(_MODULE, "CallbackFlavor", "0.4.35", _LEGACY, since="0.4.27", fidelity=EXACT),
    *moved(
        _MODULE,
        "outside_call_p",
        "0.4.35",
        f"{_LEGACY}.primitive",
        since="0.2.8",
        fidelity=APPROXIMATE,
        difference="Its parameters are not the old ones.",
    ),
    *moved(_MODULE, "config", "0.4.35", "jax", since="0.2.8", fidelity=EXACT),
    Removed(
        "jax.experimental.host_callback.FLAGS",
        "0.4.14",
        "jax.config.FLAGS",
        since="0.2.8",
        fidelity=EXACT,
    ),
    *(
        OldResult(
            f"{_MODULE}.{name}",
            "0.2.27",
            handler=f"{_LEGACY}.with_derivatives",
            signs=ALWAYS,
            summary="Under differentiation it also tapped tangents and cotangents.",
            advice="Tap them in the rules of a `jax.custom_vjp` function.",
            fidelity=APPROXIMATE,
            difference="Before JAX 0.4.35 its own tap is used, which does not.",
        )
        for name in ("id_tap", "id_print")
    ),
    OldResult(
        f"{_MODULE}.id_tap",
        "0.4.26",
        handler="jaxcompat._legacy.numpy_one.tap_widening_scalars",
        summary="Under NumPy 1, a tapped scalar and a Python number gave a 64-bit result.",
        advice="Convert the scalar with `float` or `int`.",
        fidelity=EXACT,
    ),
    *gone(
        _MODULE,
        "id_tap_dep_p",
        "0.4.15",
        "It belonged to the rewriting of programs for outfeed, which is gone.",
        since="0.2.8",
    ),
    *gone(
        _MODULE,
        "id_p",
        "0.4.35",
        "It belonged to the rewriting of programs for outfeed, which is gone.",
        since="0.2.8",
    ),
    *gone(
        _MODULE,
        "platform",
        "0.2.25",
        "It was the variable of a loop, left over in the module.",
        since="0.2.17",
    ),
]
