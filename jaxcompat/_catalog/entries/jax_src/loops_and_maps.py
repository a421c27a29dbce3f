"""The private modules of `for_loop`, `xmap` and `ShardingSpec`."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Removed

_FOR_LOOP = "jax._src.lax.control_flow.for_loop"
_LEGACY = "jaxcompat._legacy.for_loop"
_REFERENCES = "jaxcompat._legacy.removed.references"
_ADVICE = "Use `jax.lax.fori_loop` with `jax.new_ref`."

ENTRIES = [
    Removed(
        "jax._src.lax.control_flow.for_loop",
        "0.7.2",
        _LEGACY,
        since="0.3.14",
        module=True,
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _FOR_LOOP,
        "for_loop discharged_for_loop",
        "0.7.2",
        _LEGACY,
        since="0.3.15",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(_FOR_LOOP, "scan", "0.7.2", "jax.lax", since="0.3.15", fidelity=EXACT),
    *moved(
        _FOR_LOOP, "ref_swap", "0.3.16", "jax._src.state.primitives", since="0.3.14", fidelity=EXACT
    ),
    *moved(
        _FOR_LOOP,
        "ref_get ref_set ref_addupdate",
        "0.7.2",
        "jax._src.state.primitives",
        since="0.3.14",
        fidelity=EXACT,
    ),
    *moved(
        _FOR_LOOP,
        "discharge_state",
        "0.7.2",
        "jax._src.state.discharge",
        since="0.3.14",
        fidelity=EXACT,
    ),
    *moved(
        _FOR_LOOP, "run_state", "0.7.2", "jax._src.state.discharge", since="0.3.24", fidelity=EXACT
    ),
    CallForm(
        "jax._src.state.discharge.discharge_state",
        "0.10.2",
        since="0.3.14",
        handler=f"{_REFERENCES}.discharge_open_jaxpr",
        summary="It takes and gives a closed jaxpr. It took and gave a jaxpr and its constants.",
        advice="Pass `ClosedJaxpr(jaxpr, consts)`.",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"{module}.ShapedArrayRef",
            release,
            f"{_REFERENCES}.ShapedArrayRef",
            since=since,
            advice="Use `jax.typeof(jax.new_ref(value))`.",
            fidelity=APPROXIMATE,
            difference="It is a function that makes today's aval, and not a class.",
        )
        for module, since, release in [
            (_FOR_LOOP, "0.3.14", "0.3.16"),
            ("jax._src.state", "0.3.16", "0.4.5"),
        ]
    ),
    *moved(
        _FOR_LOOP,
        "get_p swap_p addupdate_p",
        "0.3.16",
        "jax._src.state.primitives",
        since="0.3.14",
        fidelity=APPROXIMATE,
        difference="Its equations describe the indices by a `tree`.",
    ),
    Removed(
        "jax._src.sharding_specs.sharding_spec_sharding_proto",
        "0.4.24",
        "jaxcompat._legacy.parallel.spec_conversions.sharding_proto",
        since="0.4.9",
        advice="Use a `NamedSharding`.",
        fidelity=APPROXIMATE,
        difference="It needs a device for each piece.",
    ),
    CallForm(
        "jax._src.interpreters.pxla.axis_groups",
        "0.10.1",
        since="0.4.15",
        handler="jaxcompat._legacy.xla.axes.groups_of_environment",
        summary="It takes an axis context. It took an `AxisEnv`.",
        advice="Pass `ctx.module_context.axis_context`.",
        fidelity=EXACT,
    ),
    *gone(_FOR_LOOP, "for_p", "0.7.2", "The loop now runs on `scan`.", since="0.3.15"),
    Removed(
        "jax._src.maps",
        "0.4.31",
        "jax.experimental.maps",
        since="0.4.4",
        module=True,
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.sharding_specs",
        "0.10.0",
        "jaxcompat._legacy.parallel.sharding_specs",
        since="0.4.9",
        module=True,
        fidelity=EXACT,
    ),
]
