"""The modules that `install()` adds to `sys.modules` for those that JAX removed."""

from __future__ import annotations

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from jaxcompat._jax import homes
from jaxcompat._runtime import listing, resolve, scope, usage
from jaxcompat._runtime.view import View


class RestoredModule(ModuleType):
    """Stands for a removed module. Any code can import it, and gets its own view's results."""

    def __getattr__(self, name: str) -> Any:
        view = scope.caller() or View()
        if name == "__all__":
            return listing.starred(view, self.__name__, ())
        value = served(view, self.__name__, name)
        entry = resolve.supplier(view, self.__name__, name)
        if entry is not None and usage.listeners:
            usage.note_lookup(entry)
        return value

    def __dir__(self) -> list[str]:
        return sorted({*vars(self), *listing.names(scope.caller() or View(), self.__name__)})

    def __reduce__(self) -> tuple[object, ...]:
        return import_module, (self.__name__,)


class _Loader:
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return RestoredModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        entry = resolve.stand_in(View(), module.__name__)
        if entry is not None:
            usage.note(entry)


def _spec(name: str) -> ModuleSpec:
    return ModuleSpec(name, _Loader(), is_package=True)  # type: ignore[arg-type]


def find_spec(name: str, importer: scope.Asker) -> ModuleSpec | None:
    if scope.is_internal(importer):
        return None
    scope.view_of(importer)  # Its view may be one that nothing has asked for yet.
    views = scope.registered()
    return _spec(name) if any(resolve.stand_in(view, name) for view in views) else None


def as_raised(error: homes.MissingHomeError) -> Exception:
    """Makes the error an ImportError in `from m import x`, which discards any other's message."""
    return ImportError(*error.args) if scope.is_for_import_statement() else error


def served(view: View, module: str, name: str) -> Any:
    try:
        value = resolve.lookup(view, module, name)
    except homes.MissingHomeError as error:
        raise as_raised(error) from error.__cause__
    if isinstance(value, resolve.ModulePath):
        return sys.modules.setdefault(str(value), module_from_spec(_spec(str(value))))
    return value
