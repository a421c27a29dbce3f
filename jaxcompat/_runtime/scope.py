"""Knows which modules `install()` serves, and finds the module that is looking a name up."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from types import FrameType, ModuleType
from typing import Any, Protocol

from jaxcompat._catalog.releases import Release
from jaxcompat._runtime import loaded
from jaxcompat._runtime.view import View

EVERYTHING = ""
INTERNAL = frozenset({"jax", "jaxlib", "jax_plugins", "jaxcompat"})

# These modules look names up for their caller, so the caller's view decides.
_GO_BETWEENS = frozenset(
    {
        "_frozen_importlib",
        "_frozen_importlib_external",
        "_pytest.monkeypatch",
        "copy",
        "copyreg",
        "importlib",
        "importlib._bootstrap",
        "importlib._bootstrap_external",
        "importlib.util",
        "inspect",
        "mock.mock",
        "pickle",
        "pkgutil",
        "unittest.mock",
    }
)

Asker = dict[str, Any]
"""An asker is the globals of the code that looks a name up. Nothing else decides its results."""

_NOBODY: Asker = {"__name__": "jaxlib"}
_UNKNOWN: Any = object()
ABSENT: Any = object()
# Several files may run under these names in one process, so their views are kept by file.
_SCRIPT_NAMES = ("__main__", "<run_path>", None)


class Eras(Protocol):
    """Dates code. In each method, `as_of` is the release that the user named, if there is one."""

    def release_of(self, file: str | None, as_of: str | None, is_alone: bool) -> Release | None:
        """Returns the era of a file, or the program's era if `file` is None."""

    def is_shared(self, as_of: str | None) -> bool:
        """Tells whether the program has an era for its libraries to share."""

    def is_bystander(self, file: str) -> bool:
        """Tells whether the file is in a library that meets JAX only on the program's behalf."""


_as_of: dict[str, str | None] = {}
"""Maps each served package to the release that was named for it."""
_views: dict[object, View | None] = {}
_scripts: dict[object, View | None] = {}
_met: dict[View, bool] = {}
"""Maps each view that has been met to whether JAX has been patched for it."""
_insiders: set[object] = set()
"""These modules are JAX's or jaxcompat's, and always see plain JAX."""
_remembered: list[dict[object, Any]] = []
"""Each `ModuleName` keeps its answers in one of these, which is emptied when views change."""
_yielding: set[str] = set()
"""A later call may name another release for these packages, as a child process does."""
_eras: Eras
_prepare: Callable[[], None]


def register(
    packages: Iterable[str],
    as_of: str | None,
    eras: Eras,
    prepare: Callable[[], None],
    may_yield: bool,
) -> None:
    """Starts to serve the packages with the results of `as_of`, a release or `installed`.

    `prepare` patches JAX for the views that have been met so far.
    """
    global _eras, _prepare
    packages = list(packages)
    for package in packages:
        for other, other_as_of in list(_as_of.items()):
            overlap = _contains(package, other) or _contains(other, package)
            if not (overlap and as_of and other_as_of and as_of != other_as_of):
                continue
            if other not in _yielding:
                shared = max(package, other, key=len) or "every package"
                raise ValueError(
                    f"{shared} already has the results of JAX {other_as_of}, and cannot also have "
                    f"those of {as_of}. Give each release its own packages with `only`."
                )
            del _as_of[other]
    _eras, _prepare = eras, prepare
    if may_yield:
        _yielding.update(package for package in packages if not _as_of.get(package))
    elif as_of:
        _yielding.difference_update(packages)
    _as_of.update({package: as_of or _as_of.get(package) for package in packages})
    _met.setdefault(View(eras.release_of(None, as_of, True) if as_of else None), False)
    forget_views()


def forget_views() -> None:
    _views.clear()
    _scripts.clear()
    for answers in _remembered:
        answers.clear()


def served() -> dict[str, str | None]:
    """Returns each served package, with the release that was named for it."""
    return dict(_as_of)


def program() -> View | None:
    """Returns the view whose random stream the whole process has. With `only` there is none."""
    if EVERYTHING not in _as_of or not _eras.is_shared(_as_of[EVERYTHING]):
        return None
    jax = _eras.release_of(None, _as_of[EVERYTHING], False)
    return View(jax, shares_stream=True, program=jax)


def registered() -> list[View]:
    """Returns the views that were asked for, and those of the code that has been met since."""
    return list(_met)


def _contains(package: str, module: str) -> bool:
    return package in (EVERYTHING, module) or module.startswith(f"{package}.")


def asker(depth: int = 1) -> Asker:
    """Returns the globals of the code `depth` calls above the caller, past any go-between."""
    try:
        frame = sys._getframe(depth + 1)
    except ValueError:  # A thread of jaxlib's has no frame below.
        return _NOBODY
    namespace = frame.f_globals
    return _behind(frame).f_globals if namespace.get("__name__") in _GO_BETWEENS else namespace


def _behind(frame: FrameType) -> FrameType:
    while frame.f_globals.get("__name__") in _GO_BETWEENS and frame.f_back is not None:
        frame = frame.f_back
    return frame


def caller(depth: int = 1) -> View | None:
    """Returns the view of `asker(depth)`, or None if that code gets plain JAX."""
    # Patches call this function on hot paths, so a known module costs no further call.
    try:
        namespace = sys._getframe(depth + 1).f_globals
    except ValueError:
        return None
    view = _views.get(name := namespace.get("__name__"), _UNKNOWN)
    if view is _UNKNOWN and name in _SCRIPT_NAMES:
        view = _scripts.get(namespace.get("__file__"), _UNKNOWN)
    return view_of(asker(depth + 1)) if view is _UNKNOWN else view


class Descriptor:
    """A class attribute that has a getter for each view. JAX and jaxcompat get `todays`."""

    todays: Callable[[Any, type], Any]
    getters: dict[View | None, Callable[[Any, type], Any]]

    def first_getter(self, view: View | None) -> Callable[[Any, type], Any]:
        raise NotImplementedError

    def __get__(self, instance: Any, owner: type) -> Any:
        # JAX reads some attributes thousands of times in one trace, so its own case comes first.
        try:
            namespace = sys._getframe(1).f_globals
        except ValueError:
            return self.todays(instance, owner)
        if (name := namespace.get("__name__")) in _insiders:
            return self.todays(instance, owner)
        if name == "__main__":
            view = _scripts.get(namespace.get("__file__"), _UNKNOWN)
        else:
            view = _views.get(name, _UNKNOWN)
        if view is _UNKNOWN or view is None:
            view = view_of(namespace := asker() if name in _GO_BETWEENS else namespace)
        if view is None and is_internal(namespace):
            _insiders.add(namespace["__name__"])
            return self.todays(instance, owner)
        getter = self.getters.get(view)
        if getter is None:
            getter = self.getters[view] = self.first_getter(view)
        return getter(instance, owner)


class ModuleName:
    """A name in a module, which remembers the value that it gave to each module that asked."""

    def __init__(self, name: str, namespace: dict[str, Any], listeners: list[Any]) -> None:
        self._name, self._namespace, self._listeners = name, namespace, listeners
        self._original = namespace.get(name, ABSENT)
        self._answers: dict[object, Any] = {}
        _remembered.append(self._answers)

    def _seen_from(self, module: ModuleType, asker: Asker) -> Any:
        raise NotImplementedError

    def __get__(self, module: ModuleType | None, owner: type) -> Any:
        if module is None:
            return self
        # Every call starts with a lookup, so a repeated lookup calls no other function of ours.
        try:
            namespace = sys._getframe(1).f_globals
        except ValueError:
            namespace = _NOBODY
        key = name = namespace.get("__name__")
        if name == "__main__":
            key = name, namespace.get("__file__")
        if self._listeners or self._namespace.get(self._name, ABSENT) is not self._original:
            return self._seen_from(module, asker())
        if key in self._answers:
            return self._answers[key]
        value = self._seen_from(module, asker())
        if name == "__main__" or not (name in _SCRIPT_NAMES or name in _GO_BETWEENS):
            self._answers[key] = value
        return value


def calling_module(depth: int = 1) -> str:
    """Names the module `depth` calls above the caller, even if that module is a go-between."""
    frame = sys._getframe(depth).f_back
    return "" if frame is None else str(frame.f_globals.get("__name__"))


def calling_modules() -> Iterator[str]:
    """Names every module on the call stack, innermost first."""
    return (str(frame.f_globals.get("__name__")) for frame in _stack())


def callers() -> Iterator[View | None]:
    """Returns the views on the call stack, leaving out the frames of JAX and jaxcompat."""
    askers = (_behind(frame).f_globals for frame in _stack() if not is_internal(frame.f_globals))
    return map(view_of, askers)


def is_for_import_statement() -> bool:
    """Tells whether Python is asking a package for the names of a `from` import."""
    outside = (name for name in calling_modules() if name.partition(".")[0] != "jaxcompat")
    return next(outside, "") in ("importlib._bootstrap", "_frozen_importlib")


def users_frame() -> FrameType:
    """Returns the nearest frame outside JAX and jaxcompat, so that a message can name it."""
    frames = [frame for frame in _stack() if frame.f_globals.get("__name__") not in _GO_BETWEENS]
    return next((frame for frame in frames if not is_internal(frame.f_globals)), frames[-1])


def lines_reached() -> dict[str, int]:
    """Maps each file whose top level is on the call stack to the line that it is running."""
    tops = (frame for frame in _stack() if frame.f_locals is frame.f_globals)
    return {str(frame.f_globals.get("__file__")): frame.f_lineno for frame in tops}


def _stack() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        yield frame
        frame = frame.f_back


def view_of(asker: Asker) -> View | None:
    name = asker.get("__name__")
    known, key = (_scripts, asker.get("__file__")) if name in _SCRIPT_NAMES else (_views, name)
    view = known.get(key, _UNKNOWN)
    if view is _UNKNOWN:
        view = view_of_module(module_names(asker), file_of(asker))
        if name not in _GO_BETWEENS:
            known[key] = view
    return view


def file_of(asker: Asker) -> str | None:
    file = asker.get("__file__")
    if file is None and asker.get("__name__") not in _SCRIPT_NAMES:
        return loaded.file_of(sys.modules.get(asker["__name__"]))
    return file if isinstance(file, str) and not file.startswith("<") else None


def view_of_module(names: list[str], file: str | None) -> View | None:
    """Works out a module's view. It raises, on every call, if old results cannot be given."""
    serving = [package for package in _as_of if any(_contains(package, n) for n in names)]
    if not serving or names[0].partition(".")[0] in INTERNAL:
        return None
    # A package that was named with a release gets that one, whatever its own age.
    named = next((_as_of[package] for package in serving if package and _as_of[package]), None)
    whole = program()
    if named:
        view = View(_eras.release_of(None, named, True), program=whole and whole.program)
    else:
        jax = _eras.release_of(file, _as_of.get(EVERYTHING), EVERYTHING not in _as_of)
        view = (whole or View())._replace(as_of=jax)
        if jax is None and view.program and file and _eras.is_bystander(file):
            view = view._replace(as_of=view.program, is_bystander=True)
    if not _met.setdefault(view, False) and (view.as_of or view.program):
        _prepare()
        _met[view] = True
    return view


def module_names(asker: Asker) -> list[str]:
    """Lists a module's names. A script is `__main__`, and has its real name too under `-m`."""
    name = str(asker.get("__name__", "__main__"))
    if name not in ("__main__", "__mp_main__"):
        return [name]
    spec = asker.get("__spec__")
    return ["__main__", spec.name] if spec is not None else ["__main__"]


def package_of(asker: Asker) -> str:
    return module_names(asker)[-1].partition(".")[0]


def is_internal(asker: Asker) -> bool:
    return str(asker.get("__name__")).partition(".")[0] in INTERNAL
