"""Old forms of `ffi_call`."""

from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    *forms(
        "jax.ffi",
        "ffi_call",
        "0.6.0",
        "transformations.vectorized_call",
        signs=(Passed("vectorized"),),
        summary="`vectorized` was removed.",
        advice="Pass `vmap_method`.",
        fidelity=EXACT,
        refinement="name_the_vmap_method",
    ),
    *forms(
        "jax.ffi",
        "ffi_call",
        "0.6.0",
        "transformations.inline_ffi_call",
        signs=(Passed("", 2),),
        summary="It no longer takes the operands, and returns a function of them.",
        advice="Write `ffi_call(name, result_type)(*operands, **attributes)`.",
        fidelity=EXACT,
    ),
]
