"""The names of `jax.abstract_arrays`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Home, Removed

MODULE = "jax.abstract_arrays"
AVALS = "jaxcompat._legacy.tracing.avals"

ENTRIES = [
    *moved(
        MODULE,
        "ShapedArray raise_to_shaped",
        "0.4.16",
        "jax.core",
        deprecated="0.4.12",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "array_types",
        "0.4.17",
        (Home("jax.extend.core", since="0.4.17"), "jax._src.abstract_arrays"),
        deprecated="0.4.12",
        fidelity=EXACT,
    ),
    *moved(
        MODULE,
        "AbstractToken ConcreteArray UnshapedArray abstract_token canonicalize_shape",
        "0.2.14",
        "jax.core",
        fidelity=EXACT,
    ),
    Removed(f"{MODULE}.make_shaped_array", "0.2.14", f"{AVALS}.shaped_type", fidelity=EXACT),
    Removed(f"{MODULE}.zeros_like_array", "0.2.14", "jax.numpy.zeros_like", fidelity=EXACT),
    Removed(
        f"{MODULE}.zeros_like_shaped_array",
        "0.2.14",
        "jax._src.ad_util.zeros_like_aval",
        fidelity=EXACT,
    ),
]
