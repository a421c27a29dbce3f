"""Names that SciPy removed."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_OURS = "jaxcompat._legacy.old_scipy"
_WAVELETS = "Use the package PyWavelets."

ENTRIES = [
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
    *moved(
        "scipy.integrate",
        "AccuracyWarning quadrature",
        "1.15.0",
        f"{_OURS}.integrate",
        advice="Use `scipy.integrate.quad`.",
        fidelity=EXACT,
    ),
    *moved(
        "scipy.integrate",
        "romberg",
        "1.15.0",
        f"{_OURS}.integrate",
        advice="Use `scipy.integrate.quad`.",
        fidelity=APPROXIMATE,
        difference="It calls the function twice as often, and `show` prints no table.",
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
        "barthann bartlett blackman blackmanharris bohman boxcar chebwin cosine exponential "
        "flattop gaussian general_gaussian hamming hann kaiser nuttall parzen triang tukey",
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
    *(
        Removed(f"scipy.{old}", release, f"scipy.{new}", fidelity=EXACT)
        for old, release, new in [
            ("signal.windows.hanning", "1.9.0", "signal.windows.hann"),
            ("spatial.distance.matching", "1.9.0", "spatial.distance.hamming"),
            ("special.btdtr", "1.15.0", "special.betainc"),
            ("special.btdtri", "1.15.0", "special.betaincinv"),
            ("stats.gilbrat", "1.11.0", "stats.gibrat"),
            ("stats.trapz", "1.16.0", "stats.trapezoid"),
        ]
    ),
    *(
        Removed(f"scipy.{path}", release, f"{_OURS}.{home}", advice=advice, fidelity=EXACT)
        for path, release, home, advice in [
            ("linalg.pinv2", "1.9.0", "linalg.pinv2", "Use `scipy.linalg.pinv`."),
            ("signal.cwt", "1.15.0", "wavelets.cwt", _WAVELETS),
            ("signal.morlet2", "1.15.0", "wavelets.morlet2", _WAVELETS),
            ("signal.ricker", "1.15.0", "wavelets.ricker", _WAVELETS),
            ("sparse.spmatrix.A", "1.14.0", "linalg.A", "Use `toarray()`."),
            ("sparse.spmatrix.H", "1.14.0", "linalg.H", "Use `conjugate().T`."),
            ("spatial.Delaunay.vertices", "1.11.0", "arguments.vertices", "Use `simplices`."),
            ("stats.binom_test", "1.12.0", "stats.binom_test", "Use `binomtest(...).pvalue`."),
            ("stats.itemfreq", "1.9.0", "stats.itemfreq", "Use `numpy.unique`."),
            (
                "stats.median_absolute_deviation",
                "1.9.0",
                "stats.median_absolute_deviation",
                "Use `median_abs_deviation` with `scale=1 / 1.4826`.",
            ),
        ]
    ),
]
