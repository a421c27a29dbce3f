"""Names that left `partial_eval` together with the machinery behind them."""

from jaxcompat._catalog.build import gone
from jaxcompat._catalog.entries.jax_core import _limits as limits

MODULE = "jax.interpreters.partial_eval"

ENTRIES = [
    *gone(
        MODULE,
        "partial_eval_jaxpr partial_eval_wrapper",
        "0.3.8",
        "JAX's own jaxprs hold no units",
        advice="Use the function whose name ends in `_nounits`.",
    ),
    *gone(
        MODULE,
        "WrapperForWeakRef",
        "0.4.4",
        "It belonged to an implementation of `jax.checkpoint` that was replaced",
        since="0.3.15",
    ),
    *gone(MODULE, "DimensionHandlerTracer", "0.4.14", limits.DYNAMIC_SHAPES, since="0.3.15"),
    *gone(MODULE, "trace_to_subjaxpr_nounits_dyn", "0.4.34", limits.DYNAMIC_SHAPES, since="0.3.15"),
    *gone(
        MODULE,
        "extend_jaxpr_stack trace_to_subjaxpr trace_to_subjaxpr_dynamic",
        "0.4.36",
        "It ran one of JAX's own traces from a `MainTrace`, which they no longer have",
    ),
    *gone(
        MODULE,
        "trace_to_subjaxpr_dynamic2",
        "0.4.36",
        "It ran one of JAX's own traces from a `MainTrace`, which they no longer have",
        since="0.3.14",
    ),
    *gone(
        MODULE,
        "AbstractedAxesSpec AbstractedAxisName BoundedAxisSize call_padding_rule "
        "infer_lambda_input_type pad_jaxpr",
        "0.8.2",
        limits.DYNAMIC_SHAPES,
        since="0.3.6",
        deprecated="0.7.2",
    ),
]
