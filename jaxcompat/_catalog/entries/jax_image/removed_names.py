from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed(
        "jax.image.scale",
        "0.2.4",
        ("jax.image", "jax._src.image.scale"),
        module=True,
        fidelity=EXACT,
    )
]
