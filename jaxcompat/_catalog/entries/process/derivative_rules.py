"""Custom derivative rules that JAX no longer accepts."""

from jaxcompat._catalog.model import EXACT, Member, Patch

_RULES = "jaxcompat._legacy.members.derivative_rules"

ENTRIES = [
    Member(
        "jax.custom_jvp.defjvp",
        "0.4.34",
        classes="jax.custom_jvp",
        handler=f"{_RULES}.defjvp",
        may_be_harmless=True,
        silent=True,
        summary="In a rule, the tangent of an integer has dtype `float0`. It was an integer zero.",
        advice="Return `numpy.zeros(shape, jax.dtypes.float0)` for integer outputs, and "
        "do no arithmetic on the tangents of integer inputs.",
        fidelity=EXACT,
    ),
    Patch(
        "jax.custom_vjp.defvjp",
        "0.4.27",
        apply=f"{_RULES}.skip_cotangent_checks",
        silent=True,
        raises_without=True,
        summary="The backward rule must return cotangents with the shapes of the arguments.",
        advice="Return `None` for an argument without a gradient.",
        fidelity=EXACT,
    ),
]
