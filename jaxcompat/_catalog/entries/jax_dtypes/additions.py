"""What was added to `jax.dtypes` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import EXACT

ENTRIES = [
    *added(
        "jax.dtypes",
        {"0.8.1": "itemsize_bits"},
        to="jaxcompat._backports.transformations",
        fidelity=EXACT,
    ),
    *added("jax.dtypes", {"0.10.1": "TypePromotionError"}, to="jax._src.dtypes", fidelity=EXACT),
    *added_only(
        "jax.dtypes",
        {"0.4.14": "extended prng_key"},
        why="It is part of the machinery of that release.",
    ),
]
