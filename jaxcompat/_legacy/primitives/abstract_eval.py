"""`Primitive.abstract_eval` before it also gave effects."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from jaxcompat._jax import core
from jaxcompat._legacy.class_views import view_of_class
from jaxcompat._runtime import scope
from jaxcompat._runtime.view import had_at

_PATH = "jax.core.Primitive.abstract_eval"


def _caller_predates_effects() -> bool:
    return had_at(scope.caller(2), _PATH)


class _AbstractEval:
    """`Primitive.abstract_eval`. Its result includes the effects, except for old code."""

    def __init__(self, default: Callable[..., Any]) -> None:
        self._default = default

    def __get__(self, prim: Any, owner: type) -> Any:
        rule = self._default
        if prim is not None:
            rule = vars(prim).get("abstract_eval") or rule.__get__(prim)
        if not _caller_predates_effects():
            return rule
        return lambda *avals, **params: rule(*avals, **params)[0]

    def __set__(self, prim: Any, rule: Callable[..., Any]) -> None:
        if _caller_predates_effects():
            prim.def_abstract_eval(rule)
        else:
            vars(prim)["abstract_eval"] = rule


def _add_effects_to_method(cls: Any, **options: Any) -> None:
    """An old subclass may define `abstract_eval` as a method, which gives no effects."""
    super(core.Primitive, cls).__init_subclass__(**options)
    method = inspect.getattr_static(cls, "abstract_eval")
    if isinstance(method, _AbstractEval) or not had_at(view_of_class(cls), _PATH):
        return

    def abstract_eval(prim: Any, /, *avals: Any, **params: Any) -> Any:
        return method.__get__(prim, type(prim))(*avals, **params), core.no_effects

    cls.abstract_eval = _AbstractEval(abstract_eval)


def hide_effects_from_old_code() -> None:
    core.Primitive.__init_subclass__ = classmethod(_add_effects_to_method)  # type: ignore[assignment]
    core.Primitive.abstract_eval = _AbstractEval(core.Primitive.abstract_eval)
