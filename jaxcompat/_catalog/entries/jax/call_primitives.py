"""Transformations that were call primitives, and the alias that their rules were written with."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT, CallForm, OldResult
from jaxcompat._catalog.signs import ALWAYS

LEGACY = "jaxcompat._legacy.tracing"

ENTRIES = [
    *(
        OldResult(
            path,
            "0.3.16",
            handler=f"{LEGACY}.uncached_calls.checkpoint",
            signs=ALWAYS,
            summary="It caches the trace of its function, so Python side effects run only once.",
            advice="Keep the function pure, or make a new one for each call.",
            fidelity=EXACT,
            refinement="find_side_effects",
            helper="checkpoint",
        )
        for path in ("jax.checkpoint", "jax.remat")
    ),
    OldResult(
        "jax.named_call",
        "0.3.14",
        since="0.2.6",
        handler=f"{LEGACY}.uncached_calls.named_call",
        signs=ALWAYS,
        summary="The name goes in metadata, where it named a computation of the compiled program.",
        fidelity=EXACT,
        hint=hints.PROGRAM_TEXT,
    ),
    CallForm(
        "jax.ad",
        "0.10.0",
        replace=f"{LEGACY}.ad_alias.with_old_names",
        signs=ALWAYS,
        summary="It is a new namespace, where until 0.4.14 it was `jax.interpreters.ad`.",
        advice="Use `jax.interpreters.ad` for the old names.",
        fidelity=EXACT,
    ),
]
