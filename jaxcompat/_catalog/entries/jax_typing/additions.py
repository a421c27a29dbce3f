"""What was added to `jax.typing` after the oldest supported release."""

from jaxcompat._catalog.build import added
from jaxcompat._catalog.model import EXACT

ENTRIES = [
    *added("jax.typing", {"0.4.19": "DTypeLike"}, to="jax._src.typing", fidelity=EXACT),
]
