"""Today's transformations, trees and meshes, through the mirror on every supported release."""

from probe import written_for

backport = written_for("0.12.1", backport=True)


@backport
def trees():
    import operator

    import jax.tree
    from jax import tree_util

    tree = {"a": [1, 2], "b": (3, 4)}
    leaves, structure = jax.tree.flatten(tree)
    paths = [path for path, _ in jax.tree.leaves_with_path(tree)]
    return [
        [jax.tree.map(abs, tree), jax.tree.unflatten(structure, leaves), jax.tree.leaves(tree)],
        [jax.tree.reduce(operator.add, tree), jax.tree.reduce_associative(operator.sub, tree)],
        [
            jax.tree.all([[0]], is_leaf=lambda x: x == [0]),
            jax.tree.broadcast({"a": 0, "b": 1}, tree),
        ],
        jax.tree.transpose(jax.tree.structure([0, 0]), None, [{"x": 1}, {"x": 2}]),
        jax.tree.map_with_path(lambda path, _: tree_util.keystr(path), tree),
        [tree_util.keystr(path, simple=True, separator="/") for path in paths],
        list(tree_util.flatten_one_level(tree)[0]),
        [(str(key), child) for key, child in tree_util.flatten_one_level_with_keys(tree)[0]],
    ]


@backport
def registered_classes():
    import dataclasses

    import jax

    @jax.tree_util.register_static
    class Label(str):
        pass

    @jax.tree_util.register_dataclass
    @dataclasses.dataclass
    class Layer:
        weight: float
        name: str = jax.tree.static(default="dense")

    layer, label = jax.jit(lambda x: x)((Layer(2.0), Label("a")))
    path = jax.tree.flatten_with_path(layer)[0][0][0]
    return [layer.weight, layer.name, str(label), jax.tree_util.keystr(path)]


@backport
def top_level():
    import jax
    import jax.numpy as jnp

    @jax.jit(static_argnames="count", donate_argnames="x")
    def repeat(x, count):
        return jnp.tile(x, count)

    with jax.enable_x64(True):
        wide = str(jnp.ones(1).dtype)
    forward, backward = jax.fwd_and_bwd(lambda x, y: x * y**2, argnums=1)
    value, residuals = forward(2.0, 3.0)
    kind = jax.typeof(1.0)
    return [
        [repeat(jnp.ones(1), count=2), wide, value, backward(residuals, 1.0)],
        [kind.shape, str(kind.dtype), kind.weak_type, type(kind).__name__],
        [jax.process_indices(), jax.distributed.is_initialized(), jax.copy_to_host_async([value])],
        [jax.dtypes.itemsize_bits(each) for each in ("int8", "bfloat16", "complex64")],
        issubclass(jax.errors.JaxRuntimeError, RuntimeError),
    ]


@backport
def extension_modules():
    import jax
    import jax.extend.backend
    from jax.extend import core, linear_util
    from jax.extend.core import primitives

    closed = jax.make_jaxpr(jax.jit(jax.lax.sin))(1.0)
    return [
        [isinstance(closed, core.ClosedJaxpr), core.jaxpr_as_fun(closed)(1.0)],
        [
            closed.eqns[0].primitive is primitives.jit_p,
            isinstance(primitives.sin_p, core.Primitive),
        ],
        [jax.extend.backend.get_backend().platform, linear_util.wrap_init(abs).call_wrapped(-1)],
    ]


@backport
def callbacks_under_vmap():
    import jax
    import jax.numpy as jnp
    import numpy as np

    def shapes_seen(method):
        seen = []

        def add(x, y):
            seen.append([np.shape(x), np.shape(y)])
            return np.asarray(x) + np.asarray(y)

        def call(x):
            return jax.pure_callback(add, x, x, jnp.ones(2), vmap_method=method)

        return jax.vmap(call)(jnp.arange(6.0).reshape(3, 2)).block_until_ready(), seen

    return [shapes_seen(method) for method in ("sequential", "expand_dims", "broadcast_all")]


@backport
def meshes():
    import jax
    import jax.numpy as jnp

    mesh = jax.make_mesh((2, 2), ("x", "y"), axis_types=(jax.sharding.AxisType.Auto,) * 2)
    values = jax.device_put(jnp.arange(8.0), jax.NamedSharding(mesh, jax.P("x")))

    @jax.shard_map(in_specs=jax.P("x"), out_specs=jax.P())
    def mean(part):
        return jax.lax.psum(part, "x") / jax.lax.axis_size("x")

    def running(part):
        start = jax.lax.pcast(jnp.zeros(()), "x", to="varying")
        return jax.lax.scan(lambda total, x: (total + x, total + x), start, part)[1]

    specs = {"mesh": mesh, "in_specs": jax.P("x"), "out_specs": jax.P("x")}
    with jax.set_mesh(mesh):
        placed = jax.device_put(jnp.arange(4.0), jax.P("y"))
        doubled = jax.jit(lambda x: 2 * x, out_shardings=jax.P(("x", "y")))(values)
        inside = [jax.jit(mean)(values), jax.get_mesh().axis_names]
    return [
        inside,
        [each.addressable_shards[0].data.shape for each in (values, placed, doubled)],
        jax.get_mesh().empty,
        jax.jit(jax.shard_map(running, **specs))(values),
        jax.jit(jax.shard_map(lambda part: part[::-1], **specs, check_vma=False))(values),
    ]


@written_for("0.12.2", backport=True)
def names_of_shardings_and_paths():
    import typing

    import jax
    from jax import sharding, tree_util

    mesh = jax.make_mesh((4,), ("x",), axis_types=(sharding.AxisType.Auto,))
    shardings = jax.numpy.ones(1).sharding, jax.NamedSharding(mesh, jax.P())
    with sharding.set_mesh(mesh):
        names = sharding.get_mesh().axis_names
    return [
        [sharding.is_single_device_sharding(each) for each in shardings],
        typing.get_args(tree_util.KeyPath) == (tree_util.KeyEntry, ...),
        names,
    ]
