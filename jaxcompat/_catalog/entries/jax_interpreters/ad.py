"""`jax.interpreters.ad`."""

from functools import partial

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Home, OldResult, Removed
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed

AD = "jax.interpreters.ad"
PRIVATE = "jax._src.interpreters.ad"
REBUILT = "jaxcompat._legacy.primitives.derivatives"
BILINEAR = "jaxcompat._legacy.primitives.bilinear"
TABLES = "jaxcompat._legacy.primitives.tables"

names = partial(moved, AD)

MOVES = [
    *names(
        "bilinear_transpose call_transpose custom_lin_p defjvp_zero linear_jvp linear_transpose "
        "linear_transpose2 rearrange_binders standard_jvp standard_jvp2 zero_jvp",
        "0.9.0",
        PRIVATE,
        deprecated="0.7.1",
        fidelity=EXACT,
    ),
    *names("jvp_jaxpr", "0.9.0", PRIVATE, deprecated="0.7.1", returned="0.11.1", fidelity=EXACT),
    *names("CustomVJPException", "0.4.36", PRIVATE, since="0.2.4", fidelity=EXACT),
    *names(
        "zeros_like_jaxval",
        "0.4.36",
        "jax._src.ad_util",
        advice="Use `jax.numpy.zeros_like`.",
        plain="jax.numpy.zeros_like",
        fidelity=EXACT,
    ),
    *names(
        "zeros_like_p",
        "0.9.0",
        "jax._src.ad_util",
        deprecated="0.7.1",
        fidelity=APPROXIMATE,
        difference="It serves as a key in rule tables, and cannot be bound.",
    ),
    *names("config", "0.4.26", "jax", deprecated="0.4.19", fidelity=EXACT),
    *names("source_info_util", "0.4.26", "jax._src", deprecated="0.4.19", fidelity=EXACT),
    *names("call_p Primitive get_aval raise_to_shaped", "0.4.3", "jax.core", fidelity=EXACT),
    *names("flatten_fun flatten_fun_nokwargs", "0.4.3", "jax.api_util", fidelity=EXACT),
    *names("float0", "0.4.3", "jax.dtypes", since="0.2.1", fidelity=EXACT),
    *names("identity", "0.4.3", "jaxcompat._legacy.xla.values", fidelity=EXACT),
    Removed(
        f"{AD}.backward_pass_internal",
        "0.7.1",
        f"{PRIVATE}.backward_pass",
        since="0.4.26",
        fidelity=EXACT,
    ),
    Removed(
        f"{AD}.reducing_transposes",
        "0.10.0",
        f"{AD}.primitive_transposes",
        since="0.2.17",
        deprecated="0.9.0",
        fidelity=EXACT,
    ),
]

REBUILT_NAMES = [
    *names(
        "defvjp defvjp2 defvjp_all",
        "0.2.12",
        "jaxcompat._legacy.primitives.vjp_rules",
        advice="Use `jax.custom_vjp`.",
        fidelity=EXACT,
    ),
    *names(
        "call_param_updaters call_transpose_param_updaters",
        "0.9.0",
        (Home(PRIVATE, until="0.11.1"), REBUILT),
        deprecated="0.7.1",
        fidelity=APPROXIMATE,
        difference="From 0.11.1 JAX has no call primitives to update, and does not read it.",
    ),
    *names("vjp", "0.8.2", REBUILT, advice="Use `jax.vjp`.", fidelity=EXACT),
    *names(
        "backward_pass", "0.8.2", REBUILT, deprecated="0.7.1", returned="0.11.1", fidelity=EXACT
    ),
    *names(
        "closed_backward_pass", "0.8.2", REBUILT, since="0.2.22", deprecated="0.7.1", fidelity=EXACT
    ),
    *names(
        "nonzero_outputs nonzero_tangent_outputs",
        "0.9.0",
        REBUILT,
        since="0.2.7",
        deprecated="0.7.1",
        fidelity=EXACT,
    ),
    *names(
        "instantiate_zeros_aval",
        "0.4.24",
        REBUILT,
        advice="Use `ad.instantiate_zeros`.",
        fidelity=EXACT,
    ),
    *names("recast_to_float0 replace_float0s", "0.4.34", REBUILT, since="0.2.2", fidelity=EXACT),
    *names("unpair_pval", "0.7.1", REBUILT, fidelity=EXACT),
    *names("defbilinear_broadcasting", "0.2.13", BILINEAR, fidelity=EXACT),
    *names(
        "CustomJVPException",
        "0.4.36",
        REBUILT,
        since="0.2.4",
        fidelity=APPROXIMATE,
        difference="JAX no longer raises it.",
    ),
]

CALL_FORMS = [
    CallForm(
        f"{AD}.jvp",
        "0.10.2",
        handler=f"{REBUILT}.jvp_of_wrapped",
        signs=(Omitted("tangents", 2),),
        summary="It transformed a wrapped function, and now takes the primals and tangents.",
        advice="Use `jax.jvp`.",
        fidelity=EXACT,
    ),
    CallForm(
        f"{AD}.linearize",
        "0.10.2",
        handler=f"{REBUILT}.linearize_wrapped",
        signs=(Omitted("primals_ft"),),
        summary="It took a wrapped function and flat primals.",
        advice="Use `jax.linearize`.",
        fidelity=APPROXIMATE,
        difference="A tangent that is zero is computed by the jaxpr, and not marked as known.",
    ),
    CallForm(
        f"{AD}.backward_pass",
        "0.3.2",
        handler=f"{REBUILT}.backward_pass_of_any_release",
        signs=(Omitted("cotangents_in", 5),),
        summary="It gained `transform_stack`.",
        fidelity=EXACT,
    ),
    CallForm(
        f"{AD}.backward_pass",
        "0.11.1",
        handler=f"{REBUILT}.backward_pass_of_any_release",
        signs=(Passed("cotangents_in", 5),),
        summary="It lost `reduce_axes`.",
        fidelity=EXACT,
    ),
    CallForm(
        f"{AD}.call_transpose",
        "0.4.26",
        since="0.2.17",
        handler=f"{REBUILT}.call_transpose_with_reduce_axes",
        signs=(Passed("reduce_axes", 6),),
        summary="It lost `reduce_axes`.",
        fidelity=EXACT,
    ),
]

BILINEAR_RULES = [
    kind(
        f"{AD}.{name}",
        "0.4.3",
        handler=f"{BILINEAR}.{name}_{choice}",
        signs=signs,
        summary="Its rules were given the cotangent and the known operand only.",
        advice="Let each rule take `(cotangent, x, y)`.",
        fidelity=EXACT,
    )
    for name in ("defbilinear", "bilinear_transpose")
    for kind, choice, signs in [(CallForm, "by_signature", ()), (OldResult, "as_of", ALWAYS)]
]

RULE_TABLES = [
    CallForm(
        f"{AD}.primitive_jvps",
        "0.5.0",
        replace=f"{TABLES}.jvps_that_may_return_none",
        refinement="find_rule_returning_none",
        summary="A rule could give None as the tangent of a result that nothing differentiates.",
        advice="Return a real tangent, or use `jax.custom_jvp` on the results that have one.",
        fidelity=EXACT,
    ),
    CallForm(
        f"{AD}.primitive_transposes",
        "0.7.1",
        replace=f"{TABLES}.readable_transposes",
        refinement="rule_out_filling",
        summary="It no longer holds the rules of `slice`, `gather`, `scan` and other primitives.",
        advice="Transpose the primitive with `jax.linear_transpose`.",
        fidelity=EXACT,
    ),
    CallForm(
        f"{AD}.primitive_transposes",
        "0.8.2",
        replace=f"{TABLES}.transposes_that_may_return_zero",
        refinement="find_rule_returning_zero",
        summary="A rule could return the class `ad.Zero` for all its cotangents.",
        advice="Return `None` for each operand.",
        fidelity=EXACT,
    ),
    OldResult(
        f"{AD}.reducing_transposes",
        "0.4.26",
        since="0.2.17",
        replace=f"{TABLES}.transposes_with_reduce_axes",
        summary="Its rules took `reduce_axes` first.",
        advice="Drop that parameter, and register the rule in `ad.primitive_transposes`.",
        fidelity=EXACT,
    ),
]

NO_SUBTRACES = "It is one step of a trace protocol that JAX no longer has."

PLACEHOLDERS = [
    *gone(
        AD,
        "f_jvp_traceable jvp_subtrace jvp_subtrace_aux jvpfun traceable",
        "0.9.0",
        NO_SUBTRACES,
        deprecated="0.7.1",
        advice="Use `jax.jvp`.",
    ),
    *gone(AD, "ignore_consts", "0.3.8", NO_SUBTRACES),
    *gone(AD, "map_transpose", "0.9.0", "JAX has no map primitives.", deprecated="0.7.1"),
    *gone(
        AD,
        "remat_transpose",
        "0.3.17",
        "The `remat_call` primitive is gone.",
        advice="Use `jax.checkpoint`.",
    ),
]

ENTRIES = [*MOVES, *REBUILT_NAMES, *CALL_FORMS, *BILINEAR_RULES, *RULE_TABLES, *PLACEHOLDERS]
