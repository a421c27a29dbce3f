"""What was added to `jax.sharding` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import EXACT, Backport, NewForm

ENTRIES = [
    *added(
        "jax.sharding",
        {"0.5.3": "AxisType set_mesh", "0.8.1": "get_mesh", "0.12.1": "is_single_device_sharding"},
        to="jaxcompat._backports.meshes",
        fidelity=EXACT,
    ),
    Backport(
        "jax.sharding.make_single_device_sharding",
        "0.10.0",
        "jax.sharding.SingleDeviceSharding",
        fidelity=EXACT,
    ),
    NewForm(
        "jax.sharding.set_mesh",
        "0.7.1",
        replace="jaxcompat._backports.meshes.as_set_mesh",
        summary="It is a context manager too.",
        fidelity=EXACT,
    ),
    *added_only(
        "jax.sharding",
        {
            "0.4.32": "AbstractMesh",
            "0.5.3": "get_abstract_mesh",
            "0.7.0": "auto_axes explicit_axes reshard",
            "0.7.2": "AbstractDevice use_abstract_mesh",
            "0.10.0": "ManualAxisType",
            "0.11.0": "UnreducedKind",
            "0.12.0": "no_collectives",
        },
        why="It needs shardings in array types.",
    ),
]
