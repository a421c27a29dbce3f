"""Makes `jaxcompat.<anything>` importable. `import jaxcompat` pays for this file's imports."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

from jaxcompat._runtime import import_lock
from jaxcompat._runtime.mirror_names import is_dated, is_ours

_ROOT = "jaxcompat"


class MirrorModule(ModuleType):
    """Looks every name up afresh, so that it shows whatever JAX's module holds now."""

    def __getattr__(self, name: str) -> object:
        if self.__name__ == _ROOT:
            if name == "install":
                return import_module("jaxcompat._runtime.install").install
            if name == "methods" or is_dated(name):
                return import_module(f"{_ROOT}.{name}")
            if is_ours(name):
                raise AttributeError(f"module {_ROOT!r} has no attribute {name!r}")
        return _reflection().attribute(self, name, sys._getframe(1))

    def __setattr__(self, name: str, value: object) -> None:
        # Importing `config` must not replace the object of that name, so children are looked up.
        is_child = value is sys.modules.get(f"{self.__name__}.{name}", self)
        if not is_child or (self.__name__ == _ROOT and is_ours(name)):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        ours = ["install", "methods"] if self.__name__ == _ROOT else []
        return sorted({*vars(self), *ours, *_reflection().names(self)})

    def __reduce__(self) -> tuple[object, ...]:
        return import_module, (self.__name__,)


def _reflection() -> ModuleType:
    name = "jaxcompat._runtime.reflection"
    loaded = sys.modules.get(name)
    return loaded if hasattr(loaded, "find_spec") and loaded else import_module(name)


class _MirrorFinder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        root, _, below = name.partition(".")
        if root != _ROOT or not below or is_ours(below.partition(".")[0]):
            return None
        with import_lock.Released():
            spec: ModuleSpec | None = _reflection().find_spec(name, MirrorModule)
        return spec


def take_over(package: str) -> None:
    sys.modules[package].__class__ = MirrorModule
    # First, or an aliased package's `__path__` would make Python run JAX's modules a second time.
    sys.meta_path.insert(0, _MirrorFinder())
