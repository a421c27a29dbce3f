"""The names that `dir()` and `import *` find in a module."""

from __future__ import annotations

import builtins
from collections.abc import Container
from contextlib import suppress

from jaxcompat._catalog import index, lost_names
from jaxcompat._catalog.model import PLACEHOLDER, Backport
from jaxcompat._jax import eras, versions
from jaxcompat._runtime import resolve, usage
from jaxcompat._runtime.view import View

# Old code takes every ufunc in `dir(numpy)` to be elementwise, as all but `matmul` were. These two
# are not elementwise.
_NEWER_UFUNCS = frozenset({"matvec", "vecmat"})


def unlisted(view: View, module: str) -> frozenset[str]:
    """Returns the names that work, but that `dir()` leaves out for this view."""
    is_earlier = view.as_of is not None and view.as_of < eras.FIRST_BESIDE_MATVEC
    is_earlier = is_earlier and not view.is_bystander
    return _NEWER_UFUNCS if is_earlier and module == "numpy" else frozenset()


def names(view: View, module: str) -> set[str]:
    """Returns every name that works.

    Placeholders are left out, so that walking a module is safe.
    """
    return _inherited(view, module) | {entry.name for entry in _working(view, module)}


def starred(view: View, module: str, importer: Container[str]) -> list[str]:
    """Lists what `from module import *` binds in a namespace that already holds `importer`."""
    own = resolve.own_module(module)
    exported = vars(own).get("__all__") if own else None
    found = set(exported or (n for n in _inherited(view, module) if not n.startswith("_")))
    for entry in _working(view, module):
        # Hiding a name that the importer can use today would change its results.
        is_free = entry.name not in importer and not hasattr(builtins, entry.name)
        had = isinstance(entry, Backport) or (entry.package != "numpy" and view.had(entry))
        is_written = entry.name in index.in_module(module)
        if not entry.name.startswith("_") and (is_free or had or (own is None and is_written)):
            # One name that cannot be had must not fail the whole import.
            with suppress(AttributeError):
                resolve.lookup(view, module, entry.name)
                found.add(entry.name)
    return usage.Starred(sorted(found)) if usage.listeners else sorted(found)


def _inherited(view: View, module: str) -> set[str]:
    own = resolve.own_module(module)
    if own is not None:
        return set(vars(own))
    entry = resolve.stand_in(view, module)
    homes = resolve.home_modules(entry) if entry else []
    return {name for home in homes for name in names(view, home) if not name.startswith("__")}


def _working(view: View, module: str) -> list[resolve.Supplied]:
    listed = [*index.in_module(module)]
    if resolve.own_module(module) is None:
        listed += lost_names.names_in(module)
    suppliers = (resolve.supplier(view, module, name) for name in listed)
    return [
        entry
        for entry in suppliers
        if entry is not None
        and entry.fidelity is not PLACEHOLDER
        and (entry.module or not resolve.is_absent(entry) or any(map(versions.holds, entry.homes)))
    ]
