"""Corners of the numerical functions: odd operands, empty arrays and rounding."""

from probe import written_for


@written_for("0.2.20")
def integer_array_repeats_a_sequence():
    import jax.numpy as jnp

    count = jnp.prod(jnp.array([1, 2]))
    return [0.5] * count, count * (1, 2), count * count, 3 * count


@written_for("0.2.20")
def sorting_by_sign_bits():
    import jax
    import jax.numpy as jnp
    import numpy as np

    x = jnp.asarray(np.array([0.0, -0.0, -np.nan, 1.0, np.nan, -2.0, -3.0], "float32"))
    weighted = jax.grad(lambda x: jnp.sort(x) @ jnp.arange(3.0))(jnp.array([2.0, 3.0, 1.0]))
    grid = jnp.array([[3.0, -1.0], [-2.0, 4.0]])
    along = [jnp.sort(grid, axis) for axis in (0, -1, None)]
    return jnp.argsort(x), jnp.signbit(jnp.sort(x)), weighted, along


@written_for("0.2.20")
def gradients_of_updates_outside_the_array():
    import jax
    import jax.numpy as jnp

    zeros, places, weights = jnp.zeros(3), jnp.array([1, 7]), jnp.array([1.0, 2.0, 3.0])
    updates = [
        lambda u: zeros.at[places].add(u),
        lambda u: jax.ops.index_add(zeros, places, u),
        lambda u: jax.ops.segment_sum(u, places, 3),
        lambda u: jax.ops.segment_sum(u, -places, 3),
    ]
    return [jax.value_and_grad(lambda u, f=f: f(u) @ weights)(jnp.ones(2)) for f in updates]


@written_for("0.4.13")
def complex_numbers_as_magnitudes():
    import jax.numpy as jnp

    return jnp.fabs(jnp.array([3 + 4j])), jnp.hypot(jnp.array([3 + 4j]), 12)


@written_for("0.4.13")
def view_without_a_dtype():
    import jax
    import jax.numpy as jnp

    bits = jnp.array([0x3F800000])
    return bits.view(), jax.jit(lambda x: x.view())(bits), bits.view("uint32")


@written_for("0.4.30")
def complex_range():
    import jax.numpy as jnp

    return jnp.arange(0j, 3 + 3j, 1)


@written_for("0.4.30")
def array_as_a_dtype():
    import jax.numpy as jnp

    like = jnp.ones(1, "int8")
    return jnp.zeros(2, like), jnp.array([1.5]).astype(like)


@written_for("0.4.13")
def statistics_of_nothing():
    import jax.numpy as jnp
    from jax.scipy import stats

    empty = jnp.zeros((2, 0))
    covariances = jnp.cov(empty), jnp.cov(empty[0]), jnp.cov(empty, bias=True)
    return covariances, stats.mode(empty.T), stats.mode(jnp.zeros(0, int)), stats.mode(jnp.ones(2))


@written_for("0.4.13")
def ldexp_had_no_gradient():
    import jax
    import jax.numpy as jnp

    return jax.value_and_grad(lambda x: jnp.ldexp(x, 3) + x)(1.5)


@written_for("0.4.13")
def each_mapped_key_draws_its_own_bits():
    import jax
    import jax.numpy as jnp

    keys = jnp.arange(8, dtype="uint32").reshape(4, 2)
    return jax.vmap(lambda key: jax.lax.rng_bit_generator(key, (2,)), 1)(keys)


@written_for("0.4.38", rtol=0, atol=0)
def ranges_are_rounded_by_numpy():
    import jax.numpy as jnp

    return (
        jnp.arange(1, 1.3, 0.1),
        jnp.arange(0, 1, 0.1, dtype="bfloat16"),
        jnp.arange(0.1, 9),
        jnp.arange(0.5, 4, 1.5, dtype=int),
        jnp.arange(jnp.float32(3), step=0.7),
        jnp.arange(1, 9, 3),
    )


@written_for("0.4.38")
def ranks_are_integers():
    import jax.numpy as jnp
    from jax.scipy.stats import rankdata

    methods = "average", "min", "max", "dense", "ordinal"
    return [rankdata(jnp.array([3.0, 1.0, 1.0]), method) for method in methods]


@written_for("0.4.38", atol=1e-5)
def cosine_transforms_cover_every_axis():
    import jax.numpy as jnp
    from jax.scipy import fft

    x = jnp.arange(6.0).reshape(2, 3)
    return fft.dctn(x, s=[3]), fft.idctn(x, 2, [1], norm="ortho"), fft.dctn(x, s=[2], axes=[1])


@written_for("0.6.2", rtol=1e-12, atol=0)
def numpy_primals_stay_double():
    import jax
    import numpy as np

    seen = []
    watched = jax.custom_vjp(lambda x: x)
    watched.defvjp(lambda x: (seen.append(x) or x, None), lambda _, g: (g,))
    value, gradient = jax.value_and_grad(lambda x: x)(np.float64(0.1))
    _, passed = jax.grad(lambda x: (watched(x).sum(), x), has_aux=True)(np.array([0.1]))
    return value, gradient, passed, seen, jax.grad(lambda x: x @ x)(np.array([0.5]))


@written_for("0.4.13")
def scalar_condition_with_named_choices():
    import jax.numpy as jnp

    return jnp.where(True, x=0, y=1), jnp.where(jnp.array(False), x=0.0, y=1.0), jnp.where(True)


@written_for("0.3.15")
def logaddexp_with_named_operands():
    import jax.numpy as jnp

    return jnp.logaddexp(x1=1.0, x2=2.0), jnp.logaddexp2(1.0, x2=2.0)


@written_for("0.4.13", rtol=2e-4)
def zeta_below_one_and_far_above():
    import jax
    import jax.numpy as jnp
    from jax.scipy.special import zeta

    x = jnp.array([0.5, -0.5, 1.0, 2.0, 30.0, 1e5, 1e19])
    slopes = jax.grad(zeta, (0, 1))
    return zeta(x, 1.0), zeta(x, q=2.5), zeta(2, 3), slopes(0.5, 2.0), slopes(3.0, 2.0)


@written_for("0.4.13")
def conjugate_gradients_on_any_symmetric_system():
    from collections import namedtuple

    import jax
    import jax.numpy as jnp
    from jax.scipy.sparse.linalg import cg

    indefinite, b = jnp.array([[2.0, 1, 0], [1, -3, 1], [0, 1, 4]]), jnp.array([1.0, 2, 3])
    positive, hermitian = indefinite @ indefinite, jnp.array([[-2, 1j], [-1j, -3]])

    class Field(namedtuple("Field", "values")):
        def __ne__(self, other):
            return jnp.not_equal(self.values, other.values)

    on_a_grid = cg(lambda field: Field(-4 * field.values), Field(b), Field(b))[0]
    by_name = cg(lambda x: {"u": -2 * x["u"], "v": -x["v"]}, {"u": b, "v": 1.0})[0]
    return [
        (cg(indefinite, b)[0], cg(-positive, b, M=lambda x: x / 2)[0], by_name["u"], by_name["v"]),
        (cg(hermitian, jnp.array([1 + 1j, 2]))[0], on_a_grid.values),
        jax.grad(lambda b: cg(positive, b, x0=jnp.ones(3), maxiter=1)[0].sum())(b),
    ]


@written_for("0.4.13")
def gradients_of_solves_that_stop_early():
    import jax
    import jax.numpy as jnp
    from jax.scipy.sparse.linalg import bicgstab, gmres

    a, b = jnp.array([[2.0, 1, 0], [1, -3, 1], [0, 1, 4]]), jnp.array([1.0, 2, 3])
    return [
        jax.value_and_grad(lambda b: bicgstab(a, b, jnp.ones(3), maxiter=1)[0].sum())(b),
        jax.value_and_grad(lambda b: gmres(a, b, restart=1, tol=0.2)[0].sum())(b),
    ]


@written_for("0.4.30")
def likelihood_of_counts_is_differentiated():
    import jax
    import jax.numpy as jnp
    from jax.scipy.special import xlog1py, xlogy

    def likelihood(p):
        return (xlogy(jnp.array([6, 0]), p) + xlog1py(3, -p)).sum()

    return jax.grad(likelihood)(0.5), jax.jit(jax.hessian(likelihood))(0.25)


@written_for("0.4.30")
def doubles_are_compared_after_their_context():
    import jax.numpy as jnp
    from jax.experimental import enable_x64

    with enable_x64():
        thirds = jnp.arange(2.0) / 3
    return jnp.isclose(thirds, 0.3333333), jnp.allclose(thirds, thirds, 1e-3)
