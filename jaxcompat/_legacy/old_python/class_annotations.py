"""`__annotations__` in the namespace of a class, where it was until Python 3.14.

Libraries that turn annotations into fields read it from there, and otherwise find none.
"""

from __future__ import annotations

import types
from contextlib import suppress
from datetime import date
from functools import cache, partial
from typing import Any

from jaxcompat._catalog.dates import released_on
from jaxcompat._catalog.releases import Release
from jaxcompat._legacy import class_statements
from jaxcompat._legacy.class_statements import Builder
from jaxcompat._runtime import scope

_PYTHON_3_14 = date(2025, 10, 7)
_AS_VALUES = 1


def evaluate_at_once() -> None:
    class_statements.add(_for_old_code)


def _for_old_code(build: Builder, asker: scope.Asker) -> Builder:
    view = None if scope.is_internal(asker) else scope.view_of(asker)
    is_old = view and view.as_of and not view.is_bystander and _is_before_3_14(view.as_of)
    return partial(_build, build) if is_old else build


@cache
def _is_before_3_14(jax: Release) -> bool:
    return released_on(jax) < _PYTHON_3_14


def _build(build: Builder, body: Any, name: str, /, *bases: Any, **options: Any) -> type:
    return build(body, name, *bases, **{**options, "metaclass": _BeforeTheMetaclass(options)})


class _BeforeTheMetaclass:
    """The metaclass and `__init_subclass__` must find the annotations already there."""

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options

    def __prepare__(self, name: str, bases: tuple[type, ...], /, **_: Any) -> dict[str, Any]:
        self._metaclass, namespace, _ = types.prepare_class(name, bases, self._options)
        return namespace

    def __call__(
        self, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **options: Any
    ) -> Any:
        if "__annotate_func__" in namespace:
            # Code that names a later class was written for the new way, and keeps it.
            with suppress(NameError):
                namespace["__annotations__"] = namespace["__annotate_func__"](_AS_VALUES)
        elif any(map(_watches_subclasses, bases)):
            # Python stores assigned annotations under this name only where it finds the name.
            namespace.setdefault("__annotations__", {})
        return self._metaclass(name, bases, namespace, **options)


def _watches_subclasses(base: type) -> bool:
    ancestors = getattr(base, "__mro__", ())[:-1]
    return any(
        "__init_subclass__" in vars(each) and each.__module__ != "typing" for each in ancestors
    )
