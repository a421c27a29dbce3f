"""Arrays that were made outside the trace, or not by JAX at all."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed
from jaxcompat._catalog.signs import ALWAYS

ENTRIES = [
    *changed(
        "jax.numpy",
        "array asarray",
        "0.2.21",
        "constants.concrete_array",
        "Under `jit` it gives a tracer even for constants, which cannot be a size or a mask.",
        "Use `numpy.array` for what Python needs the value of.",
        fidelity=EXACT,
        may_be_harmless=True,
    ),
    *changed(
        "jax.numpy",
        "arange",
        "0.2.21",
        "constants.concrete_range",
        "Under `jit` it gives a tracer even with a start, which NumPy and SciPy cannot take.",
        "Use `numpy.arange` for what Python needs the value of.",
        fidelity=EXACT,
        hint=hints.RARE,
        may_be_harmless=True,
    ),
    *changed(
        "jax.numpy",
        "load",
        "0.2.26",
        "host_arrays.load",
        "It gives a JAX array. It used to give a NumPy array, which kept its 64 bits.",
        "Use `numpy.load`.",
        signs=ALWAYS,
        fidelity=EXACT,
        plain_form="use_numpy",
    ),
]
