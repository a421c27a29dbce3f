"""What `from_dlpack` used to accept."""

from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.signs import Spelled

ENTRIES = [
    *forms(
        "jax.dlpack", "from_dlpack", "0.4.15", renamed={"dlpack": "external_array"}, fidelity=EXACT
    ),
    *forms(
        "jax.dlpack",
        "from_dlpack",
        "0.7.2",
        "dlpack.from_capsule",
        summary="It no longer takes a DLPack capsule.",
        advice="Pass the other library's array itself.",
        signs=(Spelled("to_dlpack|toDlpack|__dlpack__"),),
        fidelity=EXACT,
    ),
]
