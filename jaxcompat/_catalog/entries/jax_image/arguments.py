"""Inputs that `jax.image` used to accept."""

from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.signs import Holds

ENTRIES = forms(
    "jax.image",
    "resize",
    "0.2.22",
    "whole_numbers.float_shape",
    summary="The sizes in `shape` must be integers.",
    advice="Convert them with `int`.",
    signs=(Holds("shape", 1, "float"),),
    fidelity=EXACT,
    plain_form="convert_to_int",
)
