"""The names of `jax.prng` that `jax.extend.random` lacks."""

from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed(
        "jax.prng.PRNGImpl",
        "0.4.24",
        "jax._src.prng.PRNGImpl",
        since="0.2.20",
        deprecated="0.4.16",
        advice="Use `jax.extend.random.define_prng_impl`.",
        fidelity=EXACT,
    ),
]
