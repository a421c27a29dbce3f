"""Random numbers that earlier releases gave for a key."""

from probe import written_for


@written_for("0.4.38")
def keys_and_draws_before_partitionable_threefry():
    from jax import nn, random

    first, second = random.split(random.PRNGKey(42))
    return first, random.normal(second, (3,)), nn.initializers.he_uniform()(first, (2, 3))


@written_for("0.4.13", rtol=1e-4)
def gamma_with_small_shapes_and_its_gradient():
    import jax
    import numpy as np
    from jax import random

    key, a = random.PRNGKey(7), np.array([0.3, 0.9, 2.5], "float32")
    return jax.jit(jax.value_and_grad(lambda a: (random.gamma(key, a) * a[::-1]).sum()))(a)


@written_for("0.4.13", rtol=1e-4)
def samplers_built_on_gamma():
    import numpy as np
    from jax import random

    key, a = random.PRNGKey(7), np.array([0.3, 0.9, 2.5], "float32")
    return (
        random.loggamma(key, a),
        random.beta(key, a, 0.5),
        random.dirichlet(key, a),
        random.chisquare(key, a),
        random.f(key, a, 1.5),
    )


@written_for("0.3.15", rtol=1e-4)
def t_shared_a_key_and_ball_used_gamma():
    from jax import random

    key = random.PRNGKey(7)
    return random.t(key, 1.0, (3,)), random.ball(key, 3)


@written_for("0.3.15", rtol=1e-2)
def bfloat16_took_sixteen_bits():
    import jax
    import jax.numpy as jnp
    from jax import nn, random

    keys = random.split(random.PRNGKey(7))
    mapped = jax.jit(jax.vmap(lambda key: random.uniform(key, (3,), jnp.bfloat16)))
    return mapped(keys), nn.initializers.uniform(1.0)(keys[0], (3,), "bfloat16")


@written_for("0.3.15")
def categorical_kept_a_batch_of_one():
    import numpy as np
    from jax import random

    return random.categorical(random.PRNGKey(7), np.zeros((1, 4), "float32"), shape=(5, 3))


@written_for("0.6.2")
def narrow_integers_were_drawn_in_their_own_width():
    from jax import random

    key = random.PRNGKey(7)
    return random.randint(key, (6,), -5, 100, "int8"), random.randint(key, (6,), 3, 999, "uint16")


@written_for("0.6.2")
def poisson_kept_the_last_accepted_proposal():
    import numpy as np
    from jax import random

    return random.poisson(random.PRNGKey(7), np.linspace(2, 60, 16, dtype="float32"))


@written_for("0.6.2")
def multinomial_shape_had_the_outcome_axis():
    import numpy as np
    from jax import random

    return random.multinomial(random.PRNGKey(7), 9, np.full(3, 1 / 3, "float32"), shape=(2, 3))


@written_for("0.4.13")
def draws_that_jax_makes_for_the_program():
    import jax
    import jax.numpy as jnp
    from jax.experimental import sparse

    key = jax.random.PRNGKey(3)

    @jax.custom_vjp
    def noisy(x):
        return x

    noisy.defvjp(lambda x: (x, None), lambda _, g: (g * jax.random.uniform(key, (3,)),))
    return [
        jax.scipy.stats.gaussian_kde(jnp.arange(5.0)).resample(key, (3,)),
        sparse.random_bcoo(key, (3, 3), nse=2).todense(),
        jax.jit(jax.grad(lambda x: jax.jit(noisy)(x).sum()))(jnp.ones(3)),
    ]


@written_for("0.4.13")
def draws_that_an_interpreter_binds_again():
    import jax

    key = jax.random.PRNGKey(3)
    jaxpr = jax.make_jaxpr(lambda key: jax.random.split(key, 3))(key).jaxpr
    values = {jaxpr.invars[0]: key}
    for eqn in jaxpr.eqns:
        values[eqn.outvars[0]] = eqn.primitive.bind(*map(values.get, eqn.invars), **eqn.params)
    return values[jaxpr.outvars[0]]
