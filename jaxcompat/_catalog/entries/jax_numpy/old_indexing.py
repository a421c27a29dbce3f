"""Indices outside the array."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.results import HANDLERS, changed
from jaxcompat._catalog.signs import Omitted

ENTRIES = [
    OldResult(
        "jax.numpy.take",
        "0.2.10",
        defaults=(("mode", 4, "clip"),),
        summary="A negative index counts from the end. It used to give the first element.",
        fidelity=EXACT,
    ),
    *changed(
        "jax.numpy",
        "take",
        "0.2.22",
        "indexing.take_dropping_gradients",
        "An index outside the array passes its gradient to the nearest element, instead of none.",
        "Mask the results of such indices with `jax.numpy.where`.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *changed(
        "jax.numpy",
        "take",
        "0.3.8",
        "indexing.take_nearest",
        "An index outside the array gives NaN or an extreme integer, not the nearest element.",
        "Pass `mode='clip'` if no index is negative: that mode does not count from the end.",
        signs=(Omitted("mode", 4),),
        plain_form="clip_indices",
        helper="take",
        fidelity=EXACT,
    ),
    OldResult(
        "jax.numpy.take_along_axis",
        "0.3.8",
        defaults=(("mode", 3, "clip"),),
        handler=f"{HANDLERS}.indexing.take_along_axis_dropping_gradients",
        summary="An index outside the array gives NaN or an extreme integer. It used to give the "
        "nearest element, with no gradient.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
]
