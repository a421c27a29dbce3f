"""Which modules `install()` was asked to serve, and which module is asking now."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any, Protocol

from jaxcompat._catalog.releases import Release
from jaxcompat._runtime.view import View

EVERYTHING = ""
INTERNAL = frozenset({"jax", "jaxlib", "jax_plugins", "jaxcompat"})

# These look names up for their caller, whose view is the one that counts.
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

_UNKNOWN: Any = object()
# Several files may run under these names in one process, so their views are kept by file.
_SCRIPT_NAMES = ("__main__", "<run_path>", None)


class Eras(Protocol):
    """`as_of` is the release that counts for everything, or for the package that is asked about."""

    def release_of(self, file: str | None, as_of: str | None, is_alone: bool) -> Release | None:
        """The era of a file. With no file, it is the program's."""

    def is_shared(self, as_of: str | None) -> bool:
        """Whether the program has an era for its libraries to share."""

    def is_bystander(self, file: str) -> bool:
        """Whether it is in a library that meets JAX only on the program's behalf."""


_as_of: dict[str, str | None] = {}
_views: dict[object, View | None] = {}
_scripts: dict[object, View | None] = {}
_met: dict[View, bool] = {}
"""With whether JAX has been readied for each."""
_yielding: set[str] = set()
_eras: Eras
_prepare: Callable[[], None]


def register(
    packages: Iterable[str],
    as_of: str | None,
    eras: Eras,
    prepare: Callable[[], None],
    may_yield: bool,
) -> None:
    """`as_of` is a release or `installed`. `prepare` readies JAX for the views met so far."""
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


def served() -> dict[str, str | None]:
    """Each package that was asked for, with the release that was named for it."""
    return dict(_as_of)


def program() -> View | None:
    """The view whose random stream the whole process has. With `only` there is none."""
    if EVERYTHING not in _as_of or not _eras.is_shared(_as_of[EVERYTHING]):
        return None
    jax = _eras.release_of(None, _as_of[EVERYTHING], False)
    return View(jax, shares_stream=True, program=jax)


def registered() -> list[View]:
    """The views that were asked for, and those of the code that has been met since."""
    return list(_met)


def _contains(package: str, module: str) -> bool:
    return package in (EVERYTHING, module) or module.startswith(f"{package}.")


def behind(frame: FrameType) -> FrameType:
    """The frame that a lookup is really for."""
    while frame.f_globals.get("__name__") in _GO_BETWEENS and frame.f_back is not None:
        frame = frame.f_back
    return frame


def caller(depth: int = 1) -> View | None:
    """The view of the code that called the function asking; None if it gets plain JAX."""
    return view_of(sys._getframe(depth).f_back)


def calling_module(depth: int = 1) -> str:
    """The name of the module that called the function asking, be it a go-between or JAX's own."""
    frame = sys._getframe(depth).f_back
    return "" if frame is None else str(frame.f_globals.get("__name__"))


def calling_modules() -> Iterator[str]:
    """The names of all the modules that wait for the function asking, innermost first."""
    return (str(frame.f_globals.get("__name__")) for frame in _stack())


def callers() -> Iterator[View | None]:
    """The views of the code that waits for the function asking, less JAX's and ours."""
    return (view_of(frame) for frame in _stack() if not is_internal(frame))


def lines_reached() -> dict[str, int]:
    """For each file whose top level waits for the function asking, the line at which it does."""
    tops = (frame for frame in _stack() if frame.f_code.co_name == "<module>")
    return {str(frame.f_globals.get("__file__")): frame.f_lineno for frame in tops}


def _stack() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        yield frame
        frame = frame.f_back


def view_of(frame: FrameType | None) -> View | None:
    if frame is None:
        return None
    view = _views.get(name := frame.f_globals.get("__name__"), _UNKNOWN)
    if view is _UNKNOWN and name in _SCRIPT_NAMES:
        view = _scripts.get(frame.f_globals.get("__file__"), _UNKNOWN)
    return _first_view_of(frame) if view is _UNKNOWN else view


def _first_view_of(frame: FrameType) -> View | None:
    if (asker := behind(frame)) is not frame:
        return view_of(asker)
    name = frame.f_globals.get("__name__")
    view = view_of_module(module_names(frame), _file_of(frame))
    if name in _SCRIPT_NAMES:
        _scripts[frame.f_globals.get("__file__")] = view
    elif name not in _GO_BETWEENS:
        _views[name] = view
    return view


def _file_of(frame: FrameType) -> str | None:
    file = frame.f_globals.get("__file__")
    if file is None and frame.f_globals.get("__name__") not in _SCRIPT_NAMES:
        file = getattr(sys.modules.get(frame.f_globals.get("__name__", "")), "__file__", None)
    return file if isinstance(file, str) and not file.startswith("<") else None


def view_of_module(names: list[str], file: str | None) -> View | None:
    """Raises if the module's old results cannot be given, and again each time that it is asked."""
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


def module_names(frame: FrameType) -> list[str]:
    """A module's names: a script is `__main__`, and under `python -m` it has a real name too."""
    name = str(frame.f_globals.get("__name__", "__main__"))
    if name not in ("__main__", "__mp_main__"):
        return [name]
    spec = frame.f_globals.get("__spec__")
    return ["__main__", spec.name] if spec is not None else ["__main__"]


def package_of(frame: FrameType) -> str:
    return module_names(frame)[-1].partition(".")[0]


def is_internal(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] in INTERNAL
