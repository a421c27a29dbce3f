"""`jax.config`, which was both a module and the object in it."""

from jaxcompat._catalog.model import EXACT, CallForm, Removed

ENTRIES = [
    Removed(
        "jax.config",
        "0.4.29",
        "jax.config",
        module=True,
        deprecated="0.4.25",
        summary="Only the module went; the object of the same name remains.",
        advice="Use `from jax import config`.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax.config",
        "0.4.13",
        replace="jaxcompat._legacy.config.view.view_of",
        takes_era=True,
        summary="It no longer knows the flags that were removed.",
        fidelity=EXACT,
    ),
]
