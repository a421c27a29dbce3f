"""`pmap`, its arrays, and meshes."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult, Removed
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed

_LEGACY = "jaxcompat._legacy.parallel"
_PUT_ADVICE = "Stack the values, and use `jax.device_put` with a `NamedSharding`."
_ROWS = (
    "Indexing a result took the row from its own device, and its sharding was a "
    "`PmapSharding`. Now the row is copied to all devices and committed to them."
)
_ROWS_DIFFERENCE = (
    "Other operations on a result stay on all its devices, and raise if an "
    "operand is committed elsewhere."
)
_RANK = "The shards of a result lacked the mapped axis. Now they keep it, with size 1."
_RANK_ADVICE = "Take `[0]` of each shard."
_PUTS = ("jax.device_put_replicated", "jax.device_put_sharded")

ENTRIES = [
    Removed("jax.pxla", "0.4.14", "jax.interpreters.pxla", deprecated="0.4.8", fidelity=EXACT),
    *moved(
        "jax",
        "device_put_replicated device_put_sharded",
        "0.10.0",
        "jax._src.api",
        since="0.2.7",
        deprecated="0.8.1",
        advice=_PUT_ADVICE,
        fidelity=EXACT,
    ),
    Removed(
        "jax.soft_pmap",
        "0.3.18",
        f"{_LEGACY}.xmap.soft_pmap",
        advice="Use `jax.vmap` under `jax.jit`, with sharded arguments.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.pmap",
        "0.8.0",
        handler=f"{_LEGACY}.pmap.accept_old_inputs",
        signs=ALWAYS,
        summary="It moved arguments from any device, and could be nested.",
        advice="Place arguments with `jax.device_put`, and nest with `jax.shard_map`.",
        fidelity=APPROXIMATE,
        difference="An inner `pmap` runs as a `vmap` on the outer one's devices.",
        hint=hints.PLACED_OR_NESTED,
    ),
    OldResult(
        "jax.pmap",
        "0.2.22",
        handler=f"{_LEGACY}.static_arguments.accept_unhashable",
        summary="Its static arguments must be hashable. Others were compared by identity.",
        advice="Bind such an argument with `functools.partial`.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.pmap", "0.10.0", since="0.2.7", dropped={"global_arg_shapes": (None,)}, fidelity=EXACT
    ),
    OldResult(
        "jax.pmap",
        "0.8.0",
        handler=f"{_LEGACY}.pmap.keep_rows_on_devices",
        signs=ALWAYS,
        summary=_ROWS,
        advice="Use `x.addressable_data(n)[0]` for a row.",
        fidelity=APPROXIMATE,
        difference=_ROWS_DIFFERENCE,
        hint=hints.SHARDS,
    ),
    OldResult(
        "jax.pmap",
        "0.4.34",
        handler=f"{_LEGACY}.pmap.unstack_shards",
        signs=ALWAYS,
        summary=_RANK,
        advice=_RANK_ADVICE,
        fidelity=EXACT,
        hint=hints.SHARDS,
    ),
    *(
        OldResult(
            path,
            "0.8.0",
            since="0.2.7",
            handler=f"{_LEGACY}.placement.put_with_pmap_layout",
            signs=ALWAYS,
            summary=_ROWS,
            advice=_PUT_ADVICE,
            fidelity=APPROXIMATE,
            difference=_ROWS_DIFFERENCE,
            hint=hints.SHARDS,
        )
        for path in _PUTS
    ),
    *(
        OldResult(
            path,
            "0.4.34",
            since="0.2.7",
            handler=f"{_LEGACY}.placement.put_with_unstacked_shards",
            signs=ALWAYS,
            summary=_RANK,
            advice=_RANK_ADVICE,
            fidelity=EXACT,
            hint=hints.SHARDS,
        )
        for path in _PUTS
    ),
    CallForm(
        "jax.make_array_from_single_device_arrays",
        "0.4.34",
        since="0.3.19",
        handler=f"{_LEGACY}.placement.assemble_unstacked_shards",
        summary="With a `PmapSharding`, the pieces lacked the mapped axis.",
        advice="Give each piece that axis, with size 1.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.make_mesh",
        "0.5.3",
        since="0.5.1",
        handler=f"{_LEGACY}.meshes.name_axes_by_type",
        signs=(Passed("auto_axes"), Passed("explicit_axes"), Passed("manual_axes")),
        summary="`auto_axes`, `explicit_axes` and `manual_axes` were removed.",
        advice="Pass `axis_types`.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.make_mesh",
        "0.11.1",
        since="0.4.32",
        renamed={"axis_shapes": "axis_sizes"},
        fidelity=EXACT,
    ),
    OldResult(
        "jax.make_mesh",
        "0.9.0",
        since="0.4.32",
        handler=f"{_LEGACY}.meshes.default_to_auto_axes",
        signs=(Omitted("axis_types", 2),),
        summary="Its axes were `Auto` by default, and are now `Explicit`.",
        advice="Pass `axis_types=(jax.sharding.AxisType.Auto,) * len(axis_names)`.",
        fidelity=EXACT,
        plain_form="keep_axes_automatic",
    ),
]
