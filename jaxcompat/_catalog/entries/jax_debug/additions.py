"""What was added to `jax.debug` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import EXACT

ENTRIES = [
    *added("jax.debug", {"0.9.2": "OrderedDebugEffect"}, to="jax._src.debugging", fidelity=EXACT),
    *added_only("jax.debug", {"0.8.1": "log"}, why="It is part of the machinery of that release."),
]
