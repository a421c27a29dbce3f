"""Private helpers that `jax.lax` showed."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT

_LAX = "jax._src.lax.lax"

ENTRIES = [
    *moved("jax.lax", "_convert_element_type", "0.3.2", _LAX, since="0.2.12", fidelity=EXACT),
    *moved("jax.lax", "_delta _reduce_sum", "0.3.2", _LAX, fidelity=EXACT),
    *moved(
        "jax.lax",
        "_select_and_gather_add _select_and_scatter_add",
        "0.3.2",
        "jax._src.lax.windowed_reductions",
        fidelity=EXACT,
    ),
]
