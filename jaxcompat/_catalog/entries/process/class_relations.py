"""What JAX's objects count as, and what can be assigned to them."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Member, Patch

ENTRIES = [
    Patch(
        "jax.Array.__subclasscheck__",
        "0.8.2",
        since="0.3.18",
        apply="jaxcompat._legacy.class_relations.count_tracers_as_arrays",
        silent=True,
        summary="A tracer's class is no subclass of `jax.Array`, so `singledispatch` passes over "
        "what was registered for arrays.",
        advice="Register the function for `jax.core.Tracer` as well.",
        fidelity=EXACT,
        places="dispatch_on_arrays",
    ),
    Patch(
        "jax.jit.tracers",
        "0.4.4",
        apply="jaxcompat._legacy.tracing.visible_tracers.show_outer_tracers",
        silent=True,
        summary="Under `grad`, `jvp` or `vmap`, a jitted function is given no `JVPTracer` or "
        "`BatchTracer`, so a test for one is false.",
        advice="Make the test outside `jit`, or use `jax.custom_jvp` or `custom_vmap`.",
        fidelity=APPROXIMATE,
        difference="A function that makes such a test runs without its `jit` in those calls",
        places="tests_for_tracers",
    ),
    Patch(
        "jax.core.Jaxpr.__setattr__",
        "0.4.2",
        apply="jaxcompat._legacy.tracing.assignment.allow",
        silent=True,
        raises_without=True,
        summary="The fields of a jaxpr, such as `eqns`, cannot be assigned.",
        advice="Use `jaxpr.replace(eqns=...)`.",
        fidelity=EXACT,
        places="assigned_fields",
    ),
    Member(
        "jax.core.Trace.main",
        "0.4.36",
        classes="jaxcompat._jax.core.Trace",
        getter="jaxcompat._legacy.tracing.levels.main_of_any_trace",
        silent=True,
        summary="It is `None`, or a tag without a `level`.",
        advice="Compare results of `jax.extend.core.get_opaque_trace_state()`.",
        fidelity=EXACT,
    ),
    Member(
        "jax.core.ClosedJaxpr.jaxpr",
        "0.11.0",
        classes="jaxcompat._jax.core.Jaxpr",
        getter="jaxcompat._legacy.tracing.open_jaxprs.opened",
        silent=True,
        summary="It is the closed jaxpr itself, so unwrapping until it is open never ends.",
        advice="Treat every jaxpr alike.",
        fidelity=EXACT,
    ),
    Patch(
        "jax.tree_util.GetAttrKey.__init_subclass__",
        "0.4.36",
        since="0.4.6",
        apply="jaxcompat._legacy.derived_keys.allow",
        silent=True,
        raises_without=True,
        summary="The keys of paths are no longer dataclasses that can be subclassed together.",
        advice="Write a dataclass of your own. Any hashable object can be a key.",
        fidelity=APPROXIMATE,
        difference="It takes a `class` statement, and a base's methods cannot be called by name",
        places="derived_keys",
    ),
]
