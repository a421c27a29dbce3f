"""The gradients of updates that fall outside the array."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed

ENTRIES = [
    entry
    for name, release in (("index_add", "0.3.2"), ("segment_sum", "0.2.26"))
    for entry in changed(
        "jax.ops",
        name,
        release,
        f"scattered_gradients.{name}",
        "An update outside the array has no gradient. It had that of the nearest element.",
        "Pass `mode='promise_in_bounds'`.",
        hint=hints.RARE,
        fidelity=EXACT,
    )
]
