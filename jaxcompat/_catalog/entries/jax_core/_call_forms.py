"""Changes to tracing functions that have several paths. Each path needs its own entries."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.entries.jax_core import _limits as limits
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Entry, OldResult
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed, Spelled

LEGACY = "jaxcompat._legacy.tracing"


def of_extend_core(module: str) -> list[Entry]:
    """The changes to what `jax.extend.core` now exports."""
    return [
        OldResult(
            f"{module}.ClosedJaxpr",
            "0.11.0",
            replace=f"{LEGACY}.open_jaxprs.without_open_ones",
            signs=(Spelled("isinstance"),),
            summary="It is another name for `Jaxpr`, so every jaxpr is an instance of it.",
            advice="Treat every jaxpr alike.",
            fidelity=APPROXIMATE,
            difference="Only the `jaxpr` of a closed jaxpr is known to be open",
        ),
        CallForm(
            f"{module}.new_jaxpr_eqn",
            "0.3.6",
            handler=f"{LEGACY}.jaxprs.new_old_equation",
            signs=ALWAYS,
            summary="It needs the equation's `effects`, ahead of `source_info`.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.gensym",
            "0.4.25",
            handler=f"{LEGACY}.jaxprs.gensym_with_jaxprs",
            signs=(Passed("jaxprs", 0), Passed("suffix")),
            summary="It lost `jaxprs`, and later `suffix`.",
            advice="Call it without arguments.",
            fidelity=EXACT,
        ),
        OldResult(
            f"{module}.find_top_trace",
            "0.4.36",
            handler=f"{LEGACY}.levels.find_top_trace",
            signs=ALWAYS,
            summary="It gives the current trace, which has no `level`, whatever the arguments.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.unmapped_aval",
            "0.5.1",
            since="0.2.21",
            handler=f"{LEGACY}.avals.unmapped_aval_with_axis_name",
            signs=(Passed("aval", 3),),
            plain_form="drop_axis_name",
            summary="It lost its second parameter, `axis_name`.",
            fidelity=EXACT,
        ),
    ]


def of_core(module: str) -> list[Entry]:
    return [
        OldResult(
            f"{module}.cur_sublevel",
            "0.4.4",
            handler=f"{LEGACY}.levels.sublevel_counting_jits",
            signs=ALWAYS,
            summary="`jit` opens no sublevel, so `cur_sublevel().level` does not show one.",
            advice="Test whether `jax.numpy.zeros(())` is a `jax.core.Tracer`.",
            fidelity=EXACT,
        ),
        OldResult(
            f"{module}.find_top_trace",
            "0.4.4",
            handler=f"{LEGACY}.levels.top_trace_across_jits",
            signs=ALWAYS,
            summary="A `jit` has a trace of its own, a level above the code around it.",
            fidelity=EXACT,
        ),
        *of_extend_core(module),
        CallForm(
            f"{module}.Trace",
            "0.4.36",
            replace=f"{LEGACY}.traces.trace_of_any_release",
            signs=ALWAYS,
            summary="A trace no longer takes `main` and `sublevel`, nor raises values to tracers.",
            advice="Give the trace a `parent_trace`, and run it with `set_current_trace`.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.Trace",
            "0.5.3",
            since="0.4.36",
            replace=f"{LEGACY}.traces.trace_of_any_release",
            signs=ALWAYS,
            summary="A subclass must call its initialiser.",
            advice="Call `super().__init__()`.",
            fidelity=EXACT,
        ),
        OldResult(
            f"{module}.new_main",
            "0.4.4",
            handler=f"{LEGACY}.calls.new_main_with_jit_as_call",
            signs=ALWAYS,
            summary="`jit` reaches a trace in `process_primitive`, not in `process_call`.",
            fidelity=EXACT,
        ),
        *(
            OldResult(
                f"{module}.{name}",
                "0.4.36",
                replace=f"{LEGACY}.traces.with_primitives_as_of",
                takes_era=True,
                signs=ALWAYS,
                summary="A trace meets newer primitives, and other parameters on the old ones.",
                fidelity=EXACT,
            )
            for name in ("new_base_main", "new_main")
        ),
        OldResult(
            f"{module}.get_aval",
            "0.4.36",
            handler=f"{LEGACY}.known_values.with_value",
            summary="It gave a `ConcreteArray` for a value that is not a tracer.",
            **limits.CONCRETE,
            hint=hints.CONCRETE_AVALS,
        ),
        OldResult(
            f"{module}.concrete_aval",
            "0.4.36",
            handler=f"{LEGACY}.known_values.with_value",
            signs=ALWAYS,
            summary="It gives a `ShapedArray`, which does not hold the value.",
            fidelity=EXACT,
            hint=hints.CONCRETE_AVALS,
        ),
        OldResult(
            f"{module}.lattice_join",
            "0.4.36",
            handler=f"{LEGACY}.avals.join_unequal_avals",
            signs=ALWAYS,
            summary="It returns its first argument, and raises unless the two types match.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.UnshapedArray",
            "0.4.36",
            replace=f"{LEGACY}.avals.constructible_unshaped_array",
            signs=ALWAYS,
            summary="Making one raises.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.raise_to_shaped",
            "0.4.36",
            handler=f"{LEGACY}.avals.raise_concrete_to_shaped",
            signs=(Passed("weak_type", 1),),
            summary="It lost `weak_type`, and returns its argument.",
            advice="Use `aval.update(weak_type=...)`.",
            fidelity=EXACT,
        ),
        OldResult(
            f"{module}.axis_frame",
            "0.4.36",
            handler=f"{LEGACY}.axes.axis_frame",
            signs=ALWAYS,
            summary="It gives the size of the axis, where it gave a frame with a `size`.",
            fidelity=APPROXIMATE,
            difference="The frame's `main_trace` is None",
        ),
        CallForm(
            f"{module}.extend_axis_env_nd",
            "0.4.36",
            handler=f"{LEGACY}.axes.extend_axis_env_with_tag",
            signs=(Passed("tag", 1),),
            summary="It lost `tag`.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.call",
            "0.9.2",
            handler=f"{LEGACY}.calls.call_leading_function",
            signs=ALWAYS,
            summary="The function goes in `subfuns`, and no longer ahead of the arguments.",
            fidelity=EXACT,
        ),
        *(
            CallForm(
                f"{module}.pp_{name}",
                "0.3.2",
                handler=f"{LEGACY}.printing.with_default_context",
                summary="It needs a `JaxprPpContext` (from 0.2.22), and `JaxprPpSettings`.",
                fidelity=APPROXIMATE,
                difference="The text has today's layout, and options must be named",
            )
            for name in ("eqn", "eqns", "jaxpr", "jaxpr_eqn_range", "jaxprs", "kv_pair", "kv_pairs")
        ),
        CallForm(
            f"{module}.str_eqn_compact",
            "0.4.31",
            handler=f"{LEGACY}.jaxprs.compact_equation_by_name",
            summary="It takes a primitive, where it took the primitive's name.",
            fidelity=EXACT,
        ),
    ]


def of_linear_util(module: str) -> list[Entry]:
    return [
        CallForm(
            f"{module}.wrap_init",
            "0.5.1",
            handler=f"{LEGACY}.linear_util.wrap_without_debug_info",
            # The public function only warns.
            signs=(Omitted("debug_info"),) if "_src" in module else (),
            summary="It wants `debug_info`.",
            advice="Pass `debug_info=jax.api_util.debug_info(traced_for, f, args, kwargs)`.",
            fidelity=EXACT,
            hint=hints.JAXPR_FROM_WRAPPED,
            refinement="rule_out_debug_info",
            plain_form="add_debug_info",
        ),
        *(
            OldResult(
                f"{module}.{name}",
                "0.4.36",
                handler=f"{LEGACY}.linear_util.closing_{name}",
                summary="The generator is left open when the function raises, and `cache` misses.",
                hint=hints.TRANSFORMATION_STATE,
                fidelity=EXACT,
            )
            for name in ("transformation", "transformation_with_aux")
        ),
    ]


def of_partial_eval(module: str) -> list[Entry]:
    return [
        CallForm(
            f"{module}.abstract_eval_fun",
            "0.5.1",
            handler=f"{LEGACY}.partial_eval.abstract_eval_fun",
            signs=(Omitted("debug_info"),),
            summary="It needs `debug_info`.",
            advice="Use `jax.eval_shape`.",
            fidelity=EXACT,
        ),
        CallForm(
            f"{module}.trace_to_jaxpr_dynamic",
            "0.5.1",
            handler=f"{LEGACY}.partial_eval.stage_with_debug_info",
            signs=(Passed("debug_info", 2), Passed("transform_name")),
            summary="It takes `debug_info` from the wrapped function.",
            fidelity=EXACT,
        ),
        *(
            OldResult(
                f"{module}.{name}",
                "0.11.0",
                handler=f"{LEGACY}.partial_eval.stage_with_constvars",
                signs=ALWAYS,
                summary="The jaxpr has the binders of its constants in `invars`, not `constvars`.",
                advice="Close the jaxpr with `jaxpr.with_consts(consts)` before reading it.",
                fidelity=EXACT,
            )
            for name in ("trace_to_jaxpr_dynamic", "trace_to_jaxpr_nounits")
        ),
    ]
