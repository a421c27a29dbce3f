"""Members of shardings and partition specs, and the flag that chose the original `pmap`."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Member, Patch, RemovedFlag

_LEGACY = "jaxcompat._legacy.parallel"
_MEMBERS = f"{_LEGACY}.sharding_members"
_NAMED = "jax.sharding.NamedSharding"
_SPEC = "jax.sharding.PartitionSpec"
_SHARDINGS = (
    _NAMED,
    "jaxcompat._jax.shardings.SingleDeviceSharding",
    "jax._src.sharding_impls.GSPMDSharding",
)

ENTRIES = [
    RemovedFlag(
        "jax.config.jax_pmap_shmap_merge",
        "0.10.0",
        since="0.4.9",
        default=True,
        earlier={"0.8.0": False},
        honoured=None,
        read_by="jax.pmap",
        summary="Turning it off chose the original `pmap`.",
        advice="Use `jax.shard_map`.",
        fidelity=APPROXIMATE,
        difference="It gives the `pmap` of `as_of='0.7.2'`.",
    ),
    Member(
        "jax.Array.sharding_spec",
        "0.4.7",
        classes="jaxcompat._jax.arrays.ArrayImpl",
        restore=f"{_LEGACY}.placement.sharding_spec",
        advice="Use `sharding`.",
        fidelity=EXACT,
    ),
    Member(
        "jax.sharding.Sharding.device_indices",
        "0.3.25",
        since="0.3.19",
        classes=_SHARDINGS,
        restore=f"{_MEMBERS}.device_indices",
        advice="Use `devices_indices_map(global_shape)[device]`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_NAMED}.is_compatible_aval",
        "0.4.29",
        since="0.3.24",
        classes=_SHARDINGS,
        restore=f"{_MEMBERS}.is_compatible_aval",
        advice="Use `check_compatible_aval`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_NAMED}.with_mesh",
        "0.5.0",
        since="0.4.38",
        classes=_NAMED,
        restore=f"{_MEMBERS}.with_mesh",
        advice="Use `update(mesh=...)`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_NAMED}.with_spec",
        "0.6.2",
        since="0.4.36",
        classes=_NAMED,
        restore=f"{_MEMBERS}.with_spec",
        advice="Use `update(spec=...)`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_SPEC}.with_partitions",
        "0.6.2",
        since="0.6.1",
        classes=_SPEC,
        restore=f"{_MEMBERS}.with_partitions",
        advice="Use `update(partitions=...)`.",
        fidelity=EXACT,
    ),
    Patch(
        f"{_SPEC}.__class__",
        "0.6.1",
        apply=f"{_LEGACY}.partition_spec.count_as_tuple",
        silent=True,
        summary="A `PartitionSpec` was a tuple.",
        advice="Test for `PartitionSpec` as well as `tuple`.",
        fidelity=APPROXIMATE,
        difference="`issubclass` does not say so, and `spec.__class__` only equals the class.",
        places="partition_specs",
    ),
    Patch(
        f"{_SPEC}.__eq__",
        "0.10.2",
        apply=f"{_LEGACY}.partition_spec.equal_tuples",
        silent=True,
        summary="A `PartitionSpec` was equal to the tuple of its entries.",
        advice="Compare `tuple(spec)`.",
        fidelity=APPROXIMATE,
        difference="The two hash differently, so one does not find the other in a dict or a set",
    ),
    *(
        Member(
            f"{_SPEC}.{name}",
            "0.6.1",
            classes=_SPEC,
            restore=f"{_MEMBERS}.repeated",
            summary="A `PartitionSpec` cannot be multiplied, as a tuple can.",
            advice="Multiply `tuple(spec)`.",
            fidelity=EXACT,
        )
        for name in ("__mul__", "__rmul__")
    ),
    Member(
        f"{_SPEC}.__repr__",
        "0.9.1",
        classes=_SPEC,
        handler=f"{_MEMBERS}.with_full_name",
        silent=True,
        summary="It prints as `P(...)`. It printed as `PartitionSpec(...)`.",
        advice="Compare specs, and not their text.",
        fidelity=EXACT,
    ),
    Patch(
        "jax.interpreters.pxla.xla_pmap_p.bind",
        "0.9.2",
        apply=f"{_LEGACY}.transposed_pmap.accept_leading_function",
        summary="In that one release, differentiating the original `pmap` raises.",
        fidelity=EXACT,
    ),
]
