"""Inputs that the segment reductions used to accept."""

from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.signs import Written

ENTRIES = forms(
    "jax.ops",
    "segment_sum segment_prod segment_max segment_min",
    "0.4.24",
    "whole_numbers.loose_num_segments",
    signs=(Written("num_segments", 2, "float"),),
    summary="`num_segments` must be an integer.",
    advice="Pass `int(num_segments)`.",
    fidelity=EXACT,
    plain_form="convert_to_int",
)
