"""`jnp.vectorize`."""

from jaxcompat._catalog.call_forms import forms
from jaxcompat._catalog.model import EXACT

ENTRIES = forms(
    "jax.numpy",
    "vectorize",
    "0.4.31",
    "vectorizing.promoting_any_rank",
    summary="Where `jax_numpy_rank_promotion` is `'raise'`, operands must have the same rank.",
    advice="Broadcast the operands first.",
    fidelity=EXACT,
)
