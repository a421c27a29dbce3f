"""Derivative, batching and lowering rules, written with the helpers of their day."""

from functools import partial

from probe import written_for


def primitive(impl):
    import jax

    prim = jax.core.Primitive("custom")
    prim.def_impl(impl)
    prim.def_abstract_eval(lambda x, *_, **__: jax.core.ShapedArray(x.shape, x.dtype))
    return prim


def grid(*shape):
    import numpy as np

    return np.arange(np.prod(shape), dtype="float32").reshape(shape)


@written_for("0.2.20")
def batchers_by_hand():
    import jax
    from jax.interpreters import batching

    negate, add = primitive(lambda x: -x), primitive(lambda x, y: x + y)
    total, other_total = (primitive(lambda x, axes: x.sum(axes)) for _ in range(2))
    batching.primitive_batchers[negate] = partial(batching.vectorized_batcher, negate)
    batching.primitive_batchers[add] = partial(batching.broadcast_batcher, add)
    batching.primitive_batchers[total] = partial(batching.reducer_batcher, total)
    batching.defreducer(other_total)
    x = grid(2, 3)
    return [
        jax.vmap(negate.bind, 1)(x),
        jax.vmap(add.bind, (1, 0))(x, x.T),
        jax.vmap(partial(total.bind, axes=(0,)))(x),
        jax.vmap(partial(other_total.bind, axes=(0,)))(x),
        batching.broadcast(x, 1, 1),
        batching.matchaxis(2, batching.not_mapped, 0, x[0]),
        batching.moveaxis(x, 0, 1),
    ]


@written_for("0.4.13")
def batchers_with_names_and_identities():
    import jax
    from jax.interpreters import batching

    total = primitive(lambda x, axes: x.sum(axes))
    batching.defreducer(total, None)
    x = grid(2, 3)
    return [
        jax.vmap(partial(total.bind, axes=(0,)))(x),
        batching.reducer_batcher(total, None, [x], [1], axes=(0,)),
        batching.matchaxis("i", 2, 0, 1, x),
        batching.matchaxis("i", 2, 0, None, x, sum_match=True),
    ]


@written_for("0.3.15")
def rule_tables_can_be_read():
    import jax
    from jax import lax
    from jax.interpreters import ad, batching

    copy, missing = primitive(lambda x: x), primitive(None)
    batching.primitive_batchers[copy] = batching.primitive_batchers[lax.neg_p]
    cut = ad.primitive_transposes[lax.slice_p]
    operand = ad.UndefinedPrimal(jax.core.ShapedArray((3,), "float32"))
    return [
        jax.vmap(copy.bind)(grid(2)),
        [prim in batching.primitive_batchers for prim in (copy, lax.dot_general_p, missing)],
        batching.primitive_batchers.get(missing),
        lax.psum_p in batching.axis_primitive_batchers,
        cut(grid(2) + 1, operand, start_indices=(1,), limit_indices=(3,), strides=None),
    ]


@written_for("0.4.13")
def batching_functions_and_jaxprs():
    import jax
    import jax.numpy as jnp
    from jax import linear_util as lu
    from jax.interpreters import batching

    def flat():
        return lu.wrap_init(lambda x, y: [x.sum() + y])

    x, closed = jnp.asarray(grid(2, 3)), jax.make_jaxpr(lambda x, y: (x + y, y))(1.0, 1.0)
    names = {"axis_name": "i", "spmd_axis_name": None, "main_type": batching.BatchTrace}
    batched, are_batched = batching.batch_jaxpr(closed, 3, [True, False], False, **names)
    tiled = batching.vtile(lu.wrap_init(lambda v: [v[::-1]]), (0,), (0,), 2, "i")
    return [
        batching.batch(flat(), "i", 3, [1, None], [0]).call_wrapped(x, 1.0),
        jax.core.jaxpr_as_fun(batched)(x[0], 1.0),
        are_batched,
        tiled.call_wrapped(x.ravel()),
    ]


@written_for("0.2.20")
def derivative_rules_with_symbolic_zeros():
    import jax
    from jax.interpreters import ad

    scale, ignore, frozen = (primitive(f) for f in (lambda x, y: x * y, lambda x: x * 0, abs))
    ad.primitive_jvps[scale] = partial(
        ad.standard_jvp,
        [lambda dx, x, y: scale.bind(dx, y), lambda dy, x, y: scale.bind(x, dy)],
        scale,
    )
    ad.primitive_transposes[scale] = partial(ad.bilinear_transpose, scale.bind, scale.bind)
    ad.primitive_jvps[ignore] = partial(ad.linear_jvp, ignore)
    ad.primitive_transposes[ignore] = lambda ct, x: ad.Zero
    ad.primitive_jvps[frozen] = lambda xs, _: (frozen.bind(*xs), ad.Zero.from_value(xs[0]))
    return jax.grad(lambda x: scale.bind(x, x) + ignore.bind(x) + frozen.bind(x))(3.0)


@written_for("0.4.13")
def derivatives_of_wrapped_functions():
    import jax
    import jax.numpy as jnp
    from jax import linear_util as lu
    from jax.interpreters import ad

    def flat():
        return lu.wrap_init(lambda x, y: [x * y, y + 1])

    x, y, one = jnp.float32(2), jnp.float32(5), jnp.float32(1)
    forward, nonzeros = ad.nonzero_tangent_outputs(ad.jvp(flat(), instantiate=False))
    primals, tangents = forward.call_wrapped([x, y], [one, ad.Zero.from_value(y)])
    with_aux, aux = ad.jvp(lu.wrap_init(lambda v: ([v * v], [v + 1])), has_aux=True)
    results, pull_back = ad.vjp(flat(), [x, y])
    _, _, jaxpr, consts = ad.linearize(flat(), x, y)
    undefined = [ad.UndefinedPrimal(v.aval) for v in jaxpr.invars]
    return [
        (primals, tangents[0], nonzeros()),
        (with_aux.call_wrapped([x], [one]), aux()),
        (results, pull_back(one, one)),
        jax.core.eval_jaxpr(jaxpr, consts, one, one),
        ad.backward_pass(jaxpr, (), False, consts, undefined, [one, one]),
    ]


@written_for("0.2.20")
def abstract_eval_has_no_effects():
    import jax
    from jax import lax
    from jax.interpreters import xla

    prim = primitive(lambda x: -x)
    xla.translations[prim] = xla.translations[lax.neg_p]
    prim.abstract_eval = lax.neg_p.abstract_eval
    return prim.abstract_eval(jax.core.ShapedArray((2,), "float32")).shape, jax.jit(prim.bind)(1.0)


@written_for("0.4.30")
def unhashable_parameters():
    import jax
    from jax.interpreters import ad, mlir

    def impl(x, *, weights, options):
        return x * weights * options["gain"]

    prim = jax.core.Primitive("weigh")
    prim.def_abstract_eval(lambda x, **_: x)
    mlir.register_lowering(prim, mlir.lower_fun(impl, multiple_results=False))
    ad.deflinear(prim, lambda ct, **params: [prim.bind(ct, **params)])

    def twice(x):
        x = prim.bind(x, weights=grid(3), options={"gain": 2})
        return prim.bind(x, weights=grid(3) + 1, options={"gain": 1}).sum()

    return jax.jit(jax.value_and_grad(twice))(grid(3))


@written_for("0.4.30")
def parameter_without_weak_references():
    import jax

    class Slotted:
        __slots__ = ()

        def __call__(self):
            return None

    return jax.eval_shape(partial(primitive(None).bind, callback=Slotted()), grid(2)).shape


@written_for("0.3.15")
def lowering_with_mhlo_helpers():
    import jax
    import numpy as np
    from jax import lax
    from jax.interpreters import mlir

    seen = []

    def rule(ctx, x):
        (aval,) = ctx.avals_in
        seen.extend([ctx.module_context.platform, str(mlir.aval_to_ir_type(aval))])
        seen.extend(str(v.type) for v in mlir.ir_constants(np.ones(1)))
        seen.append(str(mlir.ir_constant(np.ones(1), canonicalize_types=False).type))
        seen.extend([str(mlir.dense_bool_elements([True, False])), str(*mlir.dummy_token_type())])
        floor = mlir.max_mhlo(x, mlir.full_like_aval(1, aval)).result
        is_set = mlir.convert_mhlo(x, aval, ctx.avals_out[1])
        negated = mlir._lowerings[lax.neg_p](ctx.replace(avals_out=[aval]), floor)
        return [*mlir.flatten_lowering_ir_args(negated), is_set]

    prim = jax.core.Primitive("lowered")
    prim.multiple_results = True
    prim.def_abstract_eval(lambda x: [x, jax.core.ShapedArray(x.shape, np.dtype(bool))])
    mlir.register_lowering(prim, rule)
    return jax.jit(prim.bind)(grid(3)), seen


@written_for("0.4.13")
def lowering_that_inlines_a_jaxpr():
    import jax
    from jax.interpreters import mlir

    closed = jax.make_jaxpr(lambda v: v * grid(3))(grid(3))

    def rule(ctx, x):
        consts = map(mlir.ir_constants, closed.consts)
        context, tokens = ctx.module_context, mlir.TokenSet()
        return mlir.jaxpr_subcomp(
            context, closed.jaxpr, tokens, list(consts), [x], dim_var_values=()
        )[0]

    prim = jax.core.Primitive("inlined")
    prim.def_abstract_eval(lambda x: x)
    mlir.register_lowering(prim, rule)
    return jax.jit(prim.bind)(grid(3))


def _types_of_constants():
    import jax
    from jax.interpreters import mlir

    seen = []

    def rule(ctx, x):
        seen.extend(str(mlir.ir_constant(each).type) for each in (True, 3, 0.5, 1j))
        seen.extend(str(each.type) for each in mlir.ir_constants(3))
        return [x]

    prim = primitive(None)
    prim.def_abstract_eval(lambda x: x)
    mlir.register_lowering(prim, rule)
    jax.jit(prim.bind).lower(1.0)
    return seen


@written_for("0.4.13")
def python_numbers_were_narrow_constants():
    return _types_of_constants()


@written_for("0.4.30")
def python_numbers_were_wide_constants():
    return _types_of_constants()


@written_for("0.4.30")
def impl_takes_objects_and_closures():
    import jax

    call, length = primitive(lambda *, f: f()), primitive(len)
    return jax.grad(lambda x: call.bind(f=lambda: x * x))(3.0), length.bind("text")


@written_for("0.4.30")
def impl_gets_host_values_as_they_were_given():
    import numpy as np

    described = primitive(lambda x: f"{type(x).__name__} {np.asarray(x).dtype}")
    return [described.bind(x) for x in (np.ones(2), np.float64(1), 0.1, 2)]


@written_for("0.4.30")
def abstract_eval_computes_with_jax():
    import jax
    import jax.numpy as jnp

    prim = primitive(None)
    prim.def_abstract_eval(lambda x: jax.core.ShapedArray((), (jnp.zeros((), x.dtype) / 2).dtype))
    return str(jax.eval_shape(prim.bind, 1).dtype)


@written_for("0.4.30")
def subclass_of_shaped_array():
    import jax
    from jax import core
    from jax.interpreters import ad, xla

    class Tagged(core.ShapedArray):
        def __init__(self, shape):
            super().__init__(shape, dtype="float32", named_shape=None)
            self.tag = "tagged"

        def update(self, shape=None, dtype=None, weak_type=None, named_shape=None):
            return Tagged(super().update(shape, dtype, weak_type, named_shape).shape)

        def at_least_vspace(self):
            return self

    class Box:
        pass

    core.raise_to_shaped_mappings[Tagged] = lambda aval, weak_type: aval
    for table in (core.pytype_aval_mappings, jax._src.api_util._shaped_abstractify_handlers):
        table[Box] = lambda box: Tagged((2,))
    xla.canonicalize_dtype_handlers[Box] = lambda box: box
    (aval,) = jax.make_jaxpr(lambda box: box)(Box()).out_avals
    zero = ad.Zero(aval.at_least_vspace())
    return aval.tag, zero.aval.tag, aval == Tagged((2,)), aval == core.ShapedArray((2,), "float32")


@written_for("0.4.30")
def wrapped_function_built_by_hand():
    from jax._src.linear_util import Store
    from jax.extend import linear_util as lu

    @lu.transformation
    def scaled(factor, x):
        yield factor * (yield (x,), {})

    def shifted(offset, x):
        result = yield (x + offset,), {}
        yield result, "aux"

    class Square:
        def wrap(self, gen, static, store):
            return lu.WrappedFun(lambda x: x * x, ((gen, static),), (store,), (), None, None)

    store = Store()
    by_hand = lu.WrappedFun(pow, ((shifted, (1,)),), (store,), (("exp", 3),), None, None)
    return scaled(Square(), 2).call_wrapped(3), by_hand.call_wrapped(1), store.val


@written_for("0.4.30")
def debug_nans_at_compile_time():
    import jax
    import numpy as np

    with jax.debug_nans(True), jax.ensure_compile_time_eval():
        return jax.lax.erf_inv(np.float32([0.25, 0.5]))


@written_for("0.3.15")
def argument_numbers_from_names():
    import inspect

    from jax._src.api import _infer_argnums_and_argnames

    return _infer_argnums_and_argnames(inspect.signature(lambda x, y: x), None, "y")


@written_for("0.4.13")
def jvp_rule_gives_none_for_an_unused_tangent():
    import jax
    from jax.interpreters import ad, mlir

    def rule(primals, tangents):
        square, slope = prim.bind(*primals)
        return (square, slope), (slope * tangents[0], None)

    def square(x):
        return prim.bind(x)[0]

    prim = primitive(lambda x: (x * x, 2 * x))
    prim.multiple_results = True
    prim.def_abstract_eval(lambda x: [jax.core.ShapedArray(x.shape, x.dtype)] * 2)
    mlir.register_lowering(prim, mlir.lower_fun(prim.impl))
    ad.primitive_jvps[prim] = rule

    def is_refused(function):
        try:
            function(3.0)
        except Exception:
            return True
        return False

    def forward(function):
        return lambda x: jax.jvp(function, (x,), (1.0,))

    def slope(x):
        return prim.bind(x)[1] * 2

    needing = [jax.grad(jax.grad(square)), jax.grad(slope), forward(slope), jax.jit(forward(slope))]
    harmless = [jax.grad(square), forward(square), jax.jit(jax.grad(square)), jax.jacfwd(square)]
    return [function(3.0) for function in harmless], list(map(is_refused, needing))


@written_for("0.2.20")
def abstract_eval_is_a_method_of_a_subclass():
    import jax

    class Tag(jax.core.Primitive):
        def impl(self, x):
            return x

        def abstract_eval(self, x):
            return x

    class Twice(Tag):
        multiple_results = True

        def abstract_eval(self, x):
            return [super().abstract_eval(x), Tag.abstract_eval(self, x)]

    class Inherited(Tag):
        pass

    tags = [kind("tag") for kind in (Tag, Twice, Inherited)]
    shapes = [jax.make_jaxpr(tag.bind)(grid(2, 3)).out_avals for tag in tags]
    direct = tags[0].abstract_eval(shapes[0][0])
    return [[aval.shape for aval in each] for each in shapes], direct.shape
