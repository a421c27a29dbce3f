"""Each changed result and call form, on an input for which the change matters."""

from probe import written_for


@written_for("0.2.20")
def complex_spirals_and_sorting():
    import jax.numpy as jnp
    from jax.scipy.special import logsumexp

    z = jnp.array([[3 + 1j, 1j], [-1j, 2.0]])
    return jnp.geomspace(-1 + 1j, 1 - 2j, 3), jnp.sort_complex(z), logsumexp(z, return_sign=True)


@written_for("0.2.20")
def factors_and_their_containers():
    import jax
    import jax.numpy as jnp
    from jax.scipy import linalg

    a = jnp.array([[4.0, 1.0], [1.0, 3.0]])
    return (
        type(jax.lax.linalg.lu(a)).__name__,
        linalg.qr(a, mode="r"),
        jax.grad(lambda a: linalg.cho_factor(a)[0].sum())(a),
        jnp.linalg.solve(jnp.stack([a, 2 * a, 3 * a]), jnp.ones((3, 2))),
    )


@written_for("0.2.20")
def a_single_row_was_one_variable():
    import jax.numpy as jnp

    row = jnp.array([[1.0, 2.0, 4.0]])
    return jnp.cov(row, rowvar=False), jnp.corrcoef(row, rowvar=False), jnp.empty(3)


@written_for("0.2.20")
def integers_kept_or_lost_their_dtype():
    import jax.numpy as jnp
    from jax.flatten_util import ravel_pytree

    n, half = jnp.array([1, 2, 3]), jnp.float16(1)
    return [
        jnp.histogram_bin_edges(n, n),
        jnp.histogram(n, 2),
        jnp.ldexp(n.astype("int8"), n),
        jnp.linalg.matrix_power(n[:2] * n[:2, None], 2),
        jnp.polyval(n, n),
        str(jnp.promote_types("uint32", "int8")),
        ravel_pytree([n])[1](jnp.full(3, 1.5)),
        jnp.linspace(half, 2 * half, 3),
        jnp.divmod(7.0, 2.0)[0] * half,
        jnp.allclose(n * 1_000_000, n * 1_000_000 + 1),
        jnp.packbits(n - 2),
    ]


@written_for("0.3.1")
def a_wide_q_widened_the_quantile():
    import jax.numpy as jnp

    return jnp.quantile(jnp.arange(4, dtype="float16"), jnp.array([0.5]))


@written_for("0.2.20")
def slopes_at_corners():
    import jax
    import jax.numpy as jnp

    corners = jnp.array([-3.0, 0.0, 3.0])
    functions = jax.nn.hard_sigmoid, jax.nn.hard_silu, jnp.vander
    return [jax.grad(lambda x, f=f: f(x).sum())(corners) for f in functions]


@written_for("0.2.20")
def mass_between_the_integers():
    import jax.numpy as jnp
    from jax.scipy import stats

    k = jnp.array([0.5, 1.0, 1.5])
    return [
        stats.bernoulli.pmf(k, 0.3),
        stats.betabinom.logpmf(k, 4, 1.0, 2.0),
        stats.geom.logpmf(k, 0.3),
        stats.geom.pmf(k, 0.3),
        stats.poisson.pmf(k, 2.0),
    ]


@written_for("0.4.30")
def a_multinomial_batch_added_up_as_a_whole():
    import jax.numpy as jnp
    from jax.scipy.stats import multinomial

    counts, p = jnp.array([[1, 2], [3, 0]]), jnp.array([0.25, 0.75])
    return [f(counts, n, p) for f in (multinomial.logpmf, multinomial.pmf) for n in (3, 6)]


@written_for("0.2.20")
def linspace_rounded_each_step():
    import jax.numpy as jnp

    points, step = jnp.linspace(-5.0, 5.0, 50, endpoint=False, retstep=True)
    whole = [jnp.linspace(first, 6, 42 - first, False, dtype=int) for first in (0, -7)]
    return (
        points.astype(int),
        step,
        whole,
        jnp.linspace(0, 100, 101, dtype=int),
        jnp.linspace(2, 3, 1),
    )


@written_for("0.4.30")
def more_mass_between_the_integers():
    import jax.numpy as jnp
    from jax.scipy.stats import binom, nbinom

    k = jnp.array([0.5, 1.0, 1.5])
    return [f(k, 4, 0.3) for f in (binom.logpmf, binom.pmf, nbinom.logpmf, nbinom.pmf)]


@written_for("0.3.15")
def softmax_of_what_is_left_out():
    import jax
    import jax.numpy as jnp

    return jax.nn.softmax(jnp.arange(3.0), where=jnp.array([True, False, True]), initial=0.0)


@written_for("0.4.30")
def poles_ranks_and_shapes():
    import jax.numpy as jnp
    from jax.scipy import linalg, special, stats

    x, grid = jnp.array([-2.0, -0.5, 3.0]), jnp.array([[1, 2], [1, 2], [0, 1]])
    return [
        special.gamma(x),
        special.gammasgn(x),
        stats.rankdata(x.at[0].set(jnp.nan)),
        linalg.toeplitz(grid[1:]),
        jnp.unique(grid, return_inverse=True, axis=0),
    ]


@written_for("0.2.20", needs="0.4.24")
def every_nan_was_unique_and_reversing_gave_numpy():
    import jax.numpy as jnp

    x = jnp.array([1.0, jnp.nan, jnp.nan])
    return jnp.unique(x), [type(each).__name__ for each in reversed(x)]


@written_for("0.2.20", rtol=1e-4)
def gamma_streams_with_small_shapes():
    import jax.numpy as jnp
    from jax import random

    key = random.PRNGKey(3)
    return [
        random.beta(key, 0.3, 0.6, (3,)),
        random.dirichlet(key, jnp.array([0.2, 0.5, 2.0])),
        random.t(key, 1.0, (3,)),
    ]


@written_for("0.4.13", rtol=1e-4)
def streams_built_on_small_gamma_shapes():
    from jax import random

    key = random.PRNGKey(3)
    return random.generalized_normal(key, 3.0, (4,)), random.t(key, 1.0, (3,))


# XLA now rounds the steps of a half-precision logarithm differently.
@written_for("0.2.20", rtol=2e-3, atol=3e-3)
def samplers_in_half_precision():
    import jax.numpy as jnp
    import numpy as np
    from jax import nn, random

    key = random.PRNGKey(3)
    return [
        random.logistic(key, (4,), "float16"),
        nn.initializers.uniform(np.float32(2))(key, (3,), "float16"),
        random.choice(key, 4, (8,), p=jnp.full(4, 0.25, "float16")),
    ]


@written_for("0.4.30", rtol=2e-3)
def wide_parameters_widened_the_draws():
    import jax.numpy as jnp
    from jax import random

    key, one = random.PRNGKey(3), jnp.float32(1)
    return [
        random.lognormal(key, one, (3,), "float16"),
        random.triangular(key, one, 2 * one, 4 * one, (3,), "float16"),
    ]


@written_for("0.4.30")
def bernoulli_in_64_bits():
    import jax

    jax.config.update("jax_enable_x64", True)
    try:
        return jax.random.bernoulli(jax.random.PRNGKey(3), shape=(16,))
    finally:
        jax.config.update("jax_enable_x64", False)


@written_for("0.2.20")
def arrays_where_integers_are_due():
    import jax.numpy as jnp
    from jax import lax

    x = jnp.array([1.26, 2.0, 3.0])
    return [
        lax.dynamic_update_slice(x, jnp.zeros(1), [jnp.array([1])]),
        jnp.round(x, jnp.array(1)),
    ]


@written_for("0.4.13")
def an_array_for_an_axis():
    import jax.numpy as jnp

    return jnp.cumsum(jnp.ones((2, 2)), axis=jnp.array(1))


@written_for("0.4.13")
def jit_took_shardings_by_position():
    import jax

    return jax.jit(lambda x, n: x * len(range(n)), None, None, 1)(2.0, 3)


@written_for("0.2.20")
def sparse_operations_took_buffers():
    import jax.numpy as jnp
    from jax.experimental import sparse

    m, shape = jnp.array([[0.0, 2.0, 0.0], [3.0, 0.0, 4.0]]), (2, 3)
    coo, csr = sparse.coo_fromdense(m, nse=3), sparse.csr_fromdense(m, nse=3)
    bcoo, dimensions = sparse.bcoo_fromdense(m), (((1,), (0,)), ((), ()))
    transposed = sparse.bcoo_transpose(*bcoo, permutation=(1, 0), shape=shape)
    *summed, summed_shape = sparse.bcoo_reduce_sum(*bcoo, shape=shape, axes=(0,))
    return [
        sparse.coo_todense(*coo, shape=shape),
        sparse.coo_matvec(*coo, m[0], shape=shape),
        sparse.coo_matmat(*coo, m.T, shape=shape),
        sparse.csr_todense(*csr, shape=shape),
        sparse.csr_matmat(*csr, m.T, shape=shape),
        sparse.bcoo_dot_general(*bcoo, m.T, dimension_numbers=dimensions, lhs_shape=shape),
        sparse.bcoo_todense(*transposed, shape=(3, 2)),
        sparse.bcoo_todense(*summed, shape=summed_shape),
    ]


@written_for("0.4.13")
def dimension_numbers_printed_three_fields():
    from jax import lax

    kinds = lax.GatherDimensionNumbers, lax.ScatterDimensionNumbers
    return [repr(kind((1,), (), (0,))) for kind in kinds]


@written_for("0.4.30")
def a_batch_of_vectors_to_solve_for():
    import warnings

    import jax.numpy as jnp

    a = jnp.arange(1.0, 4.0)[:, None, None] * jnp.array([[4.0, 1.0], [1.0, 3.0]])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return jnp.linalg.solve(a, jnp.ones((3, 2)))


@written_for("0.4.13")
def a_permutation_that_is_no_list():
    import jax
    import jax.numpy as jnp

    def rotated(x):
        return jax.lax.ppermute(x, "i", zip(range(3), (1, 2, 0)))

    return jax.pmap(rotated, "i")(jnp.arange(3.0))


@written_for("0.4.30")
def numpy_listed_no_ufunc_of_vectors():
    import numpy as np

    return [name in dir(np) for name in ("matmul", "matvec", "vecmat")]
