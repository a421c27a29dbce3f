"""What the mirror's modules hold, and which of JAX's modules need no mirror."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType

from jaxcompat._catalog import index
from jaxcompat._catalog.releases import known_release
from jaxcompat._jax import homes
from jaxcompat._runtime import flags, listing, resolve
from jaxcompat._runtime.mirror_names import is_dated
from jaxcompat._runtime.restored_modules import RestoredModule
from jaxcompat._runtime.view import View


@cache
def _subject(mirror_name: str) -> tuple[View, str, str]:
    """The view that a mirror module gives, its mirror's root, and the JAX module it shows."""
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


def attribute(mirror: ModuleType, name: str, caller: FrameType) -> object:
    view, root, module = _subject(mirror.__name__)
    if name == "__all__":
        return listing.starred(view, module, caller.f_globals)
    try:
        value = resolve.lookup(view, module, name)
    except homes.MissingHomeError as error:
        raise homes.as_raised_in(caller, error) from error.__cause__
    if isinstance(value, resolve.ModulePath):
        path = str(value)
    elif isinstance(value, ModuleType):
        path = f"{module}.{name}" if index.touches(f"{module}.{name}") else value.__name__
    else:
        return value
    package, dot, below = path.partition(".")
    if package != "jax":
        return RestoredModule(path) if isinstance(value, resolve.ModulePath) else value
    child = vars(mirror)[name] = import_module(root + dot + below)
    return child


def names(mirror: ModuleType) -> set[str]:
    view, _, module = _subject(mirror.__name__)
    return listing.names(view, module)


class _MirrorLoader(Loader):
    def __init__(self, kind: type[ModuleType], doc: str | None) -> None:
        self._kind, self._doc = kind, doc

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self._kind(spec.name, self._doc)

    def exec_module(self, module: ModuleType) -> None:
        """A mirror has no code to run."""


class _AliasLoader(Loader):
    """Swaps JAX's module in late: returned from `create_module`, it would lose its `__spec__`."""

    def __init__(self, own: ModuleType) -> None:
        self._own = own

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = self._own
        # Importing a child binds it in its parent, which may use that name for a function.
        for name, value in vars(self._own).items():
            child = sys.modules.get(f"{self._own.__name__}.{name}", value)
            if child is not value:
                sys.modules[f"{module.__name__}.{name}"] = child


def find_spec(name: str, kind: type[ModuleType]) -> ModuleSpec | None:
    view, _, module = _subject(name)
    is_late = "jax" in sys.modules
    own = resolve.own_module(module)
    if flags.reach(view, "jax"):
        flags.watch(is_late)
    if own is None and resolve.stand_in(view, module) is None:
        return None
    if own is None or module == "jax" or index.touches(module) or flags.reach(view, module):
        return ModuleSpec(name, _MirrorLoader(kind, own.__doc__ if own else None), is_package=True)
    return ModuleSpec(name, _AliasLoader(own))
