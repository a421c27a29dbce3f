"""Waits for JAX and NumPy to be imported, and serves the modules that they no longer have."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from jaxcompat._runtime import import_lock

WATCHED = ("jax", "jaxlib", "numpy")

_thread = threading.local()


@contextmanager
def _standing_aside() -> Iterator[None]:
    """JAX's own imports, and ours, go by untouched."""
    before, _thread.aside = getattr(_thread, "aside", False), True
    try:
        yield
    finally:
        _thread.aside = before


class _NotifyingLoader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        module.__loader__ = self._loader
        if module.__spec__ is not None:
            module.__spec__.loader = self._loader
        with _standing_aside():
            self._loader.exec_module(module)
        activate(is_late=module.__name__ != "jax")


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] not in WATCHED or getattr(_thread, "aside", False):
            return None
        with _standing_aside():
            if name not in WATCHED:
                with import_lock.Released():
                    restored = import_module("jaxcompat._runtime.restored_modules")
                    spec: ModuleSpec | None = restored.find_spec(name, sys._getframe(1))
                if spec is not None:
                    return spec
            finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
            spec = next(filter(None, (f.find_spec(name, path, target) for f in finders)), None)
        if spec is not None and spec.loader is not None:
            spec.loader = _NotifyingLoader(spec.loader)  # type: ignore[assignment]
        return spec


_FINDER = _Finder()


def activate(is_late: bool = True) -> None:
    """Patch what is imported so far, and watch for the rest."""
    # pytest puts its own finder first, and would load `jax.test_util` unseen.
    if sys.meta_path[0] is not _FINDER:
        sys.meta_path[:] = [_FINDER, *(each for each in sys.meta_path if each is not _FINDER)]
    if getattr(_thread, "aside", False) or not any(name in sys.modules for name in WATCHED):
        return
    with _standing_aside():
        if "jax" in sys.modules:
            import_module("jaxcompat._runtime.process").patch_process(is_late)
        import_module("jaxcompat._runtime.modules").patch_imported_modules(WATCHED)
