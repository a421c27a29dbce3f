"""`__annotations__` in the namespace of a class, where it was until Python 3.14.

Libraries that turn annotations into fields read it from there, and otherwise find none.
"""

from __future__ import annotations

import sys
import types
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from jaxcompat._catalog.dates import current_on
from jaxcompat._legacy import class_statements
from jaxcompat._legacy.class_statements import Builder
from jaxcompat._runtime import import_hook, scope

_FIRST_OF_ITS_TIME = current_on(date(2025, 10, 7))
"""The JAX that was the newest when Python 3.14 came out."""
_NEVER_OLD = (sys.stdlib_module_names - {"__main__"}) | scope.INTERNAL | {"numpy", "scipy"}
_AS_VALUES = 1


def evaluate_at_once() -> None:
    class_statements.add(_for_old_code)


def _for_old_code(build: Builder, asker: scope.Asker) -> Builder:
    # Asking for a view can load modules and apply patches, which these may be in the middle of.
    package = str(asker.get("__name__")).partition(".")[0]
    if package in _NEVER_OLD or import_hook.is_standing_aside():
        return build
    view = scope.view_of(asker)
    is_old = view and view.as_of and not view.is_bystander and view.as_of < _FIRST_OF_ITS_TIME
    return partial(_build, build) if is_old else build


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
