"""The mirror of `jax.sharding`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.sharding import *
    from jax._src.sharding_impls import (
        GSPMDSharding as GSPMDSharding,
        SingleDeviceSharding as SingleDeviceSharding,
    )
    from jax.sharding import (
        AxisType as _AxisTypes,
        NamedSharding as _MeshPspecSharding,
        GSPMDSharding as _OpShardingSharding,
        Sharding as _XLACompatibleSharding,
        SingleDeviceSharding as _make_single_device_sharding,
    )
    from jaxcompat import set_mesh as _use_mesh
    from jaxcompat._backports.meshes import (
        AxisType as AxisType,
        get_mesh as get_mesh,
        is_single_device_sharding as is_single_device_sharding,
        set_mesh as set_mesh,
    )
    from jaxcompat._legacy.parallel.pmap_sharding import PmapSharding as PmapSharding
    from jaxcompat._legacy.parallel.positional_sharding import (
        PositionalSharding as PositionalSharding,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    AbstractDevice = _untyped
    AbstractMesh = _untyped
    AxisTypes = _AxisTypes
    ManualAxisType = _untyped
    MeshPspecSharding = _MeshPspecSharding
    OpShardingSharding = _OpShardingSharding
    UnreducedKind = _untyped
    XLACompatibleSharding = _XLACompatibleSharding
    auto_axes = _untyped
    explicit_axes = _untyped
    get_abstract_mesh = _untyped
    make_single_device_sharding = _make_single_device_sharding
    no_collectives = _untyped
    reshard = _untyped
    use_abstract_mesh = _untyped
    use_mesh = _use_mesh

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.sharding import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
