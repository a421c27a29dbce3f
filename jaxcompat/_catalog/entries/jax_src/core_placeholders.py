"""Names that left `jax._src.core` together with the machinery behind them."""

from jaxcompat._catalog.build import gone
from jaxcompat._catalog.entries.jax_core import _limits as limits

MODULE = "jax._src.core"

ENTRIES = [
    *gone(MODULE, "ordered_effects", "0.4.5", limits.UNREAD_TABLE, since="0.4.2"),
    *gone(MODULE, "DArrayDimHandler", "0.4.14", limits.DYNAMIC_SHAPES, since="0.4.2"),
    *gone(
        MODULE,
        "DimensionHandler",
        "0.4.14",
        "Symbolic dimensions now implement Python's operators, and have no handlers",
        since="0.4.2",
    ),
    *gone(
        MODULE,
        "AxisSubst do_subst_axis_names_jaxpr DuplicateAxisNameError NameGatheringSubst "
        "subst_axis_names subst_axis_names_eqn subst_axis_names_jaxpr subst_axis_names_var",
        "0.4.36",
        limits.AXIS_SUBSTITUTION,
        since="0.4.2",
    ),
    *gone(MODULE, "DConcreteArray", "0.4.36", limits.DYNAMIC_SHAPES, since="0.4.2"),
    *gone(
        MODULE,
        "apply_todos call_bind_with_continuation map_bind map_bind_with_continuation "
        "process_env_traces_call process_env_traces_map",
        "0.4.36",
        limits.TRACE_STACK,
        since="0.4.2",
    ),
    *gone(
        MODULE,
        "DArray DBIdx DShapedArray InDBIdx OutDBIdx substitute_vars_in_output_ty",
        "0.8.2",
        limits.DYNAMIC_SHAPES,
        since="0.4.2",
    ),
]
