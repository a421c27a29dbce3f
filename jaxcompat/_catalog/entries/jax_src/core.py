"""Names that left `jax._src.core`, where libraries went when `jax.core` lost them."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.entries.jax_core import _limits as limits
from jaxcompat._catalog.model import EXACT, Home, Removed

MODULE = "jax._src.core"
LEGACY = "jaxcompat._legacy.tracing"
EXTEND = "jax.extend.core"
CALL_PRIMITIVES = Home(f"{LEGACY}.call_primitives", since="0.11.1")

ENTRIES = [
    Removed(f"{MODULE}.get_aval", "0.10.0", "jax.typeof", since="0.4.2", fidelity=EXACT),
    *moved(MODULE, "ClosedJaxpr", "0.12.0", EXTEND, since="0.4.2", fidelity=EXACT),
    *moved(MODULE, "is_opaque_dtype", "0.4.11", f"{LEGACY}.avals", since="0.4.2", fidelity=EXACT),
    *moved(
        MODULE,
        "diff_dim diff_shape dilate_shape greater_equal_dim greater_equal_shape "
        "is_special_dim_size same_shape_sizes stride_shape sum_dim sum_shapes "
        "symbolic_equal_dim symbolic_equal_one_of_dim symbolic_equal_shape",
        "0.4.14",
        f"{LEGACY}.dimensions",
        since="0.4.2",
        fidelity=EXACT,
    ),
    *moved(MODULE, "has_opaque_dtype", "0.4.15", f"{LEGACY}.avals", since="0.4.2", fidelity=EXACT),
    *moved(
        MODULE,
        "as_named_shape join_named_shapes NamedShape",
        "0.4.31",
        f"{LEGACY}.named_shapes",
        since="0.4.2",
        **limits.NAMED_SHAPES,
    ),
    *moved(
        MODULE,
        "AxisEnvFrame AxisPrimitive extend_axis_env stash_axis_env used_axis_names",
        "0.4.36",
        f"{LEGACY}.axes",
        since="0.4.2",
        fidelity=EXACT,
    ),
    *moved(MODULE, "ConcreteArray", "0.4.36", f"{LEGACY}.avals", since="0.4.2", **limits.CONCRETE),
    *moved(
        MODULE,
        "axis_substitution_rules",
        "0.4.36",
        f"{LEGACY}.axes",
        since="0.4.2",
        **limits.UNREAD_RULES,
    ),
    *moved(MODULE, "bot Bot", "0.4.36", f"{LEGACY}.units", since="0.4.2", fidelity=EXACT),
    *moved(
        MODULE,
        "cur_sublevel MainTrace new_sublevel Sublevel",
        "0.4.36",
        f"{LEGACY}.levels",
        since="0.4.2",
        **limits.SUBLEVELS,
    ),
    *moved(
        MODULE,
        "jaxpr_uses_outfeed outfeed_primitives primitive_uses_outfeed",
        "0.4.36",
        f"{LEGACY}.jaxprs",
        since="0.4.2",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "new_base_main new_main raise_as_much_as_possible",
        "0.4.36",
        f"{LEGACY}.traces",
        since="0.4.2",
        **limits.INTERPRETERS,
    ),
    *moved(
        MODULE,
        "thread_local_state ThreadLocalState TraceStack TraceState",
        "0.4.36",
        f"{LEGACY}.levels",
        since="0.4.2",
        **limits.TRACE_STATE,
    ),
    *moved(
        MODULE, "concrete_aval", "0.5.0", f"{LEGACY}.known_values", since="0.4.2", fidelity=EXACT
    ),
    Removed(
        f"{MODULE}.get_type",
        "0.5.0",
        (Home("jax.typeof", since="0.5.3"), "jaxcompat._legacy.tracing.avals.shaped_type"),
        since="0.4.34",
        fidelity=EXACT,
    ),
    *moved(
        MODULE, "non_negative_dim", "0.5.0", f"{LEGACY}.dimensions", since="0.4.14", fidelity=EXACT
    ),
    *moved(MODULE, "JaxprDebugInfo", "0.5.1", f"{LEGACY}.jaxprs", since="0.4.7", fidelity=EXACT),
    *moved(MODULE, "lattice_join", "0.6.0", f"{LEGACY}.avals", since="0.4.2", fidelity=EXACT),
    *moved(
        MODULE,
        "raise_to_shaped",
        "0.6.0",
        f"{LEGACY}.avals",
        since="0.4.2",
        advice="Every aval that JAX gives is shaped, so drop the call.",
        fidelity=EXACT,
    ),
    *moved(MODULE, "UnshapedArray", "0.8.2", f"{LEGACY}.avals", since="0.4.2", fidelity=EXACT),
    *moved(
        MODULE, "check_valid_jaxtype", "0.9.1", f"{LEGACY}.avals", since="0.4.2", fidelity=EXACT
    ),
    *moved(MODULE, "str_eqn_compact", "0.9.1", f"{LEGACY}.jaxprs", since="0.4.2", fidelity=EXACT),
    *moved(
        MODULE, "used_axis_names_jaxpr", "0.9.1", f"{LEGACY}.axes", since="0.4.2", fidelity=EXACT
    ),
    *moved(MODULE, "MapPrimitive", "0.10.0", f"{LEGACY}.maps", since="0.4.2", **limits.MAPS),
    *moved(
        MODULE, "traverse_jaxpr_params", "0.10.1", f"{LEGACY}.jaxprs", since="0.4.2", fidelity=EXACT
    ),
    *moved(
        MODULE,
        "call call_impl CallPrimitive ClosedCallPrimitive",
        "0.11.1",
        CALL_PRIMITIVES,
        since="0.4.2",
        **limits.CALLS,
    ),
]
