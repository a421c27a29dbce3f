"""Where a name is to be found on every release of a target."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from jaxcompat._catalog import arrivals, index
from jaxcompat._catalog.model import PLACEHOLDER, Backport, Entry, Home, Removed
from jaxcompat._catalog.paths import package, prefixes
from jaxcompat._catalog.releases import Release, release

Releases = tuple[Release, ...]

CONFIG = "jax.config"
"""An object that stays, and a module that went."""
CONFIG_OBJECT = "jax.config.config"
"""The object as the module had it."""

# The oldest NumPy that JAX accepts, from each of these releases on.
_NUMPY_FLOORS = (("0.7.2", "2.0"), ("0.6.2", "1.26"), ("0.5.0", "1.25"), ("0.2.0", "1.21"))
_JAX_PATH = re.compile(r"\bjax(?:\.\w+)+")
_FUTURE_NUMPY = Release((99,))


class Move(NamedTuple):
    entry: Removed | Backport
    old: str
    """The entry's path; for a name in a moved module, that name's."""
    public: str | None
    is_deprecated: bool
    """The old name still works on the whole target."""
    target: Releases

    @property
    def is_module(self) -> bool:
        return self.entry.module and self.old == self.entry.path

    @property
    def inline(self) -> str:
        code = getattr(self.entry, "inline", "") if self.old == self.entry.path else ""
        return "" if lacking(code, self.target) else code

    @property
    def mirror(self) -> str | None:
        is_deep = (
            self.entry.package == "jaxlib" and self.entry.path.count(".") + self.entry.module > 2
        )
        return None if is_deep or self.entry.fidelity is PLACEHOLDER else in_mirror(self.old)

    def carry(self, path: str, new: str) -> str:
        """A path at or below the old name, once that is spelled `new`."""
        return new + path[len(self.old) :]


def in_mirror(path: str, as_of: Release | None = None) -> str | None:
    """The mirror holds JAX's names, and those of jaxlib that `jax.lib` had too."""
    root, _, below = path.partition(".")
    if root == "jaxlib" and index.at(f"jax.lib.{package(below)}"):
        root, below = "jax", f"lib.{below}"
    mirror = as_of.dated_mirror if as_of else "jaxcompat"
    return f"{mirror}.{below}" if root == "jax" else None


@cache
def move_of(path: str, target: Releases) -> Move | None:
    """What must change about a path, which may run on into attributes of the changed name."""
    return _move_of(path, target, frozenset())


def is_missing(path: str, version: Release) -> bool:
    move = move_of(path, (version,))
    return move is not None and not move.is_deprecated and move.public != move.old


@cache
def lacking(code: str, target: Releases) -> list[str]:
    """The names of JAX's in a piece of code that some release of the target does not have."""
    paths = _JAX_PATH.findall(code)
    return [p for p in paths if is_missing(p, target[-1]) or is_lacking(p, target[0])]


def is_lacking(path: str, version: Release) -> bool:
    """Whether the name has gone by this release, or has yet to come."""
    return is_missing(path, version) or version < arrivals.first_with(path)


def modern(path: str, target: Releases) -> str:
    """The public path that a path leads to, or else the path itself."""
    move = move_of(path, target)
    return move.carry(path, move.public) if move and move.public else path


@cache
def affects(entry: Entry, target: Releases) -> bool:
    if entry.package not in ("jax", "jaxlib", "numpy"):
        return True  # Any target may run on the newest Python.
    return any(map(entry.is_changed_on, _versions(entry.package, target)))


def _move_of(path: str, target: Releases, seen: frozenset[str]) -> Move | None:
    deprecated = None
    below = path
    for prefix in prefixes(path)[:-1]:
        for entry in index.at(prefix):
            if not isinstance(entry, Removed | Backport) or _is_object_too(entry):
                continue
            old = below if entry.module else prefix
            if _is_absent(entry, target):
                return Move(entry, old, _public_home(entry, old, target, seen), False, target)
            if deprecated is None and _is_deprecated(entry, target):
                deprecated = Move(entry, old, _public_home(entry, old, target, seen), True, target)
        below = prefix
    return deprecated


def former_module(path: str) -> Removed | None:
    """The entry for a module that went while an object of the same path stayed."""
    entries = (entry for entry in index.at(path) if isinstance(entry, Removed))
    return next(filter(_is_object_too, entries), None)


def _is_object_too(entry: Removed | Backport) -> bool:
    is_module = isinstance(entry, Removed) and entry.module
    return is_module and [home.path for home in entry.homes[:1]] == [entry.path]


def _is_absent(entry: Removed | Backport, target: Releases) -> bool:
    if isinstance(entry, Backport):
        return not entry.is_changed_on(target[0])
    return affects(entry, target)


def _is_deprecated(entry: Removed | Backport, target: Releases) -> bool:
    if not isinstance(entry, Removed) or not entry.deprecated:
        return False
    versions = _versions(entry.package, target)
    is_back = entry.returned is not None and release(entry.returned) <= versions[0]
    return release(entry.deprecated) <= versions[-1] and not is_back


def _public_home(
    entry: Removed | Backport, old: str, target: Releases, seen: frozenset[str]
) -> str | None:
    if old in seen or entry.fidelity is PLACEHOLDER:
        return None
    homes = [home for home in entry.homes if any(_holds(home, target))]
    if isinstance(entry, Backport) and entry.module and len(homes) > 1:
        return None  # Its names are spread over several modules, and only the mirror searches them.
    # A module's later homes only supply what its first one lacks.
    for home in homes[:1] if entry.module else homes:
        if not home.is_public or not all(_holds(home, target)):
            continue
        path = home.path + old[len(entry.path) :]
        if "._" in path.replace(".__", ""):
            return None  # A module's new home has only its public names.
        again = None if path == old else _move_of(path, target, seen | {old})
        if again and again.public:
            return again.carry(path, again.public)
        if again is None or again.is_deprecated:
            return path
    return None


def _holds(home: Home, target: Releases) -> list[bool]:
    has_jaxlib = home.jaxlib_since is None or release(home.jaxlib_since) <= target[0]
    return [has_jaxlib and home.holds_on(each) for each in _versions(home.package, target)]


@cache
def _versions(package_name: str, target: Releases) -> Releases:
    """The releases of a package that may be installed with the target. jaxlib's follow JAX's."""
    if package_name != "numpy":
        return target
    floor = next(numpy for jax, numpy in _NUMPY_FLOORS if release(jax) <= target[0])
    return release(floor), _FUTURE_NUMPY
