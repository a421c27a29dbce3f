"""The functions that `jax.lax` defined its own primitives with."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Removed

REBUILT = "jaxcompat._legacy.primitives.standard"
PRIVATE = "jax._src.lax.lax"
BY_HAND = "Define a `jax.extend.core.Primitive` with an abstract evaluation and a lowering."

ENTRIES = [
    *(
        CallForm(
            f"jax.lax.{name}",
            "0.3.8",
            handler=f"{REBUILT}.{name}_with_rule",
            summary="It took a translation rule, or found one by the primitive's name.",
            advice=BY_HAND,
            fidelity=EXACT,
        )
        for name in ("unop", "naryop", "standard_unop", "standard_naryop")
    ),
    CallForm(
        "jax.lax.standard_primitive",
        "0.2.23",
        handler=f"{REBUILT}.primitive_with_positional_rule",
        summary="Its translation rule took a builder first.",
        advice=BY_HAND,
        fidelity=EXACT,
    ),
    *moved(
        "jax.lax",
        "naryop naryop_dtype_rule standard_naryop standard_unop unop unop_dtype_rule",
        "0.4.24",
        REBUILT,
        deprecated="0.4.18",
        advice=BY_HAND,
        fidelity=EXACT,
    ),
    *moved(
        "jax.lax",
        "standard_abstract_eval standard_primitive",
        "0.4.24",
        REBUILT,
        deprecated="0.4.18",
        advice=BY_HAND,
        fidelity=APPROXIMATE,
        difference="`named_shape_rule` is not called, since arrays have no named shape.",
    ),
    *moved("jax.lax", "standard_translate", "0.2.23", REBUILT, advice=BY_HAND, fidelity=EXACT),
    *moved("jax.lax", "_complex _const _float", "0.3.2", PRIVATE, fidelity=EXACT),
    Removed("jax.lax._input_dtype", "0.3.2", f"{REBUILT}.input_dtype", fidelity=EXACT),
    Removed(
        "jax.lax._broadcasting_shape_rule",
        "0.3.2",
        f"{PRIVATE}.broadcasting_shape_rule",
        fidelity=EXACT,
    ),
]
