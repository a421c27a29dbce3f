"""Names that left `partial_eval`, and are rebuilt where JAX no longer has them."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.entries.jax_core import _limits as limits
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

MODULE = "jax.interpreters.partial_eval"
LEGACY = "jaxcompat._legacy.tracing"
PRIVATE = "jax._src.interpreters.partial_eval"

ENTRIES = [
    Removed(
        f"{MODULE}.remat_call_p",
        "0.3.17",
        f"{LEGACY}.staged_calls.remat_call_p",
        fidelity=APPROXIMATE,
        difference="It appears in jaxprs only with `as_of`, and no trace is given it",
        advice="Use `jax.extend.core.primitives.remat_p`, whose body is `jaxpr`.",
    ),
    *moved(MODULE, "dropvar", "0.2.23", f"{LEGACY}.units", **limits.UNITS),
    *moved(
        MODULE, "count_outputs", "0.3.1", f"{LEGACY}.partial_eval", since="0.2.7", fidelity=EXACT
    ),
    *moved(MODULE, "abstract_unit unit unitvar", "0.3.8", f"{LEGACY}.units", **limits.UNITS),
    *moved(
        MODULE,
        "partial_eval_to_jaxpr_dynamic",
        "0.3.8",
        f"{LEGACY}.partial_eval",
        advice="Use `trace_to_jaxpr_dynamic`.",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "arg_info_flattened arg_info_pytree",
        "0.4.6",
        f"{LEGACY}.debug_info",
        since="0.2.14",
        **limits.DEBUG_INFO,
    ),
    *moved(
        MODULE,
        "trace_to_jaxpr",
        "0.4.36",
        f"{LEGACY}.partial_eval",
        advice="Use `trace_to_jaxpr_nounits`, whose jaxpr has no place for known inputs and "
        "outputs.",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "trace_to_jaxpr_final",
        "0.4.36",
        f"{LEGACY}.final_style",
        advice="Use `trace_to_jaxpr_dynamic`.",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "trace_to_jaxpr_final2",
        "0.4.36",
        f"{LEGACY}.final_style",
        since="0.3.14",
        advice="Use `trace_to_jaxpr_dynamic`.",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "arg_info_all result_info sig_info",
        "0.5.0",
        f"{LEGACY}.debug_info",
        since="0.4.6",
        **limits.DEBUG_INFO,
    ),
    *moved(
        MODULE,
        "debug_info debug_info_final DebugInfo",
        "0.5.0",
        f"{LEGACY}.debug_info",
        since="0.2.14",
        **limits.DEBUG_INFO,
    ),
    *moved(MODULE, "trivial_ctx", "0.6.0", f"{LEGACY}.partial_eval", since="0.4.7", fidelity=EXACT),
    *moved(
        MODULE,
        "def_trivial_padding",
        "0.8.2",
        f"{LEGACY}.partial_eval",
        since="0.3.16",
        deprecated="0.7.2",
        **limits.UNREAD_RULES,
    ),
    *moved(
        MODULE,
        "padding_rules",
        "0.8.2",
        f"{LEGACY}.partial_eval",
        since="0.3.6",
        deprecated="0.7.2",
        **limits.UNREAD_RULES,
    ),
    *moved(
        MODULE,
        "trace_to_jaxpr_dynamic2",
        "0.8.2",
        f"{LEGACY}.partial_eval",
        since="0.3.14",
        deprecated="0.7.2",
        advice="Use `trace_to_jaxpr_dynamic`.",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "call_param_updaters call_partial_eval_rules",
        "0.9.0",
        (Home(PRIVATE, until="0.11.1"), f"{LEGACY}.partial_eval"),
        deprecated="0.7.2",
        **limits.UNREAD_RULES,
    ),
    *moved(
        MODULE,
        "convert_envvars_to_constvars",
        "0.9.0",
        (Home(PRIVATE, until="0.9.1"), f"{LEGACY}.partial_eval"),
        since="0.2.4",
        deprecated="0.7.2",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "convert_invars_to_constvars",
        "0.9.0",
        (Home(PRIVATE, until="0.11.1"), f"{LEGACY}.partial_eval"),
        since="0.3.18",
        deprecated="0.7.2",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "instantiate_const_at recipe_to_eqn",
        "0.9.0",
        (Home(PRIVATE, until="0.9.1"), f"{LEGACY}.partial_eval"),
        deprecated="0.7.2",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "partial_eval_jaxpr_custom_rule_not_implemented",
        "0.9.0",
        (Home(PRIVATE, until="0.9.1"), f"{LEGACY}.partial_eval"),
        since="0.2.20",
        deprecated="0.7.2",
        fidelity=EXACT,
    ),
]
