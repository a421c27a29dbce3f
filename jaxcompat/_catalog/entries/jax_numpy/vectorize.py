"""`jnp.vectorize`, and the functions that are made with it."""

from jaxcompat._catalog.call_forms import RANK_PROMOTION, forms

ENTRIES = [
    *forms("jax.numpy", "vectorize", "0.4.31", "vectorizing.promoting_any_rank", **RANK_PROMOTION),
    *(
        entry
        for module in ("jax.numpy", "jax.numpy.linalg")
        for entry in forms(
            module,
            "vecdot",
            "0.4.31",
            "vectorizing.allowing_rank_promotion",
            since="0.4.24",
            **RANK_PROMOTION,
        )
    ),
]
