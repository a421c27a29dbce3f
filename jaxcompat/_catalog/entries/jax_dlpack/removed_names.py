from jaxcompat._catalog.model import EXACT, CallForm, Removed

ENTRIES = [
    Removed(
        "jax.dlpack.to_dlpack",
        "0.7.0",
        "jax._src.dlpack.to_dlpack",
        deprecated="0.6.0",
        advice="Pass the array itself to the other library's `from_dlpack`.",
        plain="lambda x: x.__dlpack__()",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.dlpack.to_dlpack",
        "0.4.27",
        since="0.2.5",
        dropped={"take_ownership": None},
        fidelity=EXACT,
    ),
    Removed(
        "jax.dlpack.SUPPORTED_DTYPES",
        "0.8.0",
        "jax._src.dlpack.SUPPORTED_DTYPES",
        since="0.2.10",
        deprecated="0.7.0",
        advice="Use `jax.dlpack.is_supported_dtype`.",
        fidelity=EXACT,
    ),
]
