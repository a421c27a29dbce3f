"""Which tracers a function finds inside a `jit` or `checkpoint` that is being transformed."""

from probe import written_for


def kinds(*values):
    from jax.interpreters.ad import JVPTracer
    from jax.interpreters.batching import BatchTracer

    return [[isinstance(each, kind) for kind in (JVPTracer, BatchTracer)] for each in values]


def under_transformations(wrap):
    import jax
    import jax.numpy as jnp

    def function(x, y):
        seen.append(kinds(x, y, x * y, y + 1))
        return jnp.sin(x) * y

    seen, wrapped = [], wrap(function)
    results = [
        jax.grad(wrapped)(0.5, 2.0),
        jax.grad(wrapped, 1)(0.5, 2.0),
        jax.jvp(lambda x: wrapped(x, 2.0), [0.5], [1.0]),
        jax.vmap(wrapped, (0, None))(jnp.arange(2.0), 2.0),
        jax.jit(jax.grad(wrapped))(jnp.float32(0.5), jnp.float32(2)),
    ]
    if wrap is jax.jit:  # Under `grad`, `checkpoint` hid the tracers of a `vmap` further out.
        results.append(jax.vmap(jax.grad(wrapped), (None, 0))(0.5, jnp.arange(2.0)))
    return seen, results


@written_for("0.3.15")
def jitted_function_has_the_outer_tracers():
    import jax

    return under_transformations(jax.jit)


@written_for("0.3.15")
def jitted_function_finds_a_tangent():
    import jax

    return jax.jvp(jax.jit(lambda x: x * hasattr(x, "tangent")), [2.0], [3.0])


@written_for("0.3.15")
def checkpointed_function_has_the_outer_tracers():
    import jax

    return under_transformations(jax.checkpoint)


@written_for("0.4.13")
def jitted_function_is_staged_first():
    import jax

    return under_transformations(jax.jit)


@written_for("0.2.20")
def only_what_is_differentiated_passes_a_test_for_it():
    from functools import partial

    import jax

    def trainable(x):
        try:
            is_traced = isinstance(x, jax.interpreters.ad.JVPTracer)
        except Exception:
            is_traced = False
        return x if is_traced else 0 * x

    @partial(jax.jit, static_argnums=1)
    def inner(x, name):
        return {name: trainable(x) ** 2, "constant": 1}

    outer = jax.jit(lambda x: inner(3 * x, "square")["square"])
    by_field = jax.jit(lambda x: x * (x.primal.ndim + 2 if hasattr(x, "primal") else 0))
    scanned = jax.jit(lambda x: jax.lax.scan(lambda c, _: (trainable(c), c), x, None, 1)[0])
    return [
        # The plain calls leave traces in JAX's caches.
        [inner(1.5, "square"), outer(0.5), jax.grad(outer)(0.5), outer(0.5)],
        jax.grad(lambda x: inner(x, "square")["square"])(2.0),
        jax.grad(lambda w: jax.jit(lambda x: trainable(w * x))(4.0))(2.0),
        [jax.grad(by_field)(1.0), jax.grad(scanned)(1.0)],
    ]


@written_for("0.3.15")
def mapped_function_has_the_outer_tracers():
    import jax
    import jax.numpy as jnp

    def function(x):
        ((is_differentiated, is_batched),) = kinds(x)
        return x * (1 + 2 * is_differentiated + 4 * is_batched)

    x = jnp.ones((2, 3))
    return jax.grad(lambda x: jax.pmap(function)(x).sum())(x), jax.vmap(jax.pmap(function), 1)(x)


@written_for("0.3.15")
def tracers_of_vmap_have_exactly_their_class():
    import jax
    from jax.interpreters.batching import BatchTracer

    return jax.vmap(lambda x: x + (type(x) is BatchTracer))(jax.numpy.zeros(2))
