"""What only the first releases of 0.2 did."""

from probe import written_for


@written_for("0.2.0")
def rounding_wrapping_and_lists():
    import jax
    import jax.numpy as jnp

    x = jnp.arange(6.0).reshape(2, 3)
    return [
        jnp.linspace(-2, 2, 4, dtype="int32"),
        jax.ops.segment_sum(x[1], jnp.array([0, 2, -1]), 2),
        x[[1, 0]],
        jax.jit(lambda x, n: x * len(range(n)), (1,))(2.0, 3),
    ]


@written_for("0.2.0")
def streams_of_2020():
    from jax import random

    key = random.PRNGKey(3)
    return [
        random.PRNGKey(-1),
        random.gumbel(key, (3,)),
        random.logistic(key, (3,)),
        random.randint(key, (4,), 0, 300, "uint8"),
    ]


@written_for("0.2.0")
def helpers_of_2020():
    import jax
    from jax import util
    from jax.interpreters import batching, xla

    items, x = [1], jax.numpy.arange(2.0)
    return [
        [util.WrapHashably(items) == util.WrapHashably(each) for each in (items, [1])],
        [util.extend_name_stack("a/", "b"), util.unzip4([(1, 2, 3, 4), (5, 6, 7, 8)])],
        xla.aval_to_xla_shape(jax.core.ShapedArray((2, 3), x.dtype)).dimensions(),
        batching.get_primitive_batcher(jax.lax.neg_p)((x,), (0,)),
    ]


@written_for("0.2.0")
def rules_for_reverse_mode_alone():
    import jax
    from jax.interpreters import ad

    def product():
        primitive = jax.core.Primitive("product")
        primitive.def_impl(jax.lax.mul)
        primitive.def_abstract_eval(lambda x, y: jax.core.ShapedArray(x.shape, x.dtype))
        return primitive

    primitives = by_operand, by_result, at_once, bilinear = [product() for _ in range(4)]
    ad.defvjp(by_operand, lambda ct, x, y: ct * y, None)
    ad.defvjp2(by_result, lambda ct, result, x, y: ct * result, lambda ct, result, x, y: ct * x)
    ad.defvjp_all(at_once, lambda x, y: (x * y, lambda ct: (7 * ct, 9 * ct)))
    ad.defbilinear_broadcasting(
        lambda tangent, other: tangent, bilinear, lambda ct, y: ct * y, lambda ct, x: ct * x
    )
    return [list(map(float, jax.grad(each.bind, (0, 1))(2.0, 5.0))) for each in primitives]
