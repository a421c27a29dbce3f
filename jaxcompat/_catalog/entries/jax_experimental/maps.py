"""`xmap` and its resources."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_MAPS = "jax.experimental.maps"
_LEGACY = "jaxcompat._legacy.parallel"
_ADVICE = "Use `jax.vmap` with `axis_name` for each axis, or `jax.shard_map` for axes on devices."
_NO_LOOPS = "All steps of the loop run at once, so it saves no memory."

ENTRIES = [
    Removed(
        "jax.experimental.maps",
        "0.4.31",
        f"{_LEGACY}.xmap",
        since="0.2.7",
        module=True,
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MAPS,
        "xmap",
        "0.4.31",
        f"{_LEGACY}.xmap",
        since="0.2.7",
        advice=_ADVICE,
        fidelity=APPROXIMATE,
        difference="Values have no `named_shape`. A gradient taken from outside through `psum` "
        "is the true one, where JAX 0.3 multiplied it by the size of the axis.",
    ),
    *moved(
        _MAPS,
        "soft_pmap",
        "0.3.18",
        f"{_LEGACY}.xmap",
        since="0.2.10",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MAPS,
        "SerialLoop serial_loop",
        "0.4.31",
        f"{_LEGACY}.xmap",
        since="0.2.15",
        advice="Use `jax.lax.map`.",
        fidelity=APPROXIMATE,
        difference=_NO_LOOPS,
    ),
    Removed(
        "jax.experimental.maps._PositionalSemantics",
        "0.4.7",
        f"{_LEGACY}.meshes.PositionalSemantics",
        since="0.2.22",
        fidelity=APPROXIMATE,
        difference="Shapes are always global, whatever is set.",
    ),
    Removed(
        "jax.experimental.maps._positional_semantics",
        "0.4.7",
        f"{_LEGACY}.meshes.positional_semantics",
        since="0.2.22",
        fidelity=APPROXIMATE,
        difference="Shapes are always global, whatever is set.",
    ),
    Removed(
        "jax.experimental.maps.loop",
        "0.2.15",
        "jax.experimental.maps.serial_loop",
        since="0.2.14",
        fidelity=EXACT,
    ),
    *moved(
        _MAPS, "Mesh", "0.4.11", "jax.sharding", since="0.2.7", deprecated="0.4.4", fidelity=EXACT
    ),
    *moved(
        _MAPS,
        "mesh",
        "0.3.8",
        f"{_LEGACY}.meshes",
        since="0.2.7",
        advice="Use `jax.sharding.Mesh`, with `jax.set_mesh`.",
        fidelity=EXACT,
    ),
    *moved(_MAPS, "show_axes", "0.3.1", "jax._src.mesh", since="0.2.13", fidelity=EXACT),
    *moved(_MAPS, "ResourceAxisName", "0.4.4", "jax._src.mesh", since="0.2.7", fidelity=EXACT),
    *moved(_MAPS, "thread_resources", "0.4.31", "jax._src.mesh", since="0.2.7", fidelity=EXACT),
    *moved(_MAPS, "EMPTY_ENV", "0.4.31", "jax._src.mesh", since="0.2.14", fidelity=EXACT),
    *moved(
        _MAPS,
        "ResourceEnv",
        "0.4.31",
        "jax._src.mesh",
        since="0.2.7",
        fidelity=APPROXIMATE,
        difference="It has no serial loops.",
    ),
    *moved(_MAPS, "AxisName", "0.4.31", "jax._src.core", since="0.2.7", fidelity=EXACT),
    *moved(_MAPS, "FrozenDict", "0.4.7", f"{_LEGACY}.named_axes", since="0.2.7", fidelity=EXACT),
    *moved(_MAPS, "config", "0.4.4", "jax", since="0.2.13", fidelity=EXACT),
    *moved(_MAPS, "flatten_fun_nokwargs", "0.4.4", "jax.api_util", since="0.2.7", fidelity=EXACT),
    *gone(
        _MAPS,
        "filter_units hide_units restore_units",
        "0.3.9",
        "It was a step in parsing or compiling `xmap`, which now runs on `jax.vmap`.",
        since="0.2.18",
    ),
    *gone(
        _MAPS,
        "AxisNamePos EvaluationPlan XMapPrimitive fresh_resource_name "
        "hide_mapped_axes lookup_exactly_one_of xmap_impl",
        "0.4.4",
        "It was a step in parsing or compiling `xmap`, which now runs on `jax.vmap`.",
        since="0.2.7",
    ),
    *gone(
        _MAPS,
        "AxisNamePosWithRank DotDotDotRepr",
        "0.4.4",
        "It was a step in parsing or compiling `xmap`, which now runs on `jax.vmap`.",
        since="0.2.10",
    ),
    *gone(
        _MAPS,
        "ResourceCount",
        "0.4.4",
        "It was a step in parsing or compiling `xmap`, which now runs on `jax.vmap`.",
        since="0.2.11",
    ),
    *gone(
        _MAPS,
        "out_local_named_shapes",
        "0.4.4",
        "It was a step in parsing or compiling `xmap`, which now runs on `jax.vmap`.",
        since="0.2.18",
    ),
    *gone(
        _MAPS,
        "NoQuotesStr",
        "0.4.4",
        "It was a step in parsing or compiling `xmap`, which now runs on `jax.vmap`.",
        since="0.2.21",
    ),
    *gone(
        _MAPS,
        "make_xmap_callable xmap_p",
        "0.4.31",
        "It was a step in parsing or compiling `xmap`, which now runs on `jax.vmap`.",
        since="0.2.7",
    ),
]
