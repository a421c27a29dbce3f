"""`Primitive.abstract_eval` before it also gave effects."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax import core
from jaxcompat._runtime import scope
from jaxcompat._runtime.view import had_at


def _caller_predates_effects() -> bool:
    return had_at(scope.caller(2), "jax.core.Primitive.abstract_eval")


class _AbstractEval:
    """`Primitive.abstract_eval`. Its result includes the effects, except for old code."""

    def __init__(self, default: Callable[..., Any]) -> None:
        self._default = default

    def __get__(self, prim: Any, owner: type) -> Any:
        if prim is None:
            return self._default
        rule = vars(prim).get("abstract_eval") or self._default.__get__(prim)
        if not _caller_predates_effects():
            return rule
        return lambda *avals, **params: rule(*avals, **params)[0]

    def __set__(self, prim: Any, rule: Callable[..., Any]) -> None:
        if _caller_predates_effects():
            prim.def_abstract_eval(rule)
        else:
            vars(prim)["abstract_eval"] = rule


def hide_effects_from_old_code() -> None:
    core.Primitive.abstract_eval = _AbstractEval(core.Primitive.abstract_eval)
