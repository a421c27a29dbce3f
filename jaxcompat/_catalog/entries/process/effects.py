"""The tables that say where an effect is allowed."""

from jaxcompat._catalog.model import APPROXIMATE, Member

ENTRIES = [
    Member(
        "jax.interpreters.mlir.lowerable_effects.add",
        "0.4.5",
        since="0.3.8",
        classes="jax._src.effects.EffectTypeSet",
        restore="jaxcompat._legacy.members.effects.add",
        summary="The tables of allowed effects hold classes. They were sets of effects.",
        advice="Use `add_type(type(effect))`.",
        fidelity=APPROXIMATE,
        difference="Every effect of the same class is allowed too.",
    ),
]
