"""Loops that are written with Python's `for`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

_ADVICE = "Use `jax.lax.fori_loop`, `jax.lax.while_loop` and `jax.lax.cond`."

ENTRIES = [
    Removed(
        "jax.experimental.loops",
        "0.3.16",
        "jaxcompat._legacy.loops",
        module=True,
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        "jax.experimental.loops",
        "Scope",
        "0.3.16",
        "jaxcompat._legacy.loops",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
]
