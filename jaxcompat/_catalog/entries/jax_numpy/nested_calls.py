"""Functions that a jaxpr now holds inline."""

from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed

ENTRIES = [
    entry
    for name, since, release in [
        ("sign", "0.2.19", "0.4.24"),
        ("isfinite", "0.2.21", "0.4.21"),
        ("isnan", "0.2.21", "0.4.21"),
    ]
    for entry in changed(
        "jax.numpy",
        name,
        release,
        f"nested_calls.{name}",
        "In a jaxpr its equations are inline. They were inside a call of their own.",
        "Do not depend on how a jaxpr groups its equations.",
        since=since,
        refinement="leave_alone",
        fidelity=EXACT,
    )
]
