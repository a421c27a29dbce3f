"""Old arguments of `jax.dtypes`."""

from jaxcompat._catalog.model import EXACT, CallForm

ENTRIES = [
    CallForm(
        "jax.dtypes.canonicalize_dtype",
        "0.4.21",
        renamed={"allow_opaque_dtype": "allow_extended_dtype"},
        fidelity=EXACT,
    )
]
