"""Which modules `install()` was asked to serve, and which module is asking now."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from types import FrameType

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

_releases: dict[str, Release | None] = {}
_views: dict[object, View | None] = {}


def register(packages: Iterable[str], as_of: Release | None) -> None:
    packages = list(packages)
    for package in packages:
        for other, other_as_of in _releases.items():
            overlap = _contains(package, other) or _contains(other, package)
            if overlap and as_of and other_as_of and as_of != other_as_of:
                shared = max(package, other, key=len) or "every package"
                raise ValueError(
                    f"{shared} already has the results of JAX {other_as_of}, and cannot also have "
                    f"those of {as_of}. Give each release its own packages with `only`."
                )
    _releases.update({package: as_of or _releases.get(package) for package in packages})
    _views.clear()


def registered() -> list[View]:
    return [_view(as_of) for as_of in _releases.values()]


def _view(as_of: Release | None) -> View:
    return View(as_of)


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


def view_of(frame: FrameType | None) -> View | None:
    if frame is None:
        return None
    try:
        return _views[frame.f_globals["__name__"]]
    except KeyError:
        frame = behind(frame)
    name = frame.f_globals.get("__name__")
    view = _find_view(frame)
    # A script's view also depends on its package, and runpy may run several.
    if name not in _GO_BETWEENS and (
        name != "__main__" or (len(_releases) == 1 and EVERYTHING in _releases)
    ):
        _views[name] = view
    return view


def _find_view(frame: FrameType) -> View | None:
    if is_internal(frame):
        return None
    names = module_names(frame)
    found = [v for package, v in _releases.items() if any(_contains(package, n) for n in names)]
    return _view(next(filter(None, found), None)) if found else None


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
