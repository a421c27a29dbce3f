"""Makes `jaxcompat.<anything>` importable. `import jaxcompat` pays for this file's imports."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from jaxcompat._runtime import import_lock
from jaxcompat._runtime.mirror_names import is_dated, is_ours

_ROOT = "jaxcompat"


class MirrorModule(ModuleType):
    """Shows whatever JAX's module holds now. Each mirror has a subclass, for its known names."""

    def __getattr__(self, name: str) -> object:
        if self.__name__ == _ROOT:
            if name == "install":
                from jaxcompat._runtime.install import install

                return install
            if name == "methods" or is_dated(name):
                return import_module(f"{_ROOT}.{name}")
            if is_ours(name):
                raise AttributeError(f"module {_ROOT!r} has no attribute {name!r}")
        return _reflection().attribute(self, name)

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
    from jaxcompat._runtime import reflection

    return reflection


class _MirrorFinder:
    """Also serves the modules that have no file, such as those of a JAX newer than we are."""

    def find_spec(self, name: str, path: "list[str] | None", target: object = None) -> object:
        root, _, below = name.partition(".")
        if root != _ROOT or not below or is_ours(below.partition(".")[0]):
            return None
        # Any other parent is JAX's own module, whose files must not be run a second time.
        if isinstance(sys.modules.get(name.rpartition(".")[0]), MirrorModule):
            written = PathFinder.find_spec(name, path)
            if written is not None and written.loader is not None:
                return written
        with import_lock.Released():
            return ModuleSpec(name, self) if _reflection().exists(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        take_over(module.__name__)


def take_over(name: str) -> None:
    """Make a mirror of the module that is being imported. Each generated file ends with this."""
    module = sys.modules[name]
    for scaffolding in ("TYPE_CHECKING", "take_over"):
        vars(module).pop(scaffolding, None)
    vars(module).setdefault("__path__", [])
    module.__class__ = type(MirrorModule.__name__, (MirrorModule,), {})
    if name == _ROOT:
        sys.meta_path.insert(0, _MirrorFinder())  # type: ignore[arg-type]
    else:
        _reflection().settle(module)
