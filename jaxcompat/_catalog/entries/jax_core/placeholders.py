"""Names that left `jax.core` together with the machinery behind them."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.entries.jax_core import _limits as limits
from jaxcompat._catalog.model import PLACEHOLDER, Home

MODULE = "jax.core"
PRIVATE = "jax._src.core"

ENTRIES = [
    *gone(MODULE, "initial_to_final_param_rules", "0.2.27", limits.UNREAD_TABLE, since="0.2.13"),
    *gone(MODULE, "process_env_traces", "0.2.27", limits.TRACE_STACK),
    *gone(
        MODULE, "pp_eqn_compact", "0.3.0", "JAX's checker and printer no longer work in these steps"
    ),
    *gone(
        MODULE,
        "check_call check_map",
        "0.3.14",
        "JAX's checker and printer no longer work in these steps",
    ),
    *gone(MODULE, "AbstractBInt", "0.3.22", limits.DYNAMIC_SHAPES, since="0.3.6"),
    *gone(
        MODULE,
        "BInt BIntDimensionHandler PaddedArray",
        "0.3.22",
        limits.DYNAMIC_SHAPES,
        since="0.3.15",
    ),
    *gone(MODULE, "call_bind", "0.3.24", limits.TRACE_STACK),
    *moved(
        MODULE,
        "AxisSubst",
        "0.4.5",
        Home(PRIVATE, until="0.4.36"),
        since="0.2.10",
        fidelity=PLACEHOLDER,
        difference=limits.AXIS_SUBSTITUTION,
    ),
    *moved(
        MODULE,
        "DArray",
        "0.4.5",
        Home(PRIVATE, until="0.8.2"),
        since="0.3.22",
        fidelity=PLACEHOLDER,
        difference=limits.DYNAMIC_SHAPES,
    ),
    *moved(
        MODULE,
        "DArrayDimHandler",
        "0.4.5",
        Home(PRIVATE, until="0.4.14"),
        since="0.3.22",
        fidelity=PLACEHOLDER,
        difference=limits.DYNAMIC_SHAPES,
    ),
    *moved(
        MODULE,
        "DBIdx",
        "0.4.5",
        Home(PRIVATE, until="0.8.2"),
        since="0.3.14",
        fidelity=PLACEHOLDER,
        difference=limits.DYNAMIC_SHAPES,
    ),
    *moved(
        MODULE,
        "DConcreteArray",
        "0.4.5",
        Home(PRIVATE, until="0.4.36"),
        since="0.3.15",
        fidelity=PLACEHOLDER,
        difference=limits.DYNAMIC_SHAPES,
    ),
    *moved(
        MODULE,
        "DimensionHandler",
        "0.4.5",
        Home(PRIVATE, until="0.4.14"),
        since="0.2.13",
        fidelity=PLACEHOLDER,
        difference="Symbolic dimensions now implement Python's operators, and have no handlers",
    ),
    *moved(
        MODULE,
        "DuplicateAxisNameError",
        "0.4.5",
        Home(PRIVATE, until="0.4.36"),
        since="0.2.13",
        fidelity=PLACEHOLDER,
        difference=limits.AXIS_SUBSTITUTION,
    ),
    *gone(MODULE, "ordered_effects", "0.4.5", limits.UNREAD_TABLE, since="0.3.8"),
    *gone(MODULE, "apply_todos", "0.4.36", limits.TRACE_STACK),
    *gone(
        MODULE,
        "call_bind_with_continuation map_bind_with_continuation",
        "0.4.36",
        limits.TRACE_STACK,
        since="0.3.24",
    ),
    *gone(
        MODULE,
        "do_subst_axis_names_jaxpr NameGatheringSubst",
        "0.4.36",
        limits.AXIS_SUBSTITUTION,
        since="0.2.21",
    ),
    *gone(
        MODULE,
        "map_bind process_env_traces_call process_env_traces_map",
        "0.4.36",
        limits.TRACE_STACK,
        since="0.2.27",
    ),
    *gone(MODULE, "subst_axis_names", "0.4.36", limits.AXIS_SUBSTITUTION, since="0.2.10"),
    *gone(
        MODULE,
        "subst_axis_names_eqn subst_axis_names_var",
        "0.4.36",
        limits.AXIS_SUBSTITUTION,
        since="0.2.13",
    ),
    *gone(MODULE, "subst_axis_names_jaxpr", "0.4.36", limits.AXIS_SUBSTITUTION, since="0.2.11"),
    *moved(
        MODULE,
        "InDBIdx OutDBIdx substitute_vars_in_output_ty",
        "0.6.0",
        Home(PRIVATE, until="0.8.2"),
        since="0.3.14",
        deprecated="0.4.38",
        fidelity=PLACEHOLDER,
        difference=limits.DYNAMIC_SHAPES,
    ),
    *gone(MODULE, "DShapedArray", "0.8.2", limits.DYNAMIC_SHAPES, since="0.2.27"),
]
