from jaxcompat._catalog.model import EXACT, Home, Removed

ENTRIES = [
    Removed(
        f"jax.ref.{old}",
        "0.9.0",
        Home(new, "0.7.2"),
        since="0.7.1",
        deprecated="0.8.0",
        fidelity=EXACT,
    )
    for old, new in [("ArrayRef", "jax.Ref"), ("array_ref", "jax.new_ref")]
]
