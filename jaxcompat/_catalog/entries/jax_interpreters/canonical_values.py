"""What `xla.canonicalize_dtype` gave before it was removed."""

from jaxcompat._catalog.model import EXACT, OldResult

ENTRIES = [
    OldResult(
        "jax.interpreters.xla.canonicalize_dtype",
        "0.7.2",
        handler="jaxcompat._legacy.xla.values.canonical_array",
        summary="A Python number stays a number. It used to become a NumPy array.",
        advice="Pass the result to `numpy.asarray`.",
        fidelity=EXACT,
    ),
]
