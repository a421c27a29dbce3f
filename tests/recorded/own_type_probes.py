"""Arrays and dtypes of a library's own, registered in JAX's tables."""

from probe import written_for


def boxed_values(shard, embed):
    """Pass a new kind of array to a jitted function, and have another one close over it."""
    import jax
    import numpy as np
    from jax._src import core
    from jax._src.interpreters import mlir, pxla, xla

    class Box:
        def __init__(self, value):
            self.value = np.asarray(value, "float32")

    for table in (core.pytype_aval_mappings, xla.pytype_aval_mappings):
        table[Box] = lambda box: core.ShapedArray(box.value.shape, box.value.dtype)
    xla.canonicalize_dtype_handlers[Box] = lambda box: box
    pxla.shard_arg_handlers[Box] = shard(pxla.shard_arg_handlers[np.ndarray])
    mlir.register_constant_handler(Box, embed(mlir._constant_handlers[np.ndarray]))
    add = jax.lax.add_p.bind
    try:
        closed_over = Box([5, 6])
        return jax.jit(lambda x: add(x, closed_over))(Box([1, 2]))
    finally:
        del core.pytype_aval_mappings[Box], xla.pytype_aval_mappings[Box]
        del mlir._constant_handlers[Box]


@written_for("0.4.13", needs="0.7.2")
def own_array_in_2023():
    return boxed_values(
        lambda put: lambda box, devices, indices, to: put(box.value, devices, indices, to),
        lambda embed: lambda box, narrow: embed(box.value, narrow),
    )


@written_for("0.4.30", needs="0.7.2")
def own_array_in_2024():
    return boxed_values(
        lambda put: lambda boxes, shardings: put([box.value for box in boxes], shardings),
        lambda embed: lambda box: embed(box.value),
    )


@written_for("0.4.13", needs="0.7.2")
def own_dtype():
    import jax
    import jax.numpy as jnp
    from jax._src import array, core, dtypes
    from jax._src.interpreters import mlir, pxla

    class Rules:
        @staticmethod
        def physical_element_aval(dtype):
            return core.ShapedArray((2,), jnp.dtype("int32"))

        @staticmethod
        def global_sharded_result_handler(aval, sharding, committed, from_xla):
            return lambda data: Fractions(data if hasattr(data, "shape") else data[0])

    class Fraction:
        name, _rules = "fraction", Rules

    class Fractions:
        def __init__(self, data):
            self.data = data

    fraction = Fraction()
    dtypes.opaque_dtypes.add(Fraction)
    pxla.shard_arg_handlers[Fractions] = pxla.shard_arg_handlers[array.ArrayImpl]
    core.pytype_aval_mappings[Fractions] = lambda x: core.ShapedArray(x.data.shape[:-1], fraction)
    halves = core.Primitive("halves")
    halves.def_abstract_eval(lambda x: core.ShapedArray(x.shape, fraction))
    lowering = mlir.lower_fun(lambda x: jnp.stack([x, jnp.full_like(x, 2)], -1), False)
    mlir.register_lowering(halves, lowering)
    return jax.jit(lambda x: jax.lax.slice(halves.bind(x), (1,), (3,)))(jnp.arange(3)).data


@written_for("0.4.30", needs="0.7.2")
def handler_of_arrays_is_called_directly():
    import jax
    import jax.numpy as jnp
    from jax._src import array, core
    from jax._src.interpreters import mlir

    table = core.Primitive("table")
    table.def_abstract_eval(lambda: core.ShapedArray((2,), jnp.float32))
    values = jnp.array([3.0, 4.0])

    def lowering(ctx):
        made = array._array_mlir_constant_handler(values)
        return made if isinstance(made, (list, tuple)) else [made]

    mlir.register_lowering(table, lowering)
    return jax.jit(lambda: table.bind())()
