"""Operations of jaxlib's own XLA builder that changed before it was removed."""

from jaxcompat._catalog.model import EXACT, Patch

ENTRIES = [
    Patch(
        "jaxlib.xla_client.ops.Reshape",
        "0.5.3",
        apply="jaxcompat._legacy.transposing_reshape.accept_dimensions",
        summary="It no longer takes `dimensions`.",
        advice="Apply `Transpose` first.",
        fidelity=EXACT,
    ),
]
