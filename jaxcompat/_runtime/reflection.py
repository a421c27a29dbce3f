"""What the mirror's modules hold, and which of JAX's modules need no mirror."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from types import ModuleType

from jaxcompat._catalog import index, lost_names
from jaxcompat._catalog.releases import known_release
from jaxcompat._jax import homes
from jaxcompat._runtime import flags, listing, loaded, resolve, scope
from jaxcompat._runtime.mirror_names import is_dated
from jaxcompat._runtime.restored_modules import RestoredModule, as_raised
from jaxcompat._runtime.view import View


@cache
def _subject(mirror_name: str) -> tuple[View, str, str]:
    """Returns a mirror module's view, its mirror's root, and the JAX module that it shows."""
    root, *parts = mirror_name.split(".")
    as_of = None
    if parts and is_dated(parts[0]):
        try:
            as_of = known_release(parts[0][1:].replace("_", "."))
        except ValueError as error:
            message = f"No module named {mirror_name!r}: {error}"
            raise ModuleNotFoundError(message, name=mirror_name) from None
        root = f"{root}.{parts.pop(0)}"
    return View(as_of, is_mirror=True), root, ".".join(["jax", *parts])


def attribute(mirror: ModuleType, name: str) -> object:
    view, root, module = _subject(mirror.__name__)
    if name == "__all__":
        return listing.starred(view, module, scope.asker(2))
    try:
        value = resolve.lookup(view, module, name)
    except homes.MissingHomeError as error:
        raise as_raised(error) from error.__cause__
    except AttributeError:
        # Few modules of a dated mirror have a file, so typed code reaches the rest as attributes.
        if not (view.as_of and name.isidentifier() and _differs(view, f"{module}.{name}")):
            raise
        value = resolve.own_module(f"{module}.{name}")
        if value is None:
            raise
    if isinstance(value, resolve.ModulePath):
        path = str(value)
    elif isinstance(value, ModuleType):
        path = f"{module}.{name}" if _differs(view, f"{module}.{name}") else value.__name__
    else:
        _remember(mirror, name, value)
        return value
    package, dot, below = path.partition(".")
    if package != "jax":
        return RestoredModule(path) if isinstance(value, resolve.ModulePath) else value
    child = vars(mirror)[name] = import_module(root + dot + below)
    return child


class _Remembered:
    """Gives a mirror's name its value again, for as long as JAX's module holds the same object.

    It has no `__set__`, so a value that is assigned to the mirror comes first.
    """

    def __init__(self, name: str, value: object, namespace: dict[str, object]) -> None:
        self._name, self._value, self._namespace = name, value, namespace
        self._original = namespace.get(name, scope.ABSENT)

    def __get__(self, mirror: ModuleType | None, owner: type) -> object:
        if self._namespace.get(self._name, scope.ABSENT) is self._original:
            return self._value
        raise AttributeError(self._name)  # Python goes on to the mirror's `__getattr__`.


def _remember(mirror: ModuleType, name: str, value: object) -> None:
    view, _, module = _subject(mirror.__name__)
    if name.startswith("__") or resolve.exporter(view, module, name):
        return
    namespace = loaded.namespace_of(resolve.own_module(module))
    # A name that only the `__getattr__` of JAX's module knows may have to warn on each lookup.
    if name in namespace or resolve.supplier(view, module, name):
        setattr(type(mirror), name, _Remembered(name, value, namespace))


def names(mirror: ModuleType) -> set[str]:
    view, _, module = _subject(mirror.__name__)
    return listing.names(view, module)


def _differs(view: View, module: str) -> bool:
    """Tells whether anything in or below the module needs a mirror."""
    is_changed = index.touches(module) or lost_names.touches(module)
    return module == "jax" or is_changed or flags.reach(view, module)


def exists(name: str) -> bool:
    """Tells whether the installed JAX has the module, or the catalog supplies it. Imports JAX."""
    view, _, module = _subject(name)
    is_late = loaded.has("jax")
    own = resolve.own_module(module)
    if flags.reach(view, "jax"):
        flags.watch(is_late)
    return own is not None or resolve.stand_in(view, module) is not None


def settle(mirror: ModuleType) -> None:
    """End the import of a mirror. Where nothing ever changed, JAX's module takes its place."""
    name = mirror.__name__
    if not exists(name):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    view, _, module = _subject(name)
    own = resolve.own_module(module)
    if own is None or _differs(view, module):
        mirror.__doc__ = getattr(own, "__doc__", None) or mirror.__doc__
        return
    sys.modules[name] = own
    # Importing a child binds it in its parent, which may use that name for a function.
    for attribute_name, value in vars(own).items():
        child = sys.modules.get(f"{own.__name__}.{attribute_name}", value)
        if child is not value:
            sys.modules[f"{name}.{attribute_name}"] = child
