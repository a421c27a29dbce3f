"""The helpers with which old libraries wrote the rules of their primitives."""

from functools import partial

from probe import error_of, written_for


def lowered_by(rule, *args):
    """The result of a primitive of that lowering, whose type is that of its first operand."""
    import jax
    from jax.interpreters import mlir

    primitive = jax.core.Primitive("lowered")
    primitive.def_abstract_eval(lambda x, *others: jax.core.ShapedArray(x.shape, x.dtype))
    mlir.register_lowering(primitive, rule)
    return jax.jit(primitive.bind)(*args)


@written_for("0.3.15", needs="0.4.36")
def batching_rules_of_sums_and_zeros():
    import jax.numpy as jnp
    from jax.interpreters import batching

    x = jnp.arange(6.0).reshape(2, 3)
    return batching.add_batched((x, x.T), (0, 1)), batching.zeros_like_batched((x,), (1,))


@written_for("0.4.13")
def jaxprs_batched_along_given_axes():
    import jax
    import jax.numpy as jnp
    from jax.interpreters import batching

    x, closed = jnp.arange(6.0).reshape(2, 3), jax.make_jaxpr(jnp.cumsum)(jnp.ones(2))
    rest = "i", None, batching.BatchTrace
    free, axes = batching.batch_jaxpr2(closed, 3, (1,), *rest)
    placed, is_batched = batching.batch_jaxpr_axes(closed, 3, (1,), (0,), *rest)
    (result,) = jax.core.jaxpr_as_fun(free)(x)
    return jnp.moveaxis(result, axes[0], 0), jax.core.jaxpr_as_fun(placed)(x), is_batched


@written_for("0.3.15")
def bilinear_and_reducing_transposes():
    import jax
    from jax.interpreters import ad

    def primitive(name, impl):
        made = jax.core.Primitive(name)
        made.def_impl(impl)
        made.def_abstract_eval(lambda x, *_: jax.core.ShapedArray(x.shape, x.dtype))
        return made

    product, tripled = primitive("product", jax.lax.mul), primitive("tripled", lambda x: 3 * x)
    ad.defbilinear(product, lambda ct, y: ct * y, lambda ct, x: ct * x)
    ad.primitive_jvps[tripled] = lambda xs, dxs: (tripled.bind(*xs), tripled.bind(*dxs))
    ad.reducing_transposes[tripled] = lambda axes, ct, x: [(3 + len(axes)) * ct]
    return jax.grad(product.bind, (0, 1))(2.0, 5.0), jax.grad(tripled.bind)(1.0)


@written_for("0.3.15", needs="0.10.2")
def transposing_jaxprs_by_hand():
    import jax
    import jax.numpy as jnp
    from jax.interpreters import ad

    x = jnp.float32(1)
    closed = jax.make_jaxpr(lambda x: 3 * x)(x)
    unknown = [ad.UndefinedPrimal(closed.in_avals[0])]
    return [
        ad.backward_pass(closed.jaxpr, (), False, closed.consts, unknown, [2 * x]),
        ad.closed_backward_pass(closed, (), False, unknown, [2 * x]),
        ad.call_transpose(jax.core.call_p, {"name": "f"}, closed.jaxpr, unknown, [2 * x], None, ()),
    ]


@written_for("0.3.15")
def zeros_and_float0():
    import jax
    import numpy as np
    from jax import linear_util as lu
    from jax.interpreters import ad

    aval, whole = jax.core.ShapedArray((2,), "float32"), np.ones(2, "int32")
    fun, nonzeros = ad.nonzero_outputs(lu.wrap_init(lambda x: [x, ad.Zero(aval)]))
    fun.call_wrapped(1.0)
    return [
        ad.instantiate_zeros_aval(aval, ad.Zero(aval)),
        nonzeros(),
        [type(ad.recast_to_float0(x, 1.0)).__name__ for x in (whole, 1.0)],
        ad.replace_float0s(whole, np.zeros(2, jax.dtypes.float0)),
        [ad.unpair_pval((None, (1, 2))), ad.unpair_pval((("a", "b"), (1, 2))), ad.identity(3)],
    ]


@written_for("0.3.15")
def lowerings_made_of_helpers():
    import jax.numpy as jnp
    import numpy as np
    from jax.interpreters import mlir

    x, y, seen = jnp.array([1.0, 5.0]), jnp.array([3.0, 2.0]), []

    def constant(ctx, x, y):
        seen.append([str(each) for each in mlir.aval_to_ir_types(*ctx.avals_out)])
        seen.append(str(mlir.compare_mhlo(x, y, "LT").result.type))
        seen.append(str(mlir.shape_tensor([2, 3]).type).partition("x")[0])
        seen.append([str(each.type) for each in mlir.dummy_token()])
        seen.append([len(mlir.create_token()), len(mlir.wrap_singleton_ir_values(x))])
        seen.append(ctx.module_context.axis_env.nreps)
        return mlir.ir_constants(np.array([7, 8], "float32"))

    return [
        lowered_by(mlir.add_jaxvals_lowering, x, y),
        lowered_by(mlir.zeros_like_lowering, x),
        lowered_by(lambda ctx, x, y: mlir.min_mhlo(x, y).results, x, y),
        lowered_by(constant, x, y),
        seen,
        repr(mlir.T),
    ]


@written_for("0.3.15")
def the_type_of_one_shard():
    import jax
    from jax.interpreters import mlir, xla

    aval = jax.core.ShapedArray((4, 6), "float32")
    return [mlir.sharded_aval(aval, each).shape for each in (xla.sharding_to_proto((2, 1)), None)]


@written_for("0.4.30")
def lowerings_by_platform():
    import jax
    from jax.interpreters import mlir

    primitive = jax.core.Primitive("by_platform")
    mlir.register_lowering(primitive, rule := lambda ctx: [], platform="cpu")
    with mlir.make_ir_context():
        flags = str(mlir.dense_bool_array([True, False]))
    return flags, mlir._platform_specific_lowerings["cpu"][primitive] is rule


@written_for("0.4.28")
def arrays_of_integers_as_attributes():
    from jax.interpreters import mlir

    with mlir.make_ir_context():
        return str(mlir.dense_int_array_v6([1, 2]))


def custom_call_in_a_module(build):
    """The operand types, target and result types of the custom call that `build` makes."""
    from jax.interpreters import mlir
    from jaxlib.mlir import ir

    with mlir.make_ir_context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            build(ir.RankedTensorType.get([2], ir.F32Type.get()))
        call = list(module.body.operations)[-1].operation
        types = [[str(each.type) for each in values] for values in (call.operands, call.results)]
        return types, str(call.attributes["call_target_name"])


@written_for("0.4.13")
def custom_calls_and_their_constants():
    import numpy as np
    from jaxlib import hlo_helpers

    def build(result):
        operands = [
            hlo_helpers.ir_constant(np.ones(2, "float32")),
            hlo_helpers.ir_constant_i32(1),
            hlo_helpers.ir_constant_u8(1),
        ]
        hlo_helpers.custom_call("target", [result], operands, [[0], [], []], [[0]])

    return custom_call_in_a_module(build)


@written_for("0.3.15")
def custom_calls_of_mhlo():
    from jaxlib import mhlo_helpers

    return custom_call_in_a_module(
        lambda result: mhlo_helpers.custom_call("target", [result], [], [], [[0]])
    )


@written_for("0.2.20")
def elementwise_primitives():
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax import lax
    from jax.lib import xla_client

    def same(dtype, *others):
        return dtype

    floats, x = {np.floating}, jnp.array([1.0, 4.0])
    negated = lax.unop(same, floats, "negated", lambda c, x: xla_client.ops.Neg(x))
    larger = lax.naryop(same, [floats, floats], "larger", partial(lax.standard_translate, "max"))
    aval, whole = (jax.core.ShapedArray((), np.dtype(each)) for each in ("float32", "int32"))
    return [
        jax.jit(negated.bind)(x),
        jax.jit(larger.bind)(x, x[::-1]),
        str(lax.unop_dtype_rule(same, floats, "f", aval)),
        error_of(lax.naryop_dtype_rule, same, [floats, floats], "f", aval, whole),
    ]


@written_for("0.2.20", needs="0.4.30")
def standard_primitives_of_the_private_module():
    import jax
    import jax.numpy as jnp
    from jax._src.lax import lax
    from jax.lib import xla_client

    rules = (lambda x: x.shape), (lambda x: x.dtype)
    negated = lax.standard_primitive(
        *rules, "negated", translation_rule=lambda c, x: xla_client.ops.Neg(x)
    )
    aval = jax.core.ShapedArray((2,), jnp.dtype("float32"), weak_type=True)
    weakness = lax._standard_weak_type_rule
    result = lax.standard_abstract_eval(negated, *rules, weakness, lambda x: {}, aval)
    return jax.jit(negated.bind)(jnp.ones(2)), result.shape, result.weak_type


@written_for("0.4.30")
def standard_primitives_without_further_rules():
    import jax
    import jax.numpy as jnp
    from jax._src.lax import lax

    doubled = lax.standard_primitive(lambda x: x.shape * 2, lambda x: x.dtype, "doubled")
    return jax.eval_shape(doubled.bind, jnp.ones(3)).shape


@written_for("0.2.20")
def batching_rules_of_the_initial_style():
    import jax
    import jax.numpy as jnp
    from jax.interpreters import batching

    primitive = jax.core.Primitive("initial")
    batching.initial_style_batchers[primitive] = lambda xs, dims, **_: (xs[0] + 1, dims[0])
    return jax.vmap(primitive.bind)(jnp.arange(2.0))
