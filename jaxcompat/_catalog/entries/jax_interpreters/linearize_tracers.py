"""The classes that `grad` traces with."""

from jaxcompat._catalog.model import APPROXIMATE, OldResult

ENTRIES = [
    OldResult(
        f"jax.interpreters.ad.JVP{kind}",
        "0.7.0",
        replace=f"jaxcompat._legacy.class_relations.including_linearize_{kind.lower()}s",
        summary=f"`grad` and `vjp` use a `Linearize{kind}`, which is no `JVP{kind}`.",
        advice="Test for `jax.core.Tracer`, or use `jax.custom_jvp`.",
        fidelity=APPROXIMATE,
        difference=f"`isinstance` and `==` say that it is, and `type(x) is JVP{kind}` does not",
    )
    for kind in ("Trace", "Tracer")
]
