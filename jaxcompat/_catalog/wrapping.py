"""Which functions the undated mirror has to wrap. Any other is JAX's own object."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog import index
from jaxcompat._catalog.model import CallForm, Removed
from jaxcompat._catalog.releases import OLDEST_SUPPORTED

_NUMERICAL = ("jax.image.", "jax.lax.", "jax.nn.", "jax.numpy.", "jax.scipy.")


@cache
def needs_dated_mirror(path: str) -> bool:
    """Whether the function has old call forms, but none that a supported release accepts.

    Code for the supported releases has no use for those, and would pay for the wrapper.
    """
    entries = index.at(path)
    forms = [entry for entry in entries if isinstance(entry, CallForm)]
    return (
        path.startswith(_NUMERICAL)
        and bool(forms)
        and all(form.is_changed_on(OLDEST_SUPPORTED) for form in forms)
        and not any(isinstance(entry, Removed) for entry in entries)
    )
