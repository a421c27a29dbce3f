"""What scoping needs from the interpreter: that it asks a descriptor on every lookup."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import ModuleType
from typing import Any

# CPython specialises a line on its second run, and 3.11 after eight.
_HOT = 40
# Python 3.12 starts with a few hundred frozen objects. A program's `gc.freeze()` makes thousands.
_FROZEN_BY_PYTHON = 1000


def module_class(base: type[ModuleType], members: dict[str, Any]) -> type[ModuleType]:
    """Makes a module class whose descriptors come before the module's names, even on a hot line."""
    _check_hot_lookups()
    return _subclass(base, members)


def _subclass(base: type[ModuleType], members: dict[str, Any]) -> type[ModuleType]:
    # From 3.14, LOAD_ATTR_MODULE reads the dictionary of any module whose class inherits the
    # `tp_getattro` slot (CPython's gh-156399). A `__getattr__` gives the class its own slot. This
    # one repeats a failed lookup, which keeps Python's message and adds no frame.
    if sys.version_info >= (3, 14) and not hasattr(base, "__getattr__"):
        members = {"__getattr__": base.__getattribute__, **members}
    return type(base.__name__, (base,), {"__module__": base.__module__, **members})


@cache
def keep_imports_eager(packages: tuple[str, ...]) -> None:
    """Keeps `from` imports of these packages eager.

    From Python 3.15 on, a lazy one reads the module's dictionary and passes over our descriptors.
    """
    if sys.version_info >= (3, 15):
        earlier = sys.get_lazy_imports_filter()

        def may_be_lazy(importer: str | None, name: str, names: tuple[str, ...] | None) -> bool:
            if names and name in sys.modules and name.partition(".")[0] in packages:
                return False
            return earlier is None or earlier(importer, name, names)

        sys.set_lazy_imports_filter(may_be_lazy)


class _Counter:
    """Counts its lookups, in the place that a changed method would have."""

    asked = 0

    def __get__(self, instance: object, owner: type) -> Any:
        self.asked += 1
        return int


class _SettableCounter(_Counter):
    """Counts its lookups, in the place that a module's changed name would have."""

    def __set__(self, instance: object, value: object) -> None:
        raise AttributeError


@cache
def _check_hot_lookups() -> None:
    name, method = _SettableCounter(), _Counter()
    module: Any = ModuleType("checked")
    module.name = int
    module.__class__ = _subclass(ModuleType, {"name": name})
    owner: Any = type("Checked", (), {"method": method})
    instance = owner()
    for _ in range(_HOT):
        _ = module.name, module.name(), instance.method, instance.method(), owner.method
    if (name.asked, method.asked) != (2 * _HOT, 3 * _HOT):
        raise RuntimeError(
            f"jaxcompat cannot give old results on Python {sys.version.split()[0]}, which passes "
            "over its lookups on a line that runs again. Upgrade jaxcompat, or use an older Python."
        )


def add_to_class(owner: type, **members: Any) -> None:
    """Does what `setattr` cannot: it sets `__class__` for instances, or changes a builtin class.

    This fills no slot, so the members must be ones that Python looks up by name.
    """
    (namespace,) = gc.get_referents(vars(owner))
    namespace.update(members)
    vars(sys)["_clear_internal_caches" if sys.version_info >= (3, 13) else "_clear_type_cache"]()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses the garbage collector, which would search a large import's objects in vain."""
    if not gc.isenabled() or gc.get_freeze_count() > _FROZEN_BY_PYTHON:
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        # This moves the new objects to the oldest generation without a search.
        gc.freeze()
        gc.unfreeze()
        gc.enable()
