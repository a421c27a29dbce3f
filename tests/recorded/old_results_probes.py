"""Values, dtypes, containers and gradients that earlier releases gave."""

from probe import written_for


@written_for("0.2.20")
def take_counted_from_the_end_and_then_clamped():
    import jax
    import jax.numpy as jnp

    x, places = jnp.arange(1.0, 4.0), jnp.array([-9, -1, 1, 7])

    @jax.jit
    def taken(x):
        return jnp.take(x, places), x.take(places), jnp.take_along_axis(x, places, 0)

    return taken(x), jax.jit(jax.grad(lambda x: sum(taken(x)).sum()))(x)


@written_for("0.3.15")
def take_filled_from_then_on():
    import jax.numpy as jnp

    return jnp.take(jnp.arange(3.0), jnp.array([-1, 7]))


@written_for("0.2.20")
def copies_pickles_and_iteration_gave_numpy():
    import copy
    import pickle

    import jax.numpy as jnp
    import numpy as np

    x = jnp.arange(3.0)
    copies = [x.copy(), copy.copy(x), copy.deepcopy({"x": x})["x"], pickle.loads(pickle.dumps(x))]
    names = {0.0: "a", 1.0: "b", 2.0: "c"}
    return [type(each) is np.ndarray for each in copies], copies, [names[each] for each in x]


@written_for("0.2.20")
def numpy_arrays_were_instances_of_ndarray():
    import jax.numpy as jnp
    import numpy as np

    return [isinstance(each, jnp.ndarray) for each in (np.ones(2), jnp.ones(2), 1.0, [1])]


@written_for("0.2.20")
def python_integers_widened_half_precision():
    import jax
    import jax.numpy as jnp

    def scaled(x, n):
        return x / jnp.sqrt(3), x * (n / 2), x * jnp.sqrt(3.0), x * jnp.log2(3.0)

    return [str(each.dtype) for each in jax.eval_shape(scaled, jnp.ones(2, "bfloat16"), 3)]


@written_for("0.2.20")
def narrow_integers_gave_float64():
    import jax
    import jax.numpy as jnp
    import numpy as np

    def results(m):
        return jnp.sqrt(m), m / 2, m.mean(), jnp.linalg.inv(m), jnp.searchsorted(m[0], 1)

    jax.config.update("jax_enable_x64", True)
    try:
        return [str(each.dtype) for each in jax.eval_shape(results, np.eye(2, dtype="int32"))]
    finally:
        jax.config.update("jax_enable_x64", False)


@written_for("0.2.20")
def slopes_at_zero():
    import jax
    import jax.numpy as jnp
    from jax.scipy.special import entr, xlogy

    functions = [
        jax.nn.relu6,
        entr,
        lambda x: xlogy(x, 2.0),
        lambda x: (x ** jnp.arange(3.0)).sum(),
    ]
    return jax.jit(lambda x: [jax.grad(function)(x) for function in functions])(0.0)


@written_for("0.3.15")
def masked_softmax_followed_its_formula():
    import jax
    import numpy as np

    x, where = np.arange(3, dtype="float32"), np.array([True, False, True])
    return jax.jit(lambda x: jax.nn.log_softmax(x, where=where, initial=0))(x)


@written_for("0.4.13")
def callbacks_received_numpy():
    import jax
    import numpy as np
    from jax.experimental import io_callback

    seen = []

    def note(tree):
        seen.append(type(tree["x"]) is np.ndarray)
        return tree["x"]

    @jax.jit
    def f(x):
        jax.debug.callback(note, {"x": x})
        return jax.pure_callback(note, x, {"x": x}) + io_callback(note, x, {"x": x})

    result = f(np.ones(2, "float32")).block_until_ready()
    jax.effects_barrier()
    return seen, result


@written_for("0.4.13")
def solve_took_a_batch_of_vectors():
    import jax.numpy as jnp
    import numpy as np
    from jax.scipy import linalg

    a, b = np.array([[[2, 0], [0, 4]], [[1, 1], [0, 1]]], "float32"), np.eye(2, dtype="float32") + 1
    return jnp.linalg.solve(a, b), linalg.solve(a, b)


@written_for("0.4.13")
def numpy_one_conventions():
    import jax
    import jax.numpy as jnp
    import numpy as np

    z, counts = np.array([-1 + 2j, 3j], "complex64"), np.array([[10**6, 1]], "int32")
    traced = jax.jit(
        lambda z, n: (jnp.sign(z), z.astype(bool), jnp.floor(n), jnp.isclose(n, n + 1))
    )
    return traced(z, counts), jnp.isscalar(jnp.ones(()))


@written_for("0.4.13")
def inverse_of_unique_was_flat():
    import jax
    import jax.numpy as jnp

    return jax.jit(lambda a: jnp.unique(a, return_inverse=True, size=2))(jnp.eye(2))


@written_for("0.4.13")
def probabilities_outside_the_support():
    import jax
    from jax.scipy import stats

    return jax.jit(lambda k: (stats.poisson.logpmf(k, 2.0), stats.norm.ppf(k)))(1.5)


@written_for("0.10.2")
def several_arrays_came_as_a_list():
    import jax.numpy as jnp

    x = jnp.ones(2)
    results = jnp.broadcast_arrays(x, x), jnp.meshgrid(x, x), jnp.atleast_1d(x, x)
    return [type(each).__name__ for each in results]


@written_for("0.4.30")
def infinite_stand_ins_for_nan_and_several_bases():
    import jax.numpy as jnp

    x = jnp.array([jnp.nan, jnp.inf, -jnp.inf, 1.0])
    filled = jnp.nan_to_num(x, nan=-jnp.inf), jnp.nan_to_num(x, nan=jnp.inf, posinf=7.0)
    filled += (jnp.nan_to_num(x, posinf=-jnp.inf),)
    return filled, jnp.logspace(0, 2, 3, base=jnp.array([2.0, 3.0, 4.0]))


@written_for("0.11.2")
def the_most_precise_gumbel_drew_from_one_stream():
    import jax
    import jax.numpy as jnp

    choices = jax.random.categorical(jax.random.PRNGKey(1), jnp.zeros((9, 5)), mode="highest")
    return jax.random.gumbel(jax.random.key(0), (3,), mode="highest"), choices


@written_for("0.10.2")
def soft_labels_and_masked_nans():
    import jax
    from jax.scipy import special, stats

    return jax.jit(lambda k, y: (stats.bernoulli.logpmf(k, 0.3), special.xlogy(0.0, y)))(
        0.25, float("nan")
    )


@written_for("0.10.2")
def gradients_of_cholesky_and_hypot():
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax.scipy import linalg

    def total(a):
        return linalg.cholesky(a).sum() + jnp.hypot(a[0, 0] - 4, 0.0)

    return jax.jit(jax.grad(total))(np.array([[4, 1], [1, 3]], "float32"))


@written_for("0.4.13")
def untouched_carries_came_back_as_arrays():
    import jax
    import numpy as np
    from jax import lax

    carry, _ = lax.scan(lambda carry, x: (carry, x), (1.0, np.ones(2, "float32")), np.ones(2))
    return [isinstance(each, jax.Array) for each in carry]


@written_for("0.2.20")
def a_range_with_a_start_is_known_under_jit():
    import jax
    import jax.numpy as jnp
    import numpy as np

    return jax.jit(lambda x: x * np.cumprod(np.asarray(jnp.arange(3, 0, -1))))(1.0)
