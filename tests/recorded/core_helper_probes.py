"""Avals, dimensions, `linear_util` and `api_util`."""

from probe import written_for


@written_for("0.4.13")
def transformations_stack_and_store():
    import jax.numpy as jnp
    from jax import linear_util as lu
    from jax import tree_util
    from jax.api_util import flatten_fun_nokwargs

    @lu.transformation_with_aux
    def scaled(factor, *args):
        outs = yield args, {}
        yield [factor * out for out in outs], len(outs)

    flat, in_tree = tree_util.tree_flatten(({"x": jnp.arange(3.0)},))
    wrapped = lu.wrap_init(lambda batch, shift: (batch["x"].max(), shift), {"shift": 1.0})
    fun, out_tree = flatten_fun_nokwargs(wrapped, in_tree)
    fun, count = scaled(fun, 10.0)
    outs = fun.call_wrapped(*flat)
    return tree_util.tree_unflatten(out_tree(), outs), count()


@written_for("0.4.13")
def cache_knows_a_transformation_applied_twice():
    from jax import linear_util as lu

    calls = []

    @lu.transformation
    def shifted(amount, x):
        yield (yield (x + amount,), {})

    def f(x):
        calls.append(x)
        return x

    run = lu.cache(lambda fun, x: fun.call_wrapped(x))
    return [run(shifted(lu.wrap_init(f), amount), 1) for amount in (1, 1, 2)], calls


@written_for("0.2.20")
def api_util_fixes_and_flattens_arguments():
    from jax import api_util, tree_util
    from jax import linear_util as lu

    def f(a, b, c=0, d=0):
        return a + 10 * b + 100 * c + 1000 * d

    fun, args = api_util.argnums_partial_except(lu.wrap_init(f), (0, 5), (1, 2), allow_invalid=True)
    fun, kwargs = api_util.argnames_partial_except(fun, ("c",), {"c": 3, "d": 4})
    tree = tree_util.tree_structure(((0, 0),))
    paired, trees = api_util.flatten_fun_nokwargs2(lu.wrap_init(lambda p: (p[0], [p[1]])), tree)
    return [
        (args, kwargs, fun.call_wrapped(*args, **kwargs)),
        (paired.call_wrapped(5, 6), [each.num_nodes for each in trees()]),
        api_util.apply_flat_fun_nokwargs(lambda a, b: [b, a], (tree, tree), ((1, 2),)),
        api_util.donation_vector((1,), (0, (0, 0)), {"k": 0}),
        [api_util.wrap_hashably(x) == api_util.wrap_hashably(x[:]) for x in ("ab", [1])],
    ]


@written_for("0.4.30")
def known_values_have_concrete_avals():
    import jax
    import jax.numpy as jnp
    from jax import core

    def kinds(x):
        aval = core.get_aval(x)
        classes = (core.ConcreteArray, core.ShapedArray, core.UnshapedArray)
        return [isinstance(aval, each) for each in classes]

    x, staged = jnp.arange(2.0), []
    jax.make_jaxpr(lambda v: staged.append(kinds(v)))(x)
    shaped = core.raise_to_shaped(core.get_aval(2.0), weak_type=False)
    is_plain = type(shaped) is core.ShapedArray
    assert type(core.get_aval(x)) is core.ConcreteArray
    return kinds(x), staged, core.get_aval(x).val, is_plain, shaped.weak_type


@written_for("0.4.30")
def avals_of_known_values_can_be_staged():
    import jax
    import jax.numpy as jnp
    from jax import core

    return jax.eval_shape(jnp.sum, core.get_aval(jnp.arange(2.0))).shape


@written_for("0.4.30")
def avals_join():
    import numpy as np
    from jax import core

    def join(a, b):
        joined = core.lattice_join(a, b)
        return type(joined).__name__, joined.weak_type

    vector = core.ShapedArray((2,), np.float32, weak_type=True, named_shape={})
    one, two = (core.ConcreteArray(vector.dtype, np.full(2, n, np.float32)) for n in (1, 2))
    others = [None, vector.update(weak_type=False), core.ShapedArray((3,), np.float32), one]
    mapped = core.unmapped_aval(4, core.no_axis_name, 0, vector)
    named = vector.strip_named_shape().named_shape
    return [join(vector, each) for each in others], join(one, two), mapped.shape, named


@written_for("0.3.15")
def dimensions_and_shapes():
    from jax import core

    named = core.NamedShape(2, 3, batch=4)
    return [
        core.sum_shapes((1, 2), (3, 4), (5, 6)),
        core.diff_shape((5, 2), (3, 4)),
        core.dilate_shape((0, 3), (2, 2)),
        core.stride_shape((7, 1), (3, 4), (2, 1)),
        [core.same_shape_sizes((2, 3), other) for other in [(6,), (3,)]],
        [core.greater_equal_shape((2, 3), other) for other in [(2, 2), (1, 4)]],
        [core.symbolic_equal_shape((2, 3), other) for other in [(2, 3), (2,)]],
        [core.symbolic_equal_one_of_dim(2, (1, 2)), core.is_special_dim_size(2)],
        [named.rank, named.total, named["batch"], named[1], str(named), list(named)],
        core.join_named_shapes({"a": 1}, {"a": 1, "b": 2}),
    ]


@written_for("0.4.13")
def keys_have_opaque_dtypes():
    import jax
    from jax import core

    with jax.enable_custom_prng():
        key = jax.random.PRNGKey(0)
    return core.has_opaque_dtype(key), core.has_opaque_dtype(1.0), core.is_opaque_dtype(key.dtype)


@written_for("0.4.30")
def primitive_with_a_custom_bind():
    import jax
    from jax import core

    double_p = core.Primitive("double")
    double_p.def_impl(lambda x: 2 * x)
    double_p.def_abstract_eval(core.raise_to_shaped)
    double_p.def_custom_bind(lambda x: core.Primitive.bind(double_p, x + 1))
    return double_p.bind(jax.numpy.ones(1)), len(jax.make_jaxpr(double_p.bind)(1.0).eqns)


@written_for("0.6.2")
def abstract_evaluation_runs_for_every_equation():
    import jax
    from jax.extend.core import Primitive
    from jax.interpreters import mlir

    class Recorder:
        __slots__ = ["shapes"]

        def __call__(self, aval):
            self.shapes.append(aval.shape)
            return aval

    recorder = Recorder()
    recorder.shapes = []
    note_p = Primitive("note")
    note_p.def_abstract_eval(lambda aval, record: record(aval))
    mlir.register_lowering(note_p, lambda ctx, x, record: [x])
    twice = jax.jit(lambda x: note_p.bind(note_p.bind(x, record=recorder), record=recorder))
    return twice(jax.numpy.ones(2)), recorder.shapes


@written_for("0.4.30")
def table_of_pytree_nodes():
    from jax import tree_util
    from jax._src.tree_util import _registry

    class Pair:
        def __init__(self, *items):
            self.items = items

    was_there = Pair in _registry
    tree_util.register_pytree_node(Pair, lambda p: (p.items, "tag"), lambda _, xs: Pair(*xs))
    children, tag = _registry[Pair].to_iter(Pair(1, [2]))
    values, keys = _registry[dict].to_iter({"b": 1, "a": 2})
    return [
        [was_there, Pair in _registry, int in _registry, {list, Pair} <= set(_registry)],
        [list(children), tag, list(_registry[Pair].from_iter(tag, [3, [4]]).items)],
        [list(values), list(keys), _registry[dict].from_iter(keys, [5, 6])],
    ]


@written_for("0.4.30")
def wrapped_function_helpers():
    import jax
    from jax._src import linear_util as lu
    from jax.interpreters import batching

    subtract = lu.wrap_init(lambda a, b: a - b)
    aval = jax.core.ShapedArray((), "float32")
    in_tree = jax.tree_util.tree_structure(((0,), {"b": 0}))
    flat, out_tree = batching.flatten_fun_for_vmap(lu.wrap_init(lambda a, b: {"d": a - b}), in_tree)
    return [
        lu.hashable_partial(subtract, 5).call_wrapped(2),
        len(lu.annotate(subtract, ((aval, True),) * 2).in_type),
        [flat.call_wrapped(5, 1), out_tree().num_leaves],
    ]


@written_for("0.4.13")
def shared_token():
    import jax
    from jax import core

    value, token = jax.jit(lambda x, token: (x + 1, jax.lax.after_all(token)))(1, core.token)
    return value, isinstance(token, core.Token), core.token is core.token
