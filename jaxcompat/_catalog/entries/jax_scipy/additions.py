"""What was added to `jax.scipy` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Backport, NewForm
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    NewForm(
        "jax.scipy.special.logsumexp",
        "0.4.27",
        handler="jaxcompat._backports.numpy_arguments.logsumexp",
        summary="`where` was added.",
        signs=(Passed("where"),),
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.special",
        {
            "0.4.15": "bernoulli kl_div rel_entr",
            "0.4.21": "beta poch",
            "0.4.22": "factorial",
            "0.4.27": "gammasgn",
            "0.4.31": "log_softmax softmax",
            "0.5.0": "sph_harm_y",
            "0.10.2": "boxcox boxcox1p comb",
            "0.12.0": "erfcinv",
        },
        to="jaxcompat._backports.special",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.special",
        {
            "0.4.21": "hyp1f1",
            "0.4.32": "fresnel",
            "0.6.1": "hyp2f1",
            "0.8.0": "sici",
            "0.10.0": "loggamma",
            "0.10.1": "erfcx owens_t",
            "0.10.2": "dawsn wofz",
            "0.12.1": "gammainccinv gammaincinv iv jn kn ndtri_exp yn",
            "0.12.2": "betaincinv",
        },
        to="jaxcompat._backports.special_on_host",
        fidelity=APPROXIMATE,
        difference=(
            "SciPy computes it on the host. Arguments go by position, and only the "
            "last can be differentiated."
        ),
    ),
    *added(
        "jax.scipy.linalg",
        {
            "0.4.26": "hilbert",
            "0.6.0": "pascal",
            "0.9.2": "hankel",
            "0.10.0": "qr_multiply",
            "0.10.1": "circulant companion dft fiedler hadamard helmert leslie",
            "0.10.2": "convolution_matrix fiedler_companion invhilbert invpascal",
        },
        to="jaxcompat._backports.matrices",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.linalg",
        {"0.8.0": "solve_sylvester"},
        to="jaxcompat._backports.matrices",
        fidelity=APPROXIMATE,
        difference=(
            "It solves one dense system, which suits small matrices only, and ignores "
            "`method` and `tol`."
        ),
    ),
    *added(
        "jax.scipy.stats.beta",
        {"0.4.15": "logsf"},
        to="jaxcompat._backports.distributions.beta",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats.cauchy",
        {"0.4.15": "logsf"},
        to="jaxcompat._backports.distributions.cauchy",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats.chi2",
        {"0.4.15": "logsf"},
        to="jaxcompat._backports.distributions.chi2",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats.expon",
        {"0.5.1": "cdf logcdf logsf ppf sf"},
        to="jaxcompat._backports.distributions.expon",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats.gamma",
        {"0.4.15": "logsf"},
        to="jaxcompat._backports.distributions.gamma",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats.norm",
        {"0.4.15": "logsf"},
        to="jaxcompat._backports.distributions.norm",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats.pareto",
        {"0.8.1": "cdf logcdf logsf ppf sf"},
        to="jaxcompat._backports.distributions.pareto",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats.uniform",
        {"0.4.24": "cdf ppf"},
        to="jaxcompat._backports.distributions.uniform",
        fidelity=EXACT,
    ),
    *added(
        "jax.scipy.stats",
        {"0.4.24": "sem"},
        to="jaxcompat._backports.distributions",
        fidelity=EXACT,
    ),
    Backport("jax.scipy.stats.binom", "0.4.14", module=True, fidelity=EXACT),
    *added(
        "jax.scipy.stats.binom",
        {"0.4.14": "logpmf pmf"},
        to="jaxcompat._backports.distributions.binom",
        fidelity=EXACT,
    ),
    Backport("jax.scipy.stats.wrapcauchy", "0.4.19", module=True, fidelity=EXACT),
    *added(
        "jax.scipy.stats.wrapcauchy",
        {"0.4.19": "logpdf pdf"},
        to="jaxcompat._backports.distributions.wrapcauchy",
        fidelity=EXACT,
    ),
    Backport("jax.scipy.stats.gumbel_l", "0.7.0", module=True, fidelity=EXACT),
    *added(
        "jax.scipy.stats.gumbel_l",
        {"0.7.0": "cdf logcdf logpdf logsf pdf ppf sf"},
        to="jaxcompat._backports.distributions.gumbel_l",
        fidelity=EXACT,
    ),
    Backport("jax.scipy.stats.gumbel_r", "0.7.0", module=True, fidelity=EXACT),
    *added(
        "jax.scipy.stats.gumbel_r",
        {"0.7.0": "cdf logcdf logpdf logsf pdf ppf sf"},
        to="jaxcompat._backports.distributions.gumbel_r",
        fidelity=EXACT,
    ),
    Backport("jax.scipy.integrate", "0.4.15", module=True, fidelity=EXACT),
    Backport(
        "jax.scipy.integrate.trapezoid",
        "0.4.15",
        "jaxcompat._backports.array_api.trapezoid",
        fidelity=EXACT,
    ),
    *added_only(
        "jax.scipy.stats.poisson",
        {"0.8.2": "entropy"},
        why="It is part of the machinery of that release.",
    ),
    *added(
        "jax.scipy.special", {"0.12.2": "cosm1"}, to="jaxcompat._backports.special", fidelity=EXACT
    ),
    *added_only(
        "jax.scipy.stats.truncnorm",
        {"0.12.2": "isf ppf"},
        why="Its tails need the algorithms of that release.",
    ),
]
