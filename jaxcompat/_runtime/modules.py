"""Gives each changed module of JAX and NumPy a property per changed name."""

from __future__ import annotations

import pkgutil
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

from jaxcompat._catalog import changed_names, index
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import (
    flags,
    interpreter,
    listing,
    loaded,
    lost_names,
    resolve,
    scope,
    usage,
)
from jaxcompat._runtime.namespace_copy import NamespaceCopy
from jaxcompat._runtime.restored_modules import RestoredModule, served
from jaxcompat._runtime.view import View

# They probe NumPy for names, and are as new as it is.
_NUMPY_INSIDERS = frozenset({"numpy", "scipy", "ml_dtypes"})
_OUTSIDE_JAX = ("numpy", "scipy")

_seen: dict[str, object] = {}


def patch_imported_modules(packages: tuple[str, ...]) -> None:
    # A finalizer may be the first to call NumPy, when Python can no longer import the entries.
    index.in_namespace("numpy")
    for name, module in list(sys.modules.items()):
        if not name.startswith(packages) or _seen.get(name) is module:
            continue
        if name.partition(".")[0] not in packages or loaded.is_put_off(module):
            continue
        _seen[name] = module
        is_own = loaded.namespace_of(module).get("__name__") == name
        if not is_own or type(module) is RestoredModule:
            continue
        lost_names.offer_in(module)
        namespace = index.namespace_of(name)
        # JAX reads its private modules constantly, so deferring those would slow it for good.
        if namespace in ("jax_src", "jaxlib", "numpy") or type(module) is not ModuleType:
            _patch(module)
        elif (
            namespace in index.namespaces()
            or name in versions.NAMES
            or lost_names.touches(name)
            or "__path__" in vars(module)
        ):
            module.__class__ = _UnusedModule


class _Picklable(ModuleType):
    """Pickles by name, which cloudpickle does by itself only for plain modules."""

    def __reduce__(self) -> tuple[object, ...]:
        return import_module, (self.__name__,)


class _UnusedModule(_Picklable):
    """Puts off loading a namespace's entries until a name in it is first used."""

    def __getattribute__(self, name: str) -> Any:
        if name == "__dict__" and _gets_its_own_names(scope.calling_module(), scope.asker()):
            _wake(self)
            return _namespace_seen_from(self, scope.asker())
        if name.startswith("__") and name not in ("__all__", "__dir__", *versions.NAMES["jax"]):
            return ModuleType.__getattribute__(self, name)
        _wake(self)
        member = vars(type(self)).get(name)
        if isinstance(member, _Lookup):
            return member.first_lookup(self, scope.asker())
        return getattr(self, name)

    def __setattr__(self, name: str, value: object) -> None:
        _wake(self)
        setattr(self, name, value)

    def __dir__(self) -> list[str]:
        _wake(self)
        return _names_seen_from(self, scope.asker())


def _wake(module: ModuleType) -> None:
    # Loaded now, since a module that is in use must go on working while Python shuts down.
    index.in_module(module.__name__)
    if type(module) is _UnusedModule:
        _patch(module)


def _patch(module: ModuleType) -> None:
    path, own = module.__name__, loaded.namespace_of(module)
    names = changed_names.in_module(path)
    names.update(lost_names.of_public(path))
    names.update(name for name in versions.NAMES.get(path, ()) if name in own)
    if path.startswith("jax."):
        names.update(flags.governed_names(path), resolve.changed_twins(path) & own.keys())
    base = ModuleType if type(module) is _UnusedModule else type(module)
    body: dict[str, Any] = {name: _Submodule(name) for name in _not_yet_imported(module)}
    if names:
        body.update({name: _ChangedName(module, name) for name in names})
        body.update(__all__=_StarNames(), __dir__=_dir)
        if path.partition(".")[0] == "jax" and "._" not in path:
            body.update(__dict__=property(_namespace))
        if not path.startswith("numpy") and versions.is_ahead_of_catalog():
            body.update(__getattr__=_explain_absence)
    _set_class(module, _derived(base, body) if body else base)


def _not_yet_imported(package: ModuleType) -> set[str]:
    """Lists the public submodules of a public package of JAX's that are not imported yet."""
    if package.__name__.partition(".")[0] != "jax" or "._" in package.__name__:
        return set()
    found = (each.name for each in pkgutil.iter_modules(vars(package).get("__path__", ())))
    return {name for name in found if name[0] != "_"} - vars(package).keys()


def scope_names(module: ModuleType, names: set[str]) -> None:
    """Scopes these names in a module that already has them all, and gains no others."""
    if names:
        body: dict[str, Any] = {name: _ChangedName(module, name) for name in names}
        _set_class(module, _derived(type(module), body))


_set_class = vars(object)["__class__"].__set__


def _derived(base: type[ModuleType], body: dict[str, Any]) -> type[ModuleType]:
    """Makes a module class that keeps its changed names when a lazy loader sets `__class__`."""

    def replace_base(module: ModuleType, other: type[ModuleType]) -> None:
        _set_class(module, other if issubclass(other, derived) else _derived(other, body))

    # It reads it too, to learn whether it is still the one to load the module.
    shown_class = property(lambda _: base, replace_base)
    own = {"__class__": shown_class, "__reduce__": _Picklable.__reduce__}
    derived = interpreter.module_class(base, {**body, **own})
    return derived


def view_for(asker: scope.Asker, module: str) -> View | None:
    view = scope.view_of(asker)
    if view is not None and module.startswith(_OUTSIDE_JAX):
        return None if scope.package_of(asker) in _NUMPY_INSIDERS else view
    return view


class _Lookup:
    """A name whose value depends on the module that looks it up."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, module: ModuleType | None, owner: type) -> Any:
        return self if module is None else self._seen_from(module, scope.asker())

    def first_lookup(self, module: ModuleType, asker: scope.Asker) -> Any:
        try:
            return self._seen_from(module, asker)
        except homes.MissingHomeError:
            raise
        except AttributeError:
            return getattr(module, self._name)

    def _seen_from(self, module: ModuleType, asker: scope.Asker) -> Any:
        raise NotImplementedError

    def _own(self, module: ModuleType) -> Any:
        """Reads the module's own value.

        If there is none, Python goes on to the module's `__getattr__`, which gives JAX's error or
        warning.
        """
        try:
            return loaded.namespace_of(module)[self._name]
        except KeyError:
            raise AttributeError(self._name) from None


class _Submodule(_Lookup):
    """Old code reads `jax.flatten_util` without importing it, if some library used to import it.

    Any submodule that the code's JAX had is therefore imported when it is read. Having no
    `__set__`, this gives way to the submodule from then on.
    """

    def _seen_from(self, module: ModuleType, asker: scope.Asker) -> Any:
        view, path = scope.view_of(asker), f"{module.__name__}.{self._name}"
        if view and view.as_of and not scope.is_for_import_statement():
            from jaxcompat._catalog import arrivals

            if arrivals.first_with(path) <= view.as_of:
                with suppress(ImportError):  # Some need a library that is not installed.
                    return import_module(path)
        return self._own(module)


class _Assignable(_Lookup):
    """This descriptor comes before the module's own value, so it has to pass assignments on."""

    def __set__(self, module: ModuleType, value: object) -> None:
        loaded.namespace_of(module)[self._name] = value

    def __delete__(self, module: ModuleType) -> None:
        self._own(module)
        del loaded.namespace_of(module)[self._name]


class _ChangedName(scope.ModuleName, _Assignable):
    def __init__(self, module: ModuleType, name: str) -> None:
        super().__init__(name, loaded.namespace_of(module), usage.listeners)
        self._module = module.__name__
        self._served: dict[View | None, Any] = {}

    def _seen_from(self, module: ModuleType, asker: scope.Asker) -> Any:
        view = view_for(asker, self._module)
        held = loaded.namespace_of(module).get(self._name, scope.ABSENT)
        # A value that somebody assigned, such as a mock, is given back as it is.
        if view is None or held is not self._original:
            return self._own(module)
        if view not in self._served:
            self._served[view] = served(view, self._module, self._name)
        value = self._served[view]
        if usage.listeners and (entry := resolve.supplier(view, self._module, self._name)):
            # Only the module `jax.config` is old; the object of that name is not.
            is_namesake = entry.module and not isinstance(value, ModuleType)
            if not is_namesake:
                usage.note_lookup(entry)
        return value

    def __set__(self, module: ModuleType, value: object) -> None:
        if isinstance(value, RestoredModule) and value.__name__ == f"{self._module}.{self._name}":
            return
        # Putting back what was read undoes a patch; stored, it would leak to every module.
        if any(value is given for given in self._served.values()):
            value = self._original
        if value is scope.ABSENT:
            loaded.namespace_of(module).pop(self._name, None)
        else:
            super().__set__(module, value)


class _StarNames(_Assignable):
    def __init__(self) -> None:
        super().__init__("__all__")

    def _seen_from(self, module: ModuleType, asker: scope.Asker) -> Any:
        view = view_for(asker, module.__name__)
        if view is None:
            return self._own(module)
        return listing.starred(view, module.__name__, asker)


def _dir(module: ModuleType) -> list[str]:
    return _names_seen_from(module, scope.asker())


def _names_seen_from(module: ModuleType, asker: scope.Asker) -> list[str]:
    view = view_for(asker, module.__name__)
    own, path = set(ModuleType.__dir__(module)), module.__name__
    return sorted((own | listing.names(view, path)) - listing.unlisted(view, path) if view else own)


def _namespace(module: ModuleType) -> dict[str, Any]:
    # A lazy loader's `__getattribute__` asks on behalf of anyone.
    is_asked_directly = type(module).__getattribute__ is ModuleType.__getattribute__
    if is_asked_directly and _gets_its_own_names(scope.calling_module(), scope.asker()):
        return _namespace_seen_from(module, scope.asker())
    return loaded.namespace_of(module)


def _gets_its_own_names(reader: str, asker: scope.Asker) -> bool:
    """Python's own modules, such as `importlib` and `mock`, need the real dictionary."""
    package = reader.partition(".")[0]
    if package in scope.INTERNAL or package in sys.stdlib_module_names:
        return False
    view = scope.view_of(asker) if reader == str(asker.get("__name__")) else None
    return bool(view and view.as_of and not view.is_bystander)


def _namespace_seen_from(module: ModuleType, asker: scope.Asker) -> dict[str, Any]:
    """Libraries wrap all of `jnp.__dict__`, and would get today's results from the real one."""
    namespace = NamespaceCopy(module)
    for name in _names_seen_from(module, asker):
        if isinstance(member := getattr(type(module), name, None), _ChangedName):
            with suppress(AttributeError):
                dict.__setitem__(namespace, name, member._seen_from(module, asker))
    return namespace


def _explain_absence(module: ModuleType, name: str) -> Any:
    """Says why a name is gone, since Python discards the AttributeError of our descriptor."""
    view = scope.caller()
    if view is not None and resolve.supplier(view, module.__name__, name):
        return served(view, module.__name__, name)
    try:
        return ModuleType.__getattribute__(module, name)
    except AttributeError as error:
        path = f"{module.__name__}.{name}"
        if view is None or not index.at(path):
            raise
        raise homes.missing(path, error) from None
