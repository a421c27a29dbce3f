from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed.keys"

ENTRIES = [
    *(
        Removed(
            f"jax.random.{name}",
            "0.4.24",
            f"{_LEGACY}.PRNGKeyArray",
            since=since,
            deprecated="0.4.16",
            inline="jax.Array",
            advice="Annotate with `jax.Array`, and test for a typed key with "
            "`jax.dtypes.issubdtype(key.dtype, jax.dtypes.prng_key)`.",
            fidelity=EXACT,
        )
        for name, since in [("KeyArray", "0.2.21"), ("PRNGKeyArray", "0.3.8")]
    ),
    *(
        Removed(
            f"jax.random.{impl}_key",
            "0.4.24",
            f"{_LEGACY}.{impl}_key",
            since="0.2.22",
            deprecated="0.4.17",
            advice=f"Use `jax.random.key(seed, impl={impl!r})`.",
            plain="lambda seed: "
            f"jax.random.{'PRNGKey' if impl == 'threefry2x32' else 'key'}(seed, impl={impl!r})",
            hint="default_prng_impl|DEFAULT_PRNG_IMPL",
            fidelity=EXACT,
        )
        for impl in ("threefry2x32", "rbg", "unsafe_rbg")
    ),
    Removed(
        "jax.random.default_prng_impl",
        "0.4.24",
        (
            Home("jax._src.random.core.default_prng_impl", since="0.10.2"),
            Home("jax._src.random.default_prng_impl", until="0.10.2"),
        ),
        since="0.2.27",
        deprecated="0.4.20",
        advice="Use `jax.random.key_impl(jax.random.key(0))`.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.random.shuffle",
        "0.4.31",
        f"{_LEGACY}.shuffle",
        deprecated="0.2.0",
        inline="lambda key, x, axis=0: jax.random.permutation(key, x, axis, independent=True)",
        fidelity=EXACT,
    ),
    *moved(
        "jax.random",
        "threefry2x32_p threefry_2x32",
        "0.4.24",
        Home("jax.extend.random", "0.4.15"),
        fidelity=EXACT,
    ),
]
