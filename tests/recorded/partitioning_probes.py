"""The callbacks of `custom_partitioning`."""

from probe import written_for


def _sharded_product(define):
    """The contracted axis is split, so the result is wrong unless the callbacks are followed."""
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax.experimental.custom_partitioning import custom_partitioning
    from jax.experimental.pjit import pjit
    from jax.sharding import Mesh, NamedSharding, PartitionSpec

    product = custom_partitioning(lambda x, y, scale: scale * x @ y, static_argnums=(2,))
    mesh = Mesh(np.array(jax.devices()).reshape(2, 2), ("x", "y"))
    shapes = []

    def infer(operands):
        return NamedSharding(mesh, PartitionSpec(operands[0].sharding.spec[0], None))

    def partition(scale, operands, result):
        def on_shard(x, y):
            shapes.append((x.shape, y.shape))
            return scale * jax.lax.psum(x @ y, "y")

        return on_shard, result.sharding, tuple(each.sharding for each in operands)

    define(product, infer, partition)
    x, specs = jnp.arange(16.0).reshape(4, 4), (PartitionSpec("x", "y"), PartitionSpec("y"))
    with mesh:
        return pjit(lambda x, y: product(x, y, 2), in_shardings=specs)(x, x), shapes[-1]


@written_for("0.4.13")
def callbacks_without_a_mesh():
    return _sharded_product(
        lambda function, infer, partition: function.def_partition(
            partition, lambda scale, operands, result: infer(operands)
        )
    )


@written_for("0.4.38")
def callbacks_without_a_rule():
    return _sharded_product(
        lambda function, infer, partition: function.def_partition(
            infer_sharding_from_operands=lambda scale, mesh, operands, result: infer(operands),
            partition=lambda scale, mesh, *shapes: (mesh, *partition(scale, *shapes)),
            propagate_user_sharding=lambda scale, mesh, result: result.sharding,
        )
    )


@written_for("0.4.38")
def jit_calls_the_function_itself():
    import jax
    import jax.numpy as jnp
    from jax.experimental.custom_partitioning import custom_partitioning
    from jax.sharding import Mesh, NamedSharding, PartitionSpec

    def partition(mesh, operands, result):
        return mesh, jnp.square, result.sharding, (result.sharding,)

    square = custom_partitioning(lambda x: x * x)
    square.def_partition(partition, lambda mesh, operands, result: operands[0].sharding)
    split = NamedSharding(Mesh(jax.devices(), "x"), PartitionSpec("x"))
    return jax.jit(square)(jax.device_put(jnp.arange(4.0), split))
