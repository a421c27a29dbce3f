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

from jaxcompat._runtime import import_lock, interpreter, loaded, scope, surroundings

WATCHED = ("jax", "jaxlib", "numpy")

_thread = threading.local()
_is_jax_patched = False


def is_standing_aside() -> bool:
    return getattr(_thread, "aside", False)


@contextmanager
def _standing_aside() -> Iterator[None]:
    """Within this block the hook leaves imports alone, because they are JAX's or ours."""
    before, _thread.aside = is_standing_aside(), True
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
        if module.__name__ != "jax":
            with _standing_aside():
                self._loader.exec_module(module)
            if module.__name__.startswith("jaxlib."):
                import_module("jax")  # The old names in jaxlib's modules are built on JAX.
            activate()
            return
        with interpreter.collector_paused(), surroundings.numpy_stream_kept():
            with _standing_aside():
                self._loader.exec_module(module)
            scope.forget_views()  # A program without an era may now have that of a library.
            activate(is_late=False)
            meet_imported_modules()


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if is_standing_aside():
            return None
        is_watched = name.partition(".")[0] in WATCHED
        if not is_watched and name not in surroundings.OWNERS:
            return _met_on_import(name, path, target) if _may_bring_an_era(name) else None
        may_be_restored = is_watched and name not in WATCHED
        if name.startswith("jaxlib.") and "jax" not in sys.modules:
            # Restoring a module imports JAX, which must not happen while the hook stands aside.
            with _standing_aside():
                may_be_restored = _found_by_others(name, path, target) is None
            if may_be_restored:
                with import_lock.Released():
                    import_module("jax")
        with _standing_aside():
            if may_be_restored:
                with import_lock.Released():
                    from jaxcompat._runtime import restored_modules

                    spec: ModuleSpec | None = restored_modules.find_spec(name, scope.asker())
                if spec is not None:
                    return spec
            spec = _found_by_others(name, path, target)
        if spec is not None and spec.loader is not None:
            spec.loader = _NotifyingLoader(spec.loader)  # type: ignore[assignment]
        return spec


_FINDER = _Finder()


def _found_by_others(
    name: str, path: Sequence[str] | None, target: ModuleType | None
) -> ModuleSpec | None:
    finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
    return next(filter(None, (f.find_spec(name, path, target) for f in finders)), None)


def _may_bring_an_era(name: str) -> bool:
    """Tells whether a module is the top of a package, or is a library's JAX backend."""
    root, (parent, _, last) = name.partition(".")[0], name.rpartition(".")
    if not _is_jax_patched or root in scope.INTERNAL or root in sys.stdlib_module_names:
        return False
    return "jax" in last or loaded.file_of(sys.modules.get(parent)) is None


def _met_on_import(
    name: str, path: Sequence[str] | None, target: ModuleType | None
) -> ModuleSpec | None:
    """Dates a module before it runs.

    Old code may look up no name of JAX's and only use operators and methods, so those must be
    patched beforehand.
    """
    with _standing_aside():
        spec = _found_by_others(name, path, target)
        if spec is not None and spec.has_location:
            with import_lock.Released():
                scope.view_of_module([name], spec.origin)
    return spec


def meet_imported_modules() -> None:
    """Dates the modules that were imported before JAX, or before `install()`."""
    with _standing_aside():
        for name, module in list(sys.modules.items()) if _is_jax_patched else ():
            file = loaded.file_of(module)
            if name == "__main__" or (file and _may_bring_an_era(name)):
                scope.view_of_module(["__main__" if name == "__mp_main__" else name], file)


def prepare_for_new_views() -> None:
    if _is_jax_patched:
        with _standing_aside():
            from jaxcompat._runtime import process

            process.patch_process(is_late=True)
            _patch_scipy()


def _wait_for_lazy_modules() -> None:
    """Hooks the loaders of lazy modules that were found before our finder was in place."""
    for name in (*WATCHED, *surroundings.OWNERS):
        module = sys.modules.get(name)
        spec = loaded.namespace_of(module).get("__spec__") if loaded.is_put_off(module) else None
        if spec is not None and not isinstance(spec.loader, _NotifyingLoader):
            spec.loader = _NotifyingLoader(spec.loader)


def activate(is_late: bool = True) -> None:
    """Patch what is imported so far, and watch for the rest."""
    global _is_jax_patched
    # pytest puts its own finder first, and would load `jax.test_util` unseen.
    if sys.meta_path[0] is not _FINDER:
        sys.meta_path[:] = [_FINDER, *(each for each in sys.meta_path if each is not _FINDER)]
    interpreter.keep_imports_eager(WATCHED)
    _wait_for_lazy_modules()
    surroundings.activate()
    if is_standing_aside() or not any(map(loaded.has, WATCHED)):
        return
    with _standing_aside():
        if loaded.has("jax"):
            from jaxcompat._runtime import process

            process.patch_process(is_late)
            _is_jax_patched = True
        from jaxcompat._runtime import modules

        # Patching jaxlib would import JAX, before the program has set JAX's variables.
        modules.patch_imported_modules(WATCHED if loaded.has("jax") else ("numpy",))
        _patch_scipy()


def _patch_scipy() -> None:
    """Patches SciPy. This step comes last, since another patch may import a part of SciPy."""
    if any(map(loaded.has, surroundings.SCIPY_MODULES)):
        surroundings.activate()
        from jaxcompat._runtime import scipy_calls

        scipy_calls.patch_imported_modules()
