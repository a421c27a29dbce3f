"""Interpreters that JAX removed. Registering a rule with one still works, and has no effect."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, PLACEHOLDER, Removed

_LEGACY = "jaxcompat._legacy.removed"
_MASKING = "jax.interpreters.masking"
_INVERTIBLE = "jax.interpreters.invertible_ad"
_NEVER_MASKED = "Nothing is ever masked, so the rules are not used."

ENTRIES = [
    *(
        Removed(path, release, module=True, fidelity=PLACEHOLDER, difference=why, advice=advice)
        for path, release, why, advice in [
            (
                _MASKING,
                "0.3.16",
                "JAX's primitives no longer have masking rules.",
                "Remove the masking rules.",
            ),
            (
                _INVERTIBLE,
                "0.3.6",
                "JAX's primitives no longer have inverses.",
                "Write the inverse in a `jax.custom_vjp`.",
            ),
        ]
    ),
    *(
        Removed(
            f"{_MASKING}.{name}",
            "0.3.16",
            f"{_LEGACY}.masking.{new}",
            fidelity=APPROXIMATE,
            difference=_NEVER_MASKED,
            advice="Remove the masking rules.",
        )
        for name, new in [
            ("masking_rules", "masking_rules"),
            ("defvectorized", "accept_rule"),
            ("defnaryop", "accept_rule"),
        ]
    ),
    Removed(
        f"{_MASKING}.ShapeError", "0.3.16", f"{_LEGACY}.padded_shapes.ShapeError", fidelity=EXACT
    ),
    *moved(
        _MASKING,
        "is_polymorphic is_tracing shape_as_value",
        "0.3.16",
        f"{_LEGACY}.masking",
        fidelity=EXACT,
    ),
    Removed(
        f"{_MASKING}.padded_shape_as_value",
        "0.3.16",
        f"{_LEGACY}.masking.shape_as_value",
        fidelity=EXACT,
    ),
    *moved(
        _INVERTIBLE,
        "custom_ivjp definverse invertible primitive_inverses primitive_ivjps",
        "0.3.6",
        f"{_LEGACY}.derivatives",
        fidelity=APPROXIMATE,
        difference="Gradients come from ordinary differentiation, and inverses are not used.",
    ),
    *moved(_INVERTIBLE, "flatten_fun_nokwargs", "0.3.6", "jax.api_util", fidelity=EXACT),
]
