"""What was added to `jax.errors` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Backport

ENTRIES = [
    *added(
        "jax.errors",
        {"0.10.1": "InconclusiveDimensionOperation JaxprTypeError"},
        to="jax._src.core",
        fidelity=EXACT,
    ),
    Backport(
        "jax.errors.JaxRuntimeError",
        "0.4.34",
        ("jaxlib.xla_client.XlaRuntimeError"),
        fidelity=EXACT,
    ),
    Backport(
        "jax.errors.TracerBoolConversionError",
        "0.4.14",
        "jax.errors.ConcretizationTypeError",
        fidelity=APPROXIMATE,
        difference=(
            "It is its base class, so it also catches the other errors about concrete values."
        ),
    ),
    *added_only(
        "jax.errors",
        {"0.4.26": "KeyReuseError"},
        why="It is part of the machinery of that release.",
    ),
]
