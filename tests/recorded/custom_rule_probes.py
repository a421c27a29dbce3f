"""Functions with a rule of their own for one transformation."""

from probe import error_of, written_for


# JAX's own had broken before it was removed.
@written_for("0.4.13", needs="0.10.0")
def transposes_that_have_transposes():
    import jax
    import jax.numpy as jnp
    from jax.custom_transpose import custom_transpose

    kind = jax.core.ShapedArray((), jnp.float32)
    half, fifth = custom_transpose(lambda c, x: x * c / 2), custom_transpose(lambda c, x: x * c / 5)
    half.def_transpose(lambda c, x: fifth(kind, c, x))
    fifth.def_transpose(lambda c, x: x * c / 8)

    def transposed(f):
        return lambda y: jax.linear_transpose(f, 1.0)(y)[0]

    def f(x):
        return half(kind, jnp.float32(40), x)

    return [
        [g(1.0) for g in (f, transposed(f), transposed(transposed(f)), transposed(jax.jit(f)))],
        (jax.grad(f)(1.0), jax.jvp(f, (1.0,), (3.0,))),
        error_of(jax.grad(lambda c: half(kind, c, 1.0)), 1.0),
    ]


@written_for("0.4.13", needs="0.10.0")
def transpose_gives_none_or_the_wrong_tree():
    import jax
    import jax.numpy as jnp
    from jax.custom_transpose import custom_transpose

    def pulled_back(rule):
        total = custom_transpose(lambda _, xs: xs[0] + xs[1]["a"])
        total.def_transpose(rule)
        kind = jax.core.ShapedArray((), jnp.float32)
        return jax.linear_transpose(lambda *xs: total(kind, (), xs), 1.0, {"a": 1.0})(2.0)

    return pulled_back(lambda _, ct: (ct, None)), error_of(pulled_back, lambda _, ct: (ct,) * 3)


@written_for("0.6.2")
def rule_computes_the_results_in_use():
    import jax
    import jax.numpy as jnp
    from jax.experimental.custom_dce import custom_dce

    scale = jnp.arange(2.0)
    parts = custom_dce(lambda n, x: (x * scale, x + n, x**n), static_argnums=(0,))

    @parts.def_dce
    def rule(n, used, x):
        values = (x * scale, x + n, x**n)
        return [v + 100 * sum(used) if u else None for u, v in zip(used, values)]

    x = jnp.array([2.0, 3.0])
    return [
        parts(2, x=x),
        jax.jit(lambda x: parts(2, x))(x),
        jax.jit(lambda x: parts(2, x)[2])(x),
        jax.jit(lambda x: jax.jit(lambda x: parts(2, x)[:2])(x)[0])(x),
        jax.jit(lambda x: jax.vmap(lambda x: parts(3, x))(x)[1])(jnp.stack([x, -x])),
        jax.grad(lambda x: parts(2, x)[2].sum())(x),
    ]


@written_for("0.6.2")
def rules_stack_in_any_order():
    import jax
    from jax.experimental.custom_dce import custom_dce

    pair = custom_dce(jax.custom_jvp(lambda x: (x, 2 * x)))
    pair.defjvp(lambda xs, ts: ((xs[0], 2 * xs[0]), (ts[0], 7 * ts[0])))
    without_rule = error_of(pair, 1.0)
    pair.def_dce(lambda used, x: (None, None))
    missing_result = error_of(jax.jit(lambda x: pair(x)[0]), 1.0)
    return without_rule, missing_result, jax.grad(lambda x: pair(x)[1])(1.0), hasattr(pair, "other")


@written_for("0.11.0")
def own_rules_for_recomputing():
    import jax
    import jax.numpy as jnp

    square = jax.custom_remat(
        lambda x: x * x,
        lambda policy, x: (x * x, 5 * x),
        lambda saved, x: (x * x, saved + x),
        lambda slope, ct: (slope * ct,),
    )
    before = jax.config.jax_remat3
    jax.config.update("jax_remat3", True)
    try:
        x = jnp.float32(0.5)
        return square(x), jax.grad(jax.checkpoint(lambda x: jnp.sin(square(x))))(x)
    finally:
        jax.config.update("jax_remat3", before)


def gradient_through_closures():
    from functools import partial

    import jax
    import jax.numpy as jnp

    @partial(jax.custom_jvp, nondiff_argnums=(0,))
    def steep(slope, x):
        return jnp.round(x)

    steep.defjvp(lambda slope, xs, ts: (steep(slope, xs[0]), slope * ts[0]))

    @jax.jit
    def loss(x, slope, shift):
        moved = jax.custom_vjp(lambda x: x + shift)
        moved.defvjp(lambda x: (x + shift, shift), lambda kept, ct: (ct * kept,))
        return steep(slope, moved(x)) ** 2

    return jax.grad(loss)


@written_for("0.3.15", needs="0.9.2")
def rules_use_values_of_the_jitted_function():
    import jax

    gradient = gradient_through_closures()
    mapped = jax.vmap(gradient, (0, None, None))
    return gradient(1.2, 3.0, 2.0), mapped(jax.numpy.ones(2), 3.0, 4.0)


@written_for("0.3.15", needs="0.12.2")
def such_rules_inside_another_jit():
    import jax

    return jax.jit(gradient_through_closures())(1.2, 5.0, 2.0)


@written_for("0.4.30")
def rule_that_drops_unused_results():
    import jax
    from jax.interpreters import partial_eval as pe

    twice = jax.core.Primitive("twice")
    twice.def_abstract_eval(lambda x, y: x)
    pe.dce_rules[twice] = lambda used, eqn: ([True, False], eqn.replace(invars=eqn.invars[:1]))
    traced = jax.make_jaxpr(lambda x, y: twice.bind(x, y))(1.0, 2.0).jaxpr
    (call,) = jax.make_jaxpr(jax.jit(lambda x, y: (x + 1, y + 1)))(1.0, 2.0).eqns
    return pe.dce_jaxpr(traced, [True])[1], pe.dce_rules[call.primitive]([False, True], call)[0]


@written_for("0.4.13")
def pullback_holds_its_jaxpr_and_residuals():
    import jax
    import jax.numpy as jnp

    _, pullback = jax.vjp(lambda x: jax.lax.sin(x), jnp.float32(1))
    (linear,) = pullback.args
    names = [eqn.primitive.name for eqn in linear.func.args[1].eqns]
    return names, list(linear.args[0]), jax.jit(lambda f: f(jnp.float32(2)))(pullback)


@written_for("0.4.13")
def cotangent_of_a_named_product():
    import jax
    import jax.numpy as jnp

    def product(x, y):
        return jax.lax.pdot(x, y, "i")

    def mapped(f, in_axes=0):
        return jax.vmap(f, in_axes, axis_name="i")

    x, y = jnp.arange(3.0), jnp.array([4.0, 5.0, 7.0])
    return [
        mapped(jax.grad(product))(x, y),
        jax.jit(mapped(jax.grad(jax.jit(product))))(x, y),
        jax.grad(lambda x: mapped(product)(x, y)[0])(x),
        jax.pmap(jax.value_and_grad(product), "i")(x, y),
        mapped(lambda x, y: jax.vmap(product)(x, y))(jnp.outer(x, y), jnp.outer(y, y)),
        mapped(jax.grad(lambda x, y: jax.lax.xeinsum("{i},{i}->", x, y)))(x, y),
    ]
