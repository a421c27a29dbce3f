"""Gives old code the names and modules that Python, setuptools and SciPy have removed.

Nothing that exists is touched: we answer only where the real lookup fails. Today's code must go on
finding these names absent when it probes for them, so a module gets one only if it needs it.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from importlib.machinery import FileFinder, ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, Any

from jaxcompat._catalog import shared_code
from jaxcompat._jax import eras
from jaxcompat._runtime import interpreter, loaded, scope, usage

if TYPE_CHECKING:
    from jaxcompat._catalog.model import Removed

# Spelled out so that a start need not load the catalog. A test holds them to it.
_IN_SCIPY = (
    "integrate interpolate linalg misc optimize signal signal.windows sparse sparse.linalg spatial "
    "spatial.distance spatial.transform special stats"
)
SCIPY_MODULES = frozenset(f"scipy.{name}" for name in _IN_SCIPY.split())
_IN_PYTHON = {"collections", "dataclasses", "fractions", "inspect", "time", "unittest"}
OWNERS = SCIPY_MODULES | _IN_PYTHON | {"scipy"}
CLASSES = {
    "numpy": "ndarray",
    "scipy.sparse": "spmatrix",
    "scipy.spatial": "Delaunay",
    "unittest": "TestCase",
}
FIND_MODULE = "importlib.machinery.FileFinder.find_module"
_IN_TYPING = ("typing.io", "typing.re")
MODULES = frozenset({"distutils", "imp", "pipes", "pkg_resources", *_IN_TYPING})

_AS_NEW_AS_THE_NAMES = {"ml_dtypes", "numpy", "scipy", "setuptools", *sys.stdlib_module_names}
_patched: dict[str, ModuleType] = {}


def activate() -> None:
    if _LAST_FINDER not in sys.meta_path:
        sys.meta_path.append(_LAST_FINDER)
    # No finder is asked for these, since `typing` is not a package. They held its own objects.
    for name in _IN_TYPING:
        sys.modules.setdefault(name, sys.modules["typing"])
    # Its module is always loaded, so as one of `CLASSES` it would load the catalog at each start.
    if "find_module" not in vars(FileFinder):
        FileFinder.find_module = _Method(FIND_MODULE)  # type: ignore[attr-defined]
    for name in filter(loaded.has, OWNERS):
        patch(sys.modules[name])
    # Every library handles NumPy's arrays, so their class is left alone for today's programs.
    met = (view.as_of for view in scope.registered() if view.as_of)
    if loaded.has("numpy") and any(era < eras.FIRST_WITHOUT_OLD_ARRAY_METHODS for era in met):
        patch(sys.modules["numpy"])


@contextmanager
def numpy_stream_kept() -> Iterator[None]:
    """Gives an old program back the numbers that importing JAX draws from NumPy's generator."""
    generator = sys.modules["numpy.random"] if loaded.has("numpy.random") else None
    state = generator and generator.get_state(legacy=False)
    yield
    program = scope.program()
    met = (view.as_of for view in ([program] if program else scope.registered()) if view.as_of)
    if generator and any(era < eras.FIRST_TO_DRAW_ON_IMPORT for era in met):
        generator.set_state(state)


def patch(module: ModuleType) -> None:
    name = module.__name__
    if _patched.get(name) is module:
        return
    _patched[name] = module
    if name in CLASSES:
        _restore_methods(f"{name}.{CLASSES[name]}", vars(module)[CLASSES[name]])
    elif name == "dataclasses":
        vars(module)["_get_field"] = partial(_field_before_jax, module._get_field)
    else:
        vars(module)["__getattr__"] = partial(_missing, name, vars(module).get("__getattr__"))


def _restore_methods(path: str, owner: type) -> None:
    # Its import wakes the import hook, which must not find the catalog half loaded.
    import dataclasses  # noqa: F401

    from jaxcompat._catalog import index
    from jaxcompat._jax.versions import has_changed

    gone = (name for name, (entry,) in index.in_module(path).items() if has_changed(entry))
    interpreter.add_to_class(owner, **{name: _Method(f"{path}.{name}") for name in gone})


def _field_before_jax(get_field: Any, *args: Any, **kwargs: Any) -> Any:
    """Accepts old dataclass defaults before JAX is imported, when the catalog's patch is not on."""
    try:
        return get_field(*args, **kwargs)
    except ValueError:
        if loaded.has("jax"):
            raise
    from pkgutil import resolve_name

    return resolve_name(shared_code.TAKING_ANY_DEFAULT)(get_field)(*args, **kwargs)


def is_old(asker: scope.Asker) -> bool:
    view = scope.view_of(asker)
    is_new = scope.package_of(asker) in _AS_NEW_AS_THE_NAMES
    return view is not None and view.had_old_surroundings and not is_new


def _missing(module: str, own_getattr: Any, name: str) -> Any:
    try:
        if own_getattr is None:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return own_getattr(name)
    except AttributeError:
        entry = None if name[:2] == "__" else _entry_for(f"{module}.{name}", scope.asker())
        if entry is None:
            raise
    return _load(entry)


class _Method:
    def __init__(self, path: str) -> None:
        self._path = path

    def __get__(self, instance: object, owner: type) -> Any:
        entry = _entry_for(self._path, scope.asker())
        if entry is None and instance is None and self._path.startswith(("numpy", "scipy")):
            return self  # Libraries read every name that `dir` lists for an array's class.
        if entry is None:
            name = self._path.rpartition(".")[2]
            raise AttributeError(f"{owner.__name__!r} object has no attribute {name!r}")
        # A subclass's own `assertEqual` is the one to use.
        name = entry.homes[0].path.rpartition(".")[2]
        function = getattr(owner, name) if name != entry.name else _load(entry)
        return function.__get__(instance, owner)


class _LastFinder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        entry = _entry_for(name, scope.asker()) if name in MODULES else None
        if entry is None:
            return None
        from importlib.util import find_spec, spec_from_file_location

        home = find_spec(entry.homes[0].path)
        return home and spec_from_file_location(name, home.origin)


_LAST_FINDER = _LastFinder()


def _entry_for(path: str, asker: scope.Asker) -> Removed | None:
    if scope.view_of(asker) is None or scope.package_of(asker) in _AS_NEW_AS_THE_NAMES:
        return None
    from jaxcompat._catalog import index, model

    entry = next((each for each in index.at(path) if isinstance(each, model.Removed)), None)
    if entry is None or not (is_old(asker) or _cannot_do_without(path, loaded.sources_of(asker))):
        return None
    usage.note(entry)
    return entry


@lru_cache(maxsize=64)
def _cannot_do_without(path: str, sources: tuple[bytes, ...]) -> bool:
    """Tells whether the code has no fallback for the name.

    Code that has one must take it, as it does without jaxcompat.
    """
    if not any(path.rpartition(".")[2].encode() in source for source in sources):
        return False
    from jaxcompat._project.needs import uses_of

    is_method = path == FIND_MODULE or path.rpartition(".")[0].endswith(tuple(CLASSES.values()))
    uses = [use for each in sources for use in uses_of(path, each, is_method)]
    return bool(uses) and all(uses)


def _load(entry: Removed) -> Any:
    from pkgutil import resolve_name

    return resolve_name(entry.homes[0].path)
