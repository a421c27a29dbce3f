"""What `convert_element_type` took while NumPy did its work on the host."""

from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.signs import Written

ENTRIES = [
    OldResult(
        "jax.lax.convert_element_type",
        "0.2.11",
        since="0.2.10",
        handler="jaxcompat._legacy.call_forms.first_releases.convert_none",
        signs=(Written("operand", 0, "none"),),
        summary="It refuses None, of which it made a NaN.",
        advice="Pass `jax.numpy.nan`.",
        fidelity=EXACT,
    ),
]
