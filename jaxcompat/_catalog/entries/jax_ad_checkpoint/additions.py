"""What was added to `jax.ad_checkpoint` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import EXACT

ENTRIES = [
    *added("jax.ad_checkpoint", {"0.12.0": "name_p"}, to="jax._src.ad_checkpoint", fidelity=EXACT),
    *added_only(
        "jax.ad_checkpoint",
        {"0.4.16": "Offloadable Recompute Saveable", "0.11.2": "checkpoint_name_fwd"},
        why="It is part of the machinery of that release.",
    ),
]
