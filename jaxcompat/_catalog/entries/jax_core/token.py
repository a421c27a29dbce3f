"""The token that every computation shared."""

from jaxcompat._catalog.model import APPROXIMATE, Removed

ENTRIES = [
    Removed(
        "jax.core.token",
        "0.4.27",
        "jaxcompat._legacy.removed.token.token",
        since="0.2.26",
        advice="Use `jax.lax.create_token()`.",
        fidelity=APPROXIMATE,
        difference="It is one token among many, and those that functions return are others.",
    ),
]
