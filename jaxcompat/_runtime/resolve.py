"""What a name in one of JAX's modules is, for a view. The mirror and `install()` both ask here."""

from __future__ import annotations

import copyreg
import sys
from functools import cache, partial
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

from jaxcompat._catalog import changed_names, index, twins
from jaxcompat._catalog.model import (
    PLACEHOLDER,
    Backport,
    Entry,
    Home,
    Removed,
    package_of,
)
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import calls, flags, shown_versions
from jaxcompat._runtime.placeholders import is_placeholder, placeholder
from jaxcompat._runtime.view import View

Supplied = Removed | Backport


class ModulePath(str):
    """Stands for a module that the installed JAX lacks. Each reader builds its own kind."""

    __slots__ = ()


def lookup(view: View, module: str, name: str) -> Any:
    """Returns the view's object for `module.name`, and raises AttributeError if it has none."""
    module = exporter(view, module, name) or module
    entry = supplier(view, module, name)
    value = _unlisted(view, module, name) if entry is None else _supplied(view, entry)
    value = shown_versions.as_seen_by(view, module, name, value)
    return calls.adapt(view, f"{module}.{name}", value)


for _kind in (calls.Adapted, calls.AdaptedKey, calls.AdaptedClass):
    copyreg.pickle(_kind, lambda adapted: (lookup, adapted._recipe))


@cache
def changed_twins(module: str) -> frozenset[str]:
    """Lists the changed functions that a private module may share with a public one."""
    public = twins.public_module(module)
    if public is None:
        return frozenset()
    governed = flags.governed_names(public) if public in sys.modules else ()
    return frozenset({*changed_names.calls_in(public), *governed} - changed_names.calls_in(module))


def exporter(view: View, module: str, name: str) -> str | None:
    """Names the public module to ask instead, for a function of a private module."""
    public = twins.public_module(module)
    if public is None or name.startswith("_"):
        return None
    private, exported = (vars(own_module(each) or ModuleType("")) for each in (module, public))
    has_entry = supplier(view, module, name) or stand_in(view, module)
    if name not in private and not has_entry:
        return public if view.as_of and callable(exported.get(name)) else None
    if name not in changed_twins(module):
        return None
    if name in exported:
        return public if private.get(name, exported[name]) is exported[name] else None
    return public if supplier(view, public, name) and not has_entry else None


@cache
def supplier(view: View, module: str, name: str) -> Supplied | None:
    """Finds the entry that says where a name is, if not every release has that name."""
    entries = [e for e in index.at(f"{module}.{name}") if _is_offered(view, e)]
    supplied = [entry for entry in entries if isinstance(entry, Supplied)]
    return next(filter(is_absent, supplied), supplied[0] if supplied else None)


def _is_offered(view: View, entry: Entry) -> bool:
    if isinstance(entry, Backport):
        return view.is_mirror and is_absent(entry)
    return entry.fidelity is not PLACEHOLDER or view.is_mirror or view.had(entry)


def is_absent(entry: Supplied) -> bool:
    """Whether, by the catalog, the installed release lacks the name."""
    if isinstance(entry, Backport):
        return not versions.has_changed(entry)
    too_early = entry.since is not None and not versions.at_least(entry.since, entry.package)
    return too_early or versions.has_changed(entry)


@cache
def _supplied(view: View, entry: Supplied) -> Any:
    if entry.module and own_module(entry.path) is None:
        # `jax.config` is an object as well as a module that was removed.
        attribute = vars(own_module(entry.owner) or ModuleType("")).get(entry.name)
        is_object = attribute is not None and not isinstance(attribute, ModuleType)
        return attribute if is_object else ModulePath(entry.path)
    if _may_be_installed(entry):
        try:
            own = homes.load(entry.path)
        except (AttributeError, ImportError):
            pass
        else:
            home = next(filter(versions.holds, entry.homes), None)
            return calls.adapt(view, home.path, own) if home and home.is_public else own
    if _is_placeholder(entry):
        # A module that has only a placeholder says why, for each name that does not itself.
        module = None if entry.name in index.in_module(entry.owner) else stand_in(view, entry.owner)
        return placeholder(entry.path, module if module and _is_placeholder(module) else entry)
    return homes.first(entry.path, entry.homes, partial(_at_home, view, entry))


def _may_be_installed(entry: Supplied) -> bool:
    """Tells whether to ask the installed JAX for the name first.

    A JAX that is newer than the catalog is always asked, unless the name is in a module that we
    restored.
    """
    if entry.package != "numpy" and versions.is_ahead_of_catalog():
        return own_module(entry.owner) is not None
    return not is_absent(entry)


def _is_placeholder(entry: Supplied) -> bool:
    may_be = entry.fidelity is PLACEHOLDER or (isinstance(entry, Backport) and entry.homes)
    return bool(may_be) and not any(map(versions.holds, entry.homes))


def _at_home(view: View, entry: Supplied, path: str) -> Any:
    if path == entry.path:
        return homes.load(path)
    module, _, name = path.rpartition(".")
    if module and (supplier(view, module, name) or stand_in(view, module)):
        return lookup(view, module, name)
    return calls.adapt(view, path, homes.load(path))


def _unlisted(view: View, module: str, name: str) -> Any:
    own = own_module(module)
    if own is not None:
        return vars(own)[name] if name in vars(own) else getattr(own, name)
    entry = None if name.startswith("__") else stand_in(view, module)
    if entry is not None and _is_placeholder(entry):
        return placeholder(f"{module}.{name}", entry)
    found = []
    for home in home_modules(entry) if entry else ():
        try:
            found.append(lookup(view, home, name))
        except homes.MissingHomeError:
            raise
        except AttributeError:
            continue
        # A later home may have what this one has only a placeholder for.
        if not is_placeholder(found[-1]):
            return found[-1]
    if found:
        return found[0]
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def home_modules(entry: Supplied) -> list[str]:
    return [home.path for home in entry.homes if versions.holds(home) and home.path != entry.path]


@cache
def stand_in(view: View, module: str) -> Supplied | None:
    """Finds the entry that supplies a module, if the installed release lacks that module."""
    parent, _, name = module.rpartition(".")
    entry = supplier(view, parent, name) if parent else None
    if entry is not None:
        return entry if entry.module and _is_missing(entry) else None
    # A package that moved takes its submodules along.
    package = stand_in(view, parent) if parent else None
    paths = [f"{home}.{name}" for home in home_modules(package)] if package else []
    found = tuple(Home(home) for home in paths if own_module(home) is not None)
    if package and found:
        return Removed(module, package.release, found, module=True, fidelity=package.fidelity)
    return None


def _is_missing(entry: Supplied) -> bool:
    if entry.package == "numpy" or not versions.is_ahead_of_catalog():
        return is_absent(entry)
    folders = getattr(own_module(entry.owner), "__path__", [])
    return PathFinder.find_spec(entry.path, folders) is None


@cache
def own_module(path: str) -> ModuleType | None:
    """Returns the installed release's own module, and imports it if need be."""
    versions.installed(package_of(path) if path.startswith(("numpy", "scipy")) else "jax")
    if any(map(_is_missing, index.module_entries(path))):
        return None
    parent, _, name = path.rpartition(".")
    owner = own_module(parent) if parent and not parent.startswith("jaxcompat") else sys
    if owner is None:
        return None
    try:
        return import_module(path)
    except ModuleNotFoundError as error:
        if error.name != path:
            raise
    # Some modules, such as `jax.lib.xla_client`, were only ever attributes on some releases.
    attribute = vars(owner).get(name)
    return attribute if isinstance(attribute, ModuleType) else None
