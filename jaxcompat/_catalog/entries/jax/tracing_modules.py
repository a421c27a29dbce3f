"""Modules of tracing helpers that left `jax`."""

from jaxcompat._catalog.model import EXACT, Home, Removed

ENTRIES = [
    Removed(
        "jax.linear_util",
        "0.4.24",
        (Home("jax.extend.linear_util", since="0.4.16"), "jax._src.linear_util"),
        module=True,
        fidelity=EXACT,
    ),
    Removed(
        "jax.abstract_arrays",
        "0.4.17",
        "jax._src.abstract_arrays",
        module=True,
        advice="Use `jax.core.ShapedArray` and `jax.extend.core.array_types`.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.partial_eval",
        "0.4.14",
        "jax.interpreters.partial_eval",
        since="0.4.8",
        deprecated="0.4.8",
        fidelity=EXACT,
    ),
]
