"""The private paths of the functions that `lax` defines its primitives with."""

from jaxcompat._catalog.model import EXACT, CallForm, Entry, OldResult, Removed
from jaxcompat._catalog.signs import Omitted, Passed

LAX = "jax._src.lax.lax"
UTILS = "jax._src.lax.utils"
REBUILT = "jaxcompat._legacy.primitives.standard"
USE_MLIR = "Register a lowering with `jax.interpreters.mlir.register_lowering`."


def _in_both_modules(module: str) -> list[Entry]:
    return [
        OldResult(
            f"{module}.standard_primitive",
            "0.4.15",
            handler=f"{REBUILT}.primitive_with_positional_rule",
            signs=(Passed("translation_rule", 3),),
            summary="Its fourth parameter was a translation rule.",
            advice=USE_MLIR,
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.standard_primitive",
            "0.4.15",
            handler=f"{REBUILT}.primitive_with_named_rules",
            signs=(Passed("translation_rule"), Passed("named_shape_rule")),
            summary="`translation_rule` was removed, and later `named_shape_rule`.",
            advice=USE_MLIR,
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.standard_primitive",
            "0.6.0",
            handler=f"{REBUILT}.primitive_without_vma_rule",
            signs=(Omitted("vma_rule", 5),),
            summary="It needs a `vma_rule`.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.standard_primitive",
            "0.12.2",
            handler=f"{REBUILT}.primitive_without_sharding_rule",
            signs=(Omitted("sharding_rule", 4),),
            summary="It needs a `sharding_rule`.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.standard_abstract_eval",
            "0.6.0",
            handler=f"{REBUILT}.abstract_eval_with_fewer_rules",
            summary="It takes more rules before the abstract values.",
            fidelity=EXACT,
        ),
    ]


ENTRIES = [
    *_in_both_modules(LAX),
    *_in_both_modules(UTILS),
    *(
        CallForm(
            f"{LAX}.{name}",
            "0.3.8",
            handler=f"{REBUILT}.{name}_with_rule",
            signs=(Passed("translation_rule"),),
            summary="`translation_rule` was removed.",
            advice=USE_MLIR,
            fidelity=EXACT,
        )
        for name in ("unop", "naryop", "standard_unop", "standard_naryop")
    ),
    Removed(
        f"{LAX}.standard_abstract_eval",
        "0.8.0",
        f"{UTILS}.standard_abstract_eval",
        since="0.2.4",
        returned="0.10.1",
        fidelity=EXACT,
    ),
    Removed(
        f"{LAX}.standard_translate",
        "0.4.7",
        f"{REBUILT}.standard_translate",
        since="0.2.4",
        advice=USE_MLIR,
        fidelity=EXACT,
    ),
    Removed(
        f"{UTILS}.standard_translate",
        "0.4.35",
        f"{REBUILT}.standard_translate",
        since="0.3.8",
        advice=USE_MLIR,
        fidelity=EXACT,
    ),
    Removed(
        f"{LAX}._input_dtype", "0.7.2", f"{REBUILT}.input_dtype", since="0.2.4", fidelity=EXACT
    ),
    Removed(
        f"{UTILS}._input_dtype", "0.7.2", f"{REBUILT}.input_dtype", since="0.2.26", fidelity=EXACT
    ),
    Removed(
        f"{LAX}._broadcasting_shape_rule",
        "0.3.17",
        f"{LAX}.broadcasting_shape_rule",
        since="0.2.4",
        fidelity=EXACT,
    ),
    Removed(
        f"{LAX}._standard_weak_type_rule",
        "0.2.26",
        f"{REBUILT}.standard_weak_type_rule",
        since="0.2.10",
        fidelity=EXACT,
    ),
    Removed(
        f"{LAX}._argnum_weak_type",
        "0.3.0",
        f"{UTILS}._argnum_weak_type",
        since="0.2.10",
        fidelity=EXACT,
    ),
]
