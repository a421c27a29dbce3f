"""The small names behind `pmap`, `pjit`, `xmap` and shardings."""

from probe import error_of, written_for


def grid_of_devices():
    import jax
    import numpy as np

    return np.reshape(jax.devices()[:4], (2, 2))


def bounds(index):
    return [(part.start, part.stop) for part in index]


@written_for("0.3.15")
def partitions_of_sharded_jit():
    import jax
    from jax.interpreters import pxla, sharded_jit

    aval, parts = jax.core.ShapedArray((2, 3), "float32"), pxla.PartitionSpec
    return [
        pxla.get_global_aval(aval, (4, 1), (2, 1)).shape,
        [int(pxla.get_num_partitions(parts(2, 2), None)), pxla.get_num_partitions(None)],
        error_of(pxla.get_num_partitions, parts(2), parts(4)),
        jax.eval_shape(lambda x: sharded_jit.with_sharding_constraint(x, parts(2, 1)), aval).shape,
    ]


@written_for("0.3.15")
def shards_of_a_global_array():
    from jax.experimental import PartitionSpec, maps
    from jax.experimental import global_device_array as gda

    layout = (4, 2), maps.Mesh(grid_of_devices(), ("x", "y")), PartitionSpec("x")
    numbered = gda.get_shard_indices_replica_ids(*layout)
    return [
        {device.id: bounds(index) for device, index in gda.get_shard_indices(*layout).items()},
        {device.id: replica for device, (_, replica) in numbered.items()},
        vars(gda.Shard("device", (), 1)),
    ]


@written_for("0.4.13")
def comparing_shardings_of_xla():
    from jax.experimental import pjit
    from jax.interpreters import pxla, xla
    from jax.sharding import Mesh

    whole, rows = xla.sharding_to_proto(None), xla.sharding_to_proto((4, 1))
    (parsed,) = pjit.parse_flatten_op_sharding(rows, Mesh(grid_of_devices(), ("x", "y")))
    return [
        [pxla.is_op_sharding_replicated(each) for each in (whole, rows)],
        [pxla.are_op_shardings_equal(rows, each) for each in (whole, rows)],
        parsed.partitions[0],
    ]


@written_for("0.2.20")
def a_mesh_as_a_function():
    from jax.experimental import maps

    with maps.mesh(grid_of_devices(), ("x", "y")):
        shape = dict(maps.thread_resources.env.shape)
    frozen = maps.FrozenDict(a=1)
    return shape, dict(frozen), hash(frozen) == hash(maps.FrozenDict({"a": 1}))


@written_for("0.3.15", needs="0.10.0")
def parsed_specs():
    from jax.experimental import pjit
    from jax.interpreters import pxla

    spec = pxla.new_mesh_sharding_specs({"x": 2, "y": 3}, ("x", "y"))(2, {"y": 1})
    return [
        list(pjit.REPLICATED.partitions),
        {each.name: int(each) for each in pjit.SpecSync},
        [spec.mesh_shape, spec.sharding[0] == pxla.NoSharding(), spec.sharding[1].chunks],
    ]


@written_for("0.4.13", needs="0.10.0")
def shapes_that_a_sharding_fits():
    import jax
    from jax._src import sharding_specs
    from jax._src.interpreters import pxla
    from jax.sharding import Mesh, NamedSharding, PartitionSpec

    sharding = NamedSharding(Mesh(grid_of_devices(), ("x", "y")), PartitionSpec("x", "y"))
    aval = jax.core.ShapedArray((2, 3), "float32")
    specs = [
        pxla._create_pmap_sharding_spec(aval),
        sharding_specs.create_pmap_sharding_spec((2, 3), 1),
        sharding_specs.create_pmap_sharding_spec((3,), None, 2),
    ]
    return [error_of(sharding.is_compatible_aval, s) for s in ((2, 2), (2,))], list(map(str, specs))


@written_for("0.4.38")
def a_sharding_on_another_mesh():
    from jax.sharding import Mesh, NamedSharding, PartitionSpec

    sharding = NamedSharding(Mesh(grid_of_devices(), ("x", "y")), PartitionSpec("x"))
    return sharding.with_mesh(Mesh(grid_of_devices().ravel(), ("x",))).shard_shape((8,))


@written_for("0.5.1")
def axes_of_a_mesh_named_by_type():
    import jax

    mesh = jax.make_mesh((2, 2), ("x", "y"), explicit_axes="x", auto_axes="y")
    return dict(mesh.shape)


@written_for("0.6.1")
def a_spec_with_other_partitions():
    from jax.sharding import PartitionSpec

    return tuple(PartitionSpec("x").with_partitions((None, "y")))


@written_for("0.6.2")
def gathering_to_an_invariant_value():
    import jax
    import jax.numpy as jnp
    from jax.sharding import Mesh, PartitionSpec

    def gathered(x):
        return jax.lax.all_gather_invariant(x, "x", tiled=True)

    mesh = Mesh(grid_of_devices(), ("x", "y"))
    specs = {"in_specs": PartitionSpec("x"), "out_specs": PartitionSpec()}
    return jax.jit(jax.shard_map(gathered, mesh=mesh, **specs))(jnp.arange(4.0))


@written_for("0.3.20")
def indices_and_free_dimensions_of_a_sharding():
    import jax
    from jax.experimental import PartitionSpec, maps, pjit
    from jax.sharding import MeshPspecSharding

    mesh = maps.Mesh(grid_of_devices(), ("x", "y"))
    rows = MeshPspecSharding(mesh, PartitionSpec("x"))
    index = rows.device_indices(jax.devices()[2], (4, 2))
    return bounds(index), sorted(pjit.get_unconstrained_dims(rows))
