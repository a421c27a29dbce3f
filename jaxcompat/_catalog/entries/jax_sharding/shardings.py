"""Kinds of sharding, and meshes."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Removed
from jaxcompat._catalog.signs import Omitted

_LEGACY = "jaxcompat._legacy.parallel"
_USE_NAMED = "Use `jax.sharding.NamedSharding`."
_GSPMD = "jax._src.sharding_impls.GSPMDSharding"

ENTRIES = [
    Removed(
        "jax.sharding.MeshPspecSharding",
        "0.4.8",
        "jax.sharding.NamedSharding",
        since="0.3.19",
        fidelity=EXACT,
    ),
    Removed(
        "jax.sharding.OpShardingSharding",
        "0.4.12",
        "jax.sharding.GSPMDSharding",
        since="0.3.19",
        deprecated="0.4.8",
        advice=_USE_NAMED,
        fidelity=EXACT,
    ),
    Removed(
        "jax.sharding.XLACompatibleSharding",
        "0.4.34",
        "jax.sharding.Sharding",
        since="0.3.19",
        deprecated="0.4.29",
        fidelity=EXACT,
    ),
    Removed(
        "jax.sharding.GSPMDSharding",
        "0.7.0",
        _GSPMD,
        since="0.4.5",
        deprecated="0.6.0",
        advice=_USE_NAMED,
        fidelity=EXACT,
    ),
    Removed(
        "jax.sharding.PositionalSharding",
        "0.7.0",
        f"{_LEGACY}.positional_sharding.PositionalSharding",
        since="0.3.24",
        deprecated="0.6.0",
        advice=_USE_NAMED,
        hint=hints.REARRANGED_SHARDINGS,
        fidelity=APPROXIMATE,
        difference="It is a `NamedSharding`, and the results of operations have other kinds of "
        "sharding.",
    ),
    Removed(
        "jax.sharding.PmapSharding",
        "0.10.0",
        f"{_LEGACY}.pmap_sharding.PmapSharding",
        since="0.3.19",
        deprecated="0.8.1",
        advice=_USE_NAMED,
        fidelity=APPROXIMATE,
        difference="It is a `NamedSharding`, so its shard shapes and indices keep the mapped axis.",
    ),
    Removed(
        "jax.sharding.SingleDeviceSharding",
        None,
        "jax._src.sharding_impls.SingleDeviceSharding",
        since="0.3.19",
        deprecated="0.12.1",
        advice="Use `jax.sharding.make_single_device_sharding` and "
        "`jax.sharding.is_single_device_sharding`.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.sharding.AxisTypes",
        "0.5.3",
        "jax.sharding.AxisType",
        since="0.5.0",
        fidelity=APPROXIMATE,
        difference="It lacks the names `Hidden`, `Visible` and `Collective` of JAX 0.5.0.",
    ),
    Removed(
        "jax.sharding.use_mesh",
        "0.7.1",
        "jax.set_mesh",
        since="0.5.0",
        fidelity=APPROXIMATE,
        difference="It sets the mesh when it is called, not when its `with` block begins.",
    ),
    CallForm(
        "jax.sharding.AbstractMesh",
        "0.5.3",
        since="0.4.32",
        handler=f"{_LEGACY}.meshes.accept_named_sizes",
        signs=(Omitted("axis_names", 1),),
        summary="It took one tuple of `(name, size)` pairs.",
        advice="Pass the sizes, and then the names.",
        fidelity=EXACT,
    ),
]
