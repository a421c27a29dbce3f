"""Assigning to the fields of a jaxpr, which became read-only in 0.4.2."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax import core
from jaxcompat._legacy.tracing import jaxprs, open_jaxprs


def _changed(jaxpr: Any, name: str, value: Any) -> Any:
    if not core.JAXPRS_HOLD_CONSTS:
        return jaxpr.replace(**{name: value})
    if name == "jaxpr":
        return core.Jaxpr(value, jaxpr.consts)
    if name == "consts":
        return core.Jaxpr(jaxpr, value)
    changed = jaxpr.replace(**{name: value})
    return jaxprs.with_constvars(changed, len(value)) if name == "constvars" else changed


def _setter(name: str) -> Callable[[Any, Any], None]:
    def assign(jaxpr: Any, value: Any) -> None:
        changed = _changed(jaxpr, name, value)
        for each in filter(None, (jaxpr, open_jaxprs.partner_of(jaxpr))):
            open_jaxprs.copy_fields(changed, each)
        open_jaxprs.forget_traces()

    return assign


def allow() -> None:
    fields = {"constvars invars outvars eqns effects": core.Jaxpr, "jaxpr consts": core.ClosedJaxpr}
    for names, owner in fields.items():
        for name in names.split():
            member = vars(owner)[name]
            # Another entry may have put its own descriptor in front of JAX's property.
            if isinstance(member, property):
                setattr(owner, name, member.setter(_setter(name)))
            else:
                member.stand_before(member.original.setter(_setter(name)))
