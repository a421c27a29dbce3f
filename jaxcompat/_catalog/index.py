"""Finds entries, loading a namespace when it is first asked for."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from jaxcompat._catalog import entries, lost_names
from jaxcompat._catalog.model import Backport, Entry, Removed

PROCESS_WIDE = "process"
"""The namespace of members, flags and patches, which no module owns."""

_FOLDER = entries.__path__[0]


def namespace_of(module: str) -> str:
    """The folder that holds the entries for names in `module`."""
    root, *below = module.split(".")
    if not root or root in sys.stdlib_module_names:
        return "python"
    return f"jax_{below[0].lstrip('_')}" if root == "jax" and below else root


@cache
def namespaces() -> frozenset[str]:
    return frozenset(name for name in os.listdir(_FOLDER) if name.isidentifier() and name[0] != "_")  # noqa: PTH208


@cache
def in_namespace(namespace: str) -> tuple[Entry, ...]:
    if namespace not in namespaces():
        return ()
    files = sorted(os.listdir(f"{_FOLDER}/{namespace}"))  # noqa: PTH208
    topics = [file[:-3] for file in files if file.endswith(".py") and file[0].isalpha()]
    modules = [import_module(f"{entries.__name__}.{namespace}.{topic}") for topic in topics]
    return tuple(entry for module in modules for entry in module.ENTRIES)


@cache
def _by_owner(namespace: str) -> dict[str, dict[str, tuple[Entry, ...]]]:
    owners: dict[str, dict[str, tuple[Entry, ...]]] = {}
    for entry in in_namespace(namespace):
        owner, _, name = entry.path.rpartition(".")
        names = owners.setdefault(owner, {})
        names[name] = (*names.get(name, ()), entry)
    return owners


def in_module(module: str) -> Mapping[str, tuple[Entry, ...]]:
    """The entries for the names directly in `module`, by name."""
    return _by_owner(namespace_of(module)).get(module, {})


def at(path: str) -> tuple[Entry, ...]:
    """The entries for one name in a module."""
    module, _, name = path.rpartition(".")
    entries = in_module(module).get(name, ())
    is_supplied = any(isinstance(entry, Removed | Backport) for entry in entries)
    return entries if is_supplied else (*entries, *lost_names.at(path))


def knows(path: str) -> bool:
    return bool(at(path))


def process_wide(path: str) -> tuple[Entry, ...]:
    """The entries for one member, flag or patch."""
    owner, _, name = path.rpartition(".")
    return _by_owner(PROCESS_WIDE).get(owner, {}).get(name, ())


def module_entries(path: str) -> list[Removed | Backport]:
    """The entries that say `path` is a module which some releases lack."""
    return [entry for entry in at(path) if isinstance(entry, Removed | Backport) and entry.module]


def touches(module: str) -> bool:
    """Whether anything in `module`, or below it, ever changed."""
    inside = module + "."
    return any((owner + ".").startswith(inside) for owner in _by_owner(namespace_of(module)))


def everything() -> Iterator[Entry]:
    for namespace in sorted(namespaces()):
        yield from in_namespace(namespace)
