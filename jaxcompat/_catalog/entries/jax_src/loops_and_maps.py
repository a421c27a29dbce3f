"""The private modules of `for_loop`, `xmap` and `ShardingSpec`."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, Removed

_FOR_LOOP = "jax._src.lax.control_flow.for_loop"
_LEGACY = "jaxcompat._legacy.for_loop"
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
