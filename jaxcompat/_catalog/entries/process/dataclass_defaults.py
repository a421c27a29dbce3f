"""Array defaults in dataclasses."""

from jaxcompat._catalog.model import EXACT, Patch

ENTRIES = [
    Patch(
        "jax.Array.dataclass_default",
        "0.4.13",
        apply="jaxcompat._legacy.dataclass_defaults.accept_arrays",
        summary="Every supported release runs on Python 3.11 or newer, which "
        "refuses an array, or anything else unhashable, as the default of a dataclass field.",
        advice="Use `dataclasses.field(default_factory=lambda: ...)`.",
        fidelity=EXACT,
        places="defaults_of_fields",
    ),
]
