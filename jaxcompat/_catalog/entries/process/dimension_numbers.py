"""The dimension numbers of `gather` and `scatter`."""

from jaxcompat._catalog.model import EXACT, Member

ENTRIES = [
    Member(
        f"jax.lax.{kind}DimensionNumbers.__repr__",
        "0.4.35",
        classes=f"jax.lax.{kind}DimensionNumbers",
        handler="jaxcompat._legacy.removed.lax.without_batching_dims",
        silent=True,
        summary="It also prints two fields for batching dimensions.",
        advice="Compare the fields, and not their text.",
        fidelity=EXACT,
    )
    for kind in ("Gather", "Scatter")
]
