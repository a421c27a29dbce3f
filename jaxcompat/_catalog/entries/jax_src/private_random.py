"""Changes to the private functions behind `jax.random`."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult

_LEGACY = "jaxcompat._legacy.removed.private_random"
_USE_BITS = "Use `jax.random.bits`."

ENTRIES = [
    OldResult(
        "jax._src.prng.PRNGKeyArray",
        "0.4.24",
        replace="jaxcompat._legacy.removed.keys.including_traced_keys",
        summary="A key that is being traced is no longer an instance.",
        advice="Test for a typed key with `jax.dtypes.issubdtype(key.dtype, jax.dtypes.prng_key)`.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.random._check_prng_key",
        "0.4.24",
        since="0.2.20",
        handler=f"{_LEGACY}.check_unnamed_key",
        summary="The name of the caller now comes before the key.",
        advice="Use `jax.random.wrap_key_data`.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.random._random_bits",
        "0.2.20",
        since="0.2.7",
        handler=f"{_LEGACY}.bits_from_raw_key",
        summary="It takes only a typed key.",
        advice=_USE_BITS,
        fidelity=APPROXIMATE,
        difference="A raw key is read with the default generator, which was always Threefry",
    ),
    # Its earlier home, `jax._src.prng`, leads here.
    OldResult(
        "jax._src.random.prng.random_bits",
        "0.12.1",
        since="0.3.17",
        handler=f"{_LEGACY}.only_stream",
        summary="It gives a tuple of arrays. It gave one array.",
        advice=_USE_BITS,
        fidelity=EXACT,
    ),
]
