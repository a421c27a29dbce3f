"""Names that SciPy removed."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

_OURS = "jaxcompat._legacy.old_scipy"

ENTRIES = [
    # Its `sqrt`, `log` and their like were not NumPy's: they took negative numbers.
    *moved(
        "scipy", "arccos arcsin log log10 log2 power sqrt", "1.12.0", "numpy.emath", fidelity=EXACT
    ),
    *moved(
        "scipy",
        "absolute arange argmax argmin argsort array asarray concatenate cos dot e exp eye hstack "
        "inf interp isnan linspace mean nan ndarray newaxis ones pi sin std sum vstack where zeros",
        "1.12.0",
        "numpy",
        fidelity=EXACT,
    ),
    *moved("scipy", "rand randn", "1.12.0", "numpy.random", fidelity=EXACT),
    Removed("scipy.random", "1.9.0", "numpy.random", fidelity=EXACT),
    Removed("scipy.integrate.trapz", "1.14.0", "scipy.integrate.trapezoid", fidelity=EXACT),
    Removed(
        "scipy.integrate.cumtrapz", "1.14.0", "scipy.integrate.cumulative_trapezoid", fidelity=EXACT
    ),
    *moved(
        "scipy.integrate",
        "simps",
        "1.14.0",
        _OURS,
        advice="Use `scipy.integrate.simpson`, which differs on an even number of points.",
        fidelity=EXACT,
    ),
    *moved("scipy.linalg", "tri tril triu", "1.13.0", "numpy", fidelity=EXACT),
    *moved("scipy.linalg", "kron", "1.17.0", "numpy", fidelity=EXACT),
    *moved(
        "scipy.misc",
        "central_diff_weights derivative",
        "1.15.0",
        _OURS,
        advice="Use `jax.grad`, or `scipy.differentiate`.",
        fidelity=EXACT,
    ),
    *moved(
        "scipy.signal",
        "bartlett blackman boxcar gaussian hamming hann kaiser triang tukey",
        "1.13.0",
        "scipy.signal.windows",
        fidelity=EXACT,
    ),
    Removed("scipy.signal.hanning", "1.9.0", "scipy.signal.windows.hann", fidelity=EXACT),
    *moved(
        "scipy.special",
        "lpmn lpn",
        "1.17.0",
        _OURS,
        advice="Use `scipy.special.assoc_legendre_p_all` or `legendre_p_all`.",
        fidelity=EXACT,
    ),
    *moved(
        "scipy.special",
        "sph_harm",
        "1.17.0",
        _OURS,
        advice="Use `scipy.special.sph_harm_y(n, m, phi, theta)`.",
        fidelity=EXACT,
    ),
]
