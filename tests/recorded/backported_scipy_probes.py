"""Today's `jax.scipy`, through the mirror on every supported release."""

from probe import written_for

backport = written_for("0.12.1", backport=True, rtol=2e-4, atol=1e-5)


@backport
def special_functions():
    import jax.numpy as jnp
    from jax.scipy import special

    x, signed = jnp.array([0.25, 1.5, 4.0]), jnp.array([-1.5, -0.5, 2.5])
    binary = ("beta", "boxcox", "boxcox1p", "kl_div", "rel_entr", "poch")
    one = jnp.array([1])
    return [
        {name: getattr(special, name)(x, x[::-1]) for name in binary},
        [special.gammasgn(signed), special.factorial(x), special.erfcinv(x / 3)],
        [special.softmax(x), special.log_softmax(x), special.bernoulli(4), special.boxcox(x, 0.0)],
        [special.comb(5, jnp.array([2, 6])), special.comb(3, 2, repetition=True)],
        special.sph_harm_y(2 * one, one, 0.3 * one, 0.7 * one, n_max=2),
    ]


@backport
def special_functions_and_their_slopes():
    import jax
    import jax.numpy as jnp
    from jax.scipy import special

    leading = {
        **dict.fromkeys(("dawsn", "erfcx", "fresnel", "sici", "loggamma"), ()),
        **dict.fromkeys(("gammaincinv", "gammainccinv", "owens_t"), (1.5,)),
        **dict.fromkeys(("iv", "jn", "kn", "yn"), (2,)),
        "hyp1f1": (0.5, 2.0),
        "hyp2f1": (0.5, 1.0, 2.0),
    }

    def with_slope(name, x):
        return jax.jvp(lambda v: getattr(special, name)(*leading.get(name, ()), v), (x,), (x,))

    def everything(x):
        found = {name: with_slope(name, x) for name in leading}
        return [found, with_slope("ndtri_exp", -x), with_slope("wofz", x + 0.5j)]

    return jax.jit(jax.vmap(everything))(jnp.array([0.3, 0.6]))


@backport
def matrices():
    import jax.numpy as jnp
    from jax.scipy import linalg

    v = jnp.array([2.0, -1.0, 4.0, 3.0])
    square, batch = v.reshape(2, 2), jnp.stack([v, v + 3])
    constant = ("hilbert", "invhilbert", "helmert", "pascal", "invpascal", "hadamard", "dft")
    of_vector = ("circulant", "companion", "fiedler", "fiedler_companion", "hankel")
    return [
        {name: getattr(linalg, name)(4) for name in constant},
        {name: getattr(linalg, name)(batch) for name in of_vector},
        [linalg.hankel(v, v[1:]), linalg.leslie(batch, v[1:]), linalg.pascal(3, "lower")],
        [linalg.convolution_matrix(v, 3, mode) for mode in ("full", "same", "valid")],
        [linalg.qr_multiply(square, square.T), linalg.solve_sylvester(square, square.T, square)],
    ]


@backport
def distributions():
    import jax
    import jax.numpy as jnp
    from jax.scipy import integrate, stats

    tails = "cdf logcdf logsf ppf sf"
    functions = {
        ("beta", 2.0, 3.0): "logsf",
        ("cauchy",): "logsf",
        ("chi2", 3.0): "logsf",
        ("gamma", 2.0): "logsf",
        ("norm",): "logsf",
        ("uniform",): "cdf ppf",
        ("expon",): "cdf logcdf logsf sf",  # JAX's own first `ppf` misplaced `loc` and `scale`.
        ("pareto", 2.0): tails,
        ("gumbel_l",): f"{tails} pdf logpdf",
        ("gumbel_r",): f"{tails} pdf logpdf",
    }

    def everything(x):
        return {
            f"{name}.{each}": getattr(getattr(stats, name), each)(x, *shape, loc=0.25, scale=0.5)
            for (name, *shape), names in functions.items()
            for each in names.split()
        }

    x = jnp.array([0.3, 0.6, 0.7])
    return [
        jax.jit(everything)(x),
        [stats.pareto.cdf(x + 1, 2.0), stats.expon.cdf(-x), stats.expon.ppf(x + 0.5)],
        [stats.binom.pmf(jnp.array([0, 2, 9]), 5, 0.3), stats.wrapcauchy.pdf(x, 0.5)],
        [stats.sem(x), stats.sem(x.at[0].set(jnp.nan), nan_policy="omit"), integrate.trapezoid(x)],
    ]


@written_for("0.12.2", backport=True, rtol=2e-4)
def beta_quantiles_and_small_cosines():
    import jax
    import jax.numpy as jnp
    from jax.scipy import special

    x = jnp.array([1e-3, 0.3, 0.9])
    return [jax.jvp(lambda v: special.betaincinv(2.0, 3.5, v), (x,), (x,)), special.cosm1(x)]


@written_for("0.12.2", backport=True)
def logarithms_of_the_newer_densities():
    import jax.numpy as jnp
    from jax.scipy import stats

    x = jnp.array([0.0, 2.0, 9.0])
    return stats.binom.logpmf(x, 5, 0.3), stats.wrapcauchy.logpdf(x, 0.5)
