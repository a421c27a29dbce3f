"""Segment numbers outside the range."""

from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed

ENTRIES = changed(
    "jax.ops",
    "segment_sum",
    "0.2.9",
    "integers.segment_sum_wrapping",
    "Segment numbers outside the range are dropped instead of wrapping around.",
    "Pass `segment_ids % num_segments`.",
    fidelity=EXACT,
)
