from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed.arrays"

ENTRIES = [
    *moved(
        "jax.scipy.linalg", "tril triu", "0.4.24", "jax.numpy", deprecated="0.4.15", fidelity=EXACT
    ),
    Removed(
        "jax.scipy.linalg.polar_unitary",
        "0.4.3",
        f"{_LEGACY}.polar_unitary",
        since="0.2.18",
        deprecated="0.3.11",
        fidelity=APPROXIMATE,
        difference="The second result, which described the iteration, is None.",
        advice="Use `jax.scipy.linalg.polar(a)[0]`.",
    ),
    Removed(
        "jax.scipy.special.sph_harm",
        "0.10.0",
        Home(f"{_LEGACY}.sph_harm", since="0.5.0"),
        since="0.2.17",
        deprecated="0.5.0",
        advice="Use `jax.scipy.special.sph_harm_y(n, m, phi, theta)`; both pairs are swapped.",
        plain="lambda m, n, theta, phi, n_max=None: "
        "jax.scipy.special.sph_harm_y(n, m, phi, theta, n_max=n_max)",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"jax.scipy.special.{name}",
            None,
            f"jax._src.scipy.special.{name}",
            since=since,
            deprecated=deprecated,
            fidelity=EXACT,
        )
        for name, since, deprecated in [
            ("lpmn", "0.2.14", "0.5.0"),
            ("lpmn_values", "0.2.15", "0.5.0"),
            ("bessel_jn", "0.3.25", "0.12.1"),
        ]
    ),
]
