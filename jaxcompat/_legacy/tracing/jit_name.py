"""The primitive behind `jit` was named "pjit" before 0.7.0."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import core, primitives
from jaxcompat._runtime import scope
from jaxcompat._runtime.view import View, had_at


def _name_for(view: View | None, primitive: Any) -> str:
    return "pjit" if had_at(view, "jax.core.Primitive.name") else vars(primitive)["name"]


class _NamedForCaller(core.Primitive):
    @property
    def name(self) -> str:
        return _name_for(scope.caller(), self)

    def __repr__(self) -> str:
        return _name_for(scope.caller(), self)


def name_jit_for_its_reader() -> None:
    primitives.jit_p.__class__ = _NamedForCaller
