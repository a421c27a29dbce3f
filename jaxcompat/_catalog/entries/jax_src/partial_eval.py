"""Names that left the private `partial_eval`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.entries.jax_core import _limits as limits
from jaxcompat._catalog.model import EXACT

MODULE = "jax._src.interpreters.partial_eval"
LEGACY = "jaxcompat._legacy.tracing"

ENTRIES = [
    *moved(
        MODULE,
        "trace_to_jaxpr_final trace_to_jaxpr_final2",
        "0.4.36",
        f"{LEGACY}.final_style",
        since="0.4.8",
        advice="Use `trace_to_jaxpr_dynamic`.",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "arg_info_all debug_info debug_info_final result_info sig_info",
        "0.5.0",
        f"{LEGACY}.debug_info",
        since="0.4.8",
        **limits.DEBUG_INFO,
    ),
    *moved(MODULE, "trivial_ctx", "0.6.0", f"{LEGACY}.partial_eval", since="0.4.8", fidelity=EXACT),
    *moved(
        MODULE,
        "def_trivial_padding padding_rules",
        "0.8.2",
        f"{LEGACY}.partial_eval",
        since="0.4.8",
        **limits.UNREAD_RULES,
    ),
    *moved(
        MODULE,
        "trace_to_jaxpr_dynamic2",
        "0.8.2",
        f"{LEGACY}.partial_eval",
        since="0.4.8",
        advice="Use `trace_to_jaxpr_dynamic`.",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "convert_envvars_to_constvars instantiate_const_at "
        "partial_eval_jaxpr_custom_rule_not_implemented recipe_to_eqn",
        "0.9.1",
        f"{LEGACY}.partial_eval",
        since="0.4.8",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "call_param_updaters call_partial_eval_rules",
        "0.11.1",
        f"{LEGACY}.partial_eval",
        since="0.4.8",
        **limits.UNREAD_RULES,
    ),
    *moved(
        MODULE,
        "convert_invars_to_constvars",
        "0.11.1",
        f"{LEGACY}.partial_eval",
        since="0.4.8",
        fidelity=EXACT,
    ),
]
