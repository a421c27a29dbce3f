"""The class of what `vjp` returns."""

from jaxcompat._catalog.model import APPROXIMATE
from jaxcompat._catalog.results import changed

ENTRIES = changed(
    "jax",
    "vjp",
    "0.8.1",
    "pullbacks.vjp_giving_partial",
    "The pullback has a class of its own. It was a `jax.tree_util.Partial`.",
    "Treat it as a pytree that can be called.",
    fidelity=APPROXIMATE,
    difference="The jaxpr and the residuals inside it are today's",
    precondition="may_look_into_pullback",
)
