"""What JAX's objects counted as, for `isinstance`, `issubclass` and `singledispatch`."""

from probe import written_for


def _relations(kinds):
    import functools

    import jax
    import jax.numpy as jnp
    import numpy as np

    found = []

    def classify(value):
        for kind in kinds:
            dispatch = functools.singledispatch(lambda _: False)
            dispatch.register(kind, lambda _: True)
            found.append((isinstance(value, kind), issubclass(type(value), kind), dispatch(value)))
        return value

    classify(jnp.ones(())), classify(np.ones(())), classify(1.0)
    jax.jit(classify)(1.0), jax.grad(classify)(1.0), jax.vmap(classify)(jnp.ones(1))
    jax.jvp(classify, (1.0,), (1.0,))
    return ["".join("ny"[each] for each in row) for row in found]


@written_for("0.6.2")
def dispatch_on_arrays_and_tracers():
    import jax
    from jax.interpreters import ad, batching, partial_eval

    tracers = ad.JVPTracer, batching.BatchTracer, partial_eval.DynamicJaxprTracer
    return _relations([jax.Array, jax.numpy.ndarray, jax.core.Tracer, *tracers])


@written_for("0.4.13")
def dispatch_on_aliases_of_array():
    import warnings

    import jax

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _relations([jax.numpy.DeviceArray, jax.Array])


@written_for("0.3.15")
def dispatch_on_device_arrays():
    import jax
    from jax.interpreters import ad, xla

    return _relations([jax.numpy.DeviceArray, xla.DeviceArray, ad.JVPTracer])


@written_for("0.4.13")
def dispatch_on_other_classes():
    import functools

    import jax
    import numpy as np
    from jax import core, sharding

    aval = core.ShapedArray((2,), np.dtype("float32"))
    pairs = [
        (core.UnshapedArray, aval),
        (core.ShapedArray, aval),
        (core.AbstractValue, aval),
        (core.ConcreteArray, aval),
        (core.Trace, core.find_top_trace(())),
        (jax.random.KeyArray, jax.random.key(0)),
        (jax.Array, jax.random.key(0)),
        (sharding.XLACompatibleSharding, jax.numpy.ones(1).sharding),
        (jax.Device, jax.devices()[0]),
        (jax.ShapeDtypeStruct, jax.eval_shape(abs, 1.0)),
        (jax.tree_util.Partial, jax.vjp(jax.numpy.sin, 1.0)[1]),
        (jax.tree_util.Partial, jax.linearize(jax.numpy.sin, 1.0)[1]),
        (functools.partial, jax.linear_transpose(lambda x: x, 1.0)),
    ]
    found = []
    for kind, value in pairs:
        dispatch = functools.singledispatch(lambda _: False)
        dispatch.register(kind, lambda _: True)
        found.append((isinstance(value, kind), dispatch(value)))
    return found


@written_for("0.4.30")
def tracers_of_grad_are_jvp_tracers():
    import jax
    from jax.interpreters import ad

    seen = []

    class Derived(ad.JVPTracer):
        pass

    ad.JVPTrace.added_by_a_library = "added"

    def look(x):
        seen.append(x._trace.added_by_a_library)
        while isinstance(x, ad.JVPTracer):
            seen.append(isinstance(x._trace, ad.JVPTrace))
            x = x.primal
        seen.append(float(x))

    jax.grad(jax.grad(lambda x: look(x) or x**2))(3.0)
    return seen, issubclass(Derived, ad.JVPTracer)


@written_for("0.4.30")
def type_of_a_tracer_equals_its_class():
    import jax
    from jax.interpreters import ad

    def look(x):
        seen.append([type(x) == ad.JVPTracer, type(x) in (int, ad.JVPTracer)])  # noqa: E721
        return x

    seen = []
    for transform in (jax.grad, jax.jacfwd, jax.jit):
        transform(look)(1.0)
    return seen


@written_for("0.4.30")
def pullback_is_a_partial():
    import jax
    import jax.numpy as jnp

    _, pullback, aux = jax.vjp(lambda x: (jnp.sin(x), 7), 1.0, has_aux=True)
    passed = jax.jit(lambda function: function(2.0))(pullback)
    return passed, pullback.func(*pullback.args, 2.0), jax.tree.leaves(pullback), aux


@written_for("0.4.30")
def mains_keep_their_identity():
    import jax
    import jax.numpy as jnp

    stack = jax.core.thread_local_state.trace_state.trace_stack
    outermost, found = stack.stack[-1], []

    def look(x):
        top = jax.core.find_top_trace([x]).main
        others = stack.stack[-1], x._trace.main, jax.core.find_top_trace([x]).main, outermost
        found.append(([top is each for each in others], x._trace.main.level > 0))
        return x

    jax.jit(look)(1.0), jax.grad(look)(1.0), jax.vmap(look)(jnp.ones(1))
    return found, outermost is stack.stack[-1], outermost is stack.dynamic


@written_for("0.3.15")
def jit_opens_a_sublevel():
    import jax
    import jax.numpy as jnp

    levels = []

    def look(x):
        levels.append(jax.core.cur_sublevel().level)
        return x

    look(1.0), jax.jit(look)(1.0), jax.grad(look)(1.0), jax.vmap(look)(jnp.ones(1))
    jax.jit(jax.vmap(look))(jnp.ones(1)), jax.pmap(look)(jnp.ones((1, 2)))
    jax.lax.map(look, jnp.ones(1, "int32"))
    return levels


@written_for("0.3.15")
def assigning_to_a_jaxpr():
    import jax
    import jax.numpy as jnp

    def function(x):
        return jnp.exp(jnp.sin(x) * jnp.array([1.0, 2.0]))

    closed = jax.make_jaxpr(function)(1.0)
    last = closed.jaxpr.eqns[-1]
    closed.jaxpr.eqns = closed.jaxpr.eqns[:-1]
    closed.jaxpr.outvars = list(last.invars)
    closed.consts = [each * 10 for each in closed.consts]
    return jax.core.eval_jaxpr(closed.jaxpr, closed.consts, 1.0), jax.jit(function)(1.0)


@written_for("0.4.30")
def unwrapping_a_closed_jaxpr_ends():
    import jax

    def names(jaxpr):
        if isinstance(jaxpr, jax.core.ClosedJaxpr):
            return ["closed", *names(jaxpr.jaxpr)]
        return [eqn.primitive.name for eqn in jaxpr.eqns]

    closed = jax.make_jaxpr(jax.lax.sin)(1.0)
    again = type(closed)(jaxpr=jax.core.ClosedJaxpr(closed.jaxpr, []).jaxpr, consts=[])
    return (
        names(closed),
        names(again),
        closed.jaxpr is closed.jaxpr,
        jax.core.jaxpr_as_fun(again)(1.0),
    )


@written_for("0.4.13")
def subclass_of_two_path_keys():
    import dataclasses

    from jax import tree_util

    @dataclasses.dataclass(frozen=True)
    class Both(tree_util.GetAttrKey, tree_util.SequenceKey):
        pass

    ((path, _),), _ = tree_util.tree_flatten_with_path([1])
    kinds = tree_util.GetAttrKey, tree_util.SequenceKey, tree_util.DictKey
    keys = Both(0, "first"), *path, tree_util.DictKey("a")
    return [[isinstance(key, kind) for kind in kinds] for key in keys], tree_util.keystr(keys)


@written_for("0.4.30")
def name_stacks_leave_out_empty_transformations():
    import jax

    def function(x):
        return -jax.named_scope("inner")(jax.lax.sin)(x)

    return [str(eqn.source_info.name_stack) for eqn in jax.make_jaxpr(jax.grad(function))(1.0).eqns]


@written_for("0.4.13")
def traced_keys_are_key_arrays():
    import jax
    from jax._src.prng import PRNGKeyArray, seed_with_impl, threefry_prng_impl

    found = []
    for value in (seed_with_impl(threefry_prng_impl, 0), jax.random.PRNGKey(0)):
        found.append(isinstance(value, PRNGKeyArray))
        jax.jit(lambda traced: found.append(isinstance(traced, PRNGKeyArray)))(value)
    return found


@written_for("0.4.30")
def type_aliases_join_forward_references():
    from typing import ForwardRef, get_args

    import jax
    from jax.typing import ArrayLike, DTypeLike

    joined = [alias | int | "Later" for alias in (ArrayLike, DTypeLike)]
    has_reference = [isinstance(get_args(each)[-1], ForwardRef) for each in joined]
    return has_reference, [isinstance(x, ArrayLike) for x in (1.0, jax.numpy.ones(1), [1])]


@written_for("0.4.13")
def result_of_pmap_is_no_sharded_device_array():
    import warnings

    import jax

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        kind = jax.interpreters.pxla.ShardedDeviceArray
    return isinstance(jax.pmap(abs)(jax.numpy.ones(jax.local_device_count())), kind)
