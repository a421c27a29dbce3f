"""The kinds of catalog entry.

Code is named by dotted path and never imported here. A *handler* is a function
`handler(real, *args, **kwargs)` that answers the calls an entry covers, and returns
`NotImplemented` for every other call, which then goes to `real`.
"""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from jaxcompat._catalog.releases import FIRST_ON_NUMPY_2, RAN_BESIDE, Release, release
from jaxcompat._catalog.signs import Sign


class Fidelity(Enum):
    EXACT = "exact"
    APPROXIMATE = "approximate"
    PLACEHOLDER = "placeholder"


EXACT, APPROXIMATE, PLACEHOLDER = Fidelity


class Home(NamedTuple):
    """Where an object lives from release `since` up to, but not in, release `until`.

    The bounds are releases of jaxlib or NumPy for a path in those, and otherwise of JAX.
    """

    path: str
    since: str | None = None
    until: str | None = None
    jaxlib_since: str | None = None

    @property
    def package(self) -> str:
        return package_of(self.path)

    @property
    def is_public(self) -> bool:
        """Whether migrated code may spell this path."""
        parts = self.path.split(".")
        return parts[0] not in ("jaxcompat", "jaxlib") and not any(p[0] == "_" for p in parts)

    def holds_on(self, version: Release) -> bool:
        return _within(version, self.since, self.until)


Homes = str | Home | tuple[str | Home, ...]

_ONCE_EVERYWHERE = {
    "distutils": "python",
    "imp": "python",
    "pipes": "python",
    "pkg_resources": "setuptools",
}


def package_of(path: str) -> str:
    """The package whose release numbers date `path`."""
    root = path.partition(".")[0]
    if root in ("jaxlib", "numpy", "scipy"):
        return root
    return _ONCE_EVERYWHERE.get(root) or ("python" if root in sys.stdlib_module_names else "jax")


def as_homes(homes: Homes) -> tuple[Home, ...]:
    listed = (homes,) if isinstance(homes, str | Home) else homes
    return tuple(Home(home) if isinstance(home, str) else home for home in listed)


def _within(version: Release, since: str | None, until: str | None) -> bool:
    return (since is None or release(since) <= version) and (
        until is None or version < release(until)
    )


# Entries compare by identity. Generating `__eq__` and frozen setters would double start-up cost.
@dataclass(eq=False, repr=False)
class Entry:
    """One change. `release` is the first release that no longer behaves the old way."""

    path: str
    release: str | None
    since: str | None = field(default=None, kw_only=True)
    """The first release with the old behaviour, if that came after 0.2.0."""
    summary: str = field(default="", kw_only=True)
    """What changed, as a sentence. Needed where the other fields do not say it."""
    advice: str = field(default="", kw_only=True)
    """The modern way, as a sentence. Needed where the other fields do not say it."""
    fidelity: Fidelity = field(kw_only=True)
    """Every entry states it. Where our own code does the work, `EXACT` needs a recorded probe."""
    difference: str = field(default="", kw_only=True)
    """How an approximation differs, or why there is only a placeholder."""
    is_of_stream: bool = field(default=False, kw_only=True)
    """It changes only which numbers a key gives, so every library follows the program in it."""
    is_of_rounding: bool = field(default=False, kw_only=True)
    """It changes only the last digits."""
    hint: str = field(default="", kw_only=True)
    """A pattern from `hints`. The change is unlikely to matter to a project without a match."""
    precondition: str = field(default="", kw_only=True)
    """A function in the codemods' `preconditions`, false for a call that cannot meet the change."""
    places: str = field(default="", kw_only=True)
    """The function that the codemods' `places` asks, for a change whose name no source spells."""
    may_be_harmless: bool = field(default=False, kw_only=True)
    """Its handler answers most calls, and few programs can tell what it gives from today's."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.path!r}, {self.release!r})"

    @cached_property
    def owner(self) -> str:
        return self.path.rpartition(".")[0]

    @cached_property
    def name(self) -> str:
        return self.path.rpartition(".")[2]

    @cached_property
    def package(self) -> str:
        return package_of(self.path)

    @property
    def changes_results(self) -> bool:
        """Whether restoring this alters a call that works today, so that it needs `as_of`."""
        return False

    def is_old_on(self, version: Release) -> bool:
        """Whether that release had the old behaviour."""
        return _within(version, self.since, self.release)

    def is_old_for(self, as_of: Release) -> bool:
        """Whether code that was written for this JAX had the old behaviour, of whatever package."""
        is_of_jax = self.package in ("jax", "jaxlib")
        return self.came_after(as_of) and (not is_of_jax or _within(as_of, self.since, None))

    def came_after(self, as_of: Release) -> bool:
        """Whether the change is younger than code that was written for this JAX.

        What another package removed always counts, since the JAX does not tell its release.
        """
        if self.package in ("jax", "jaxlib"):
            return _within(as_of, None, self.release)
        if not self.changes_results:
            return True
        if beside := RAN_BESIDE.get((as_of, self.package)):
            return self.is_old_on(beside)
        if self.package not in ("numpy", "scipy") or self.release == "2.0.0":
            return as_of < FIRST_ON_NUMPY_2
        from jaxcompat._catalog.dates import first_jax_beside  # A start needs no dates.

        return as_of < first_jax_beside(self.package, str(self.release))

    def is_changed_on(self, version: Release) -> bool:
        return self.release is not None and release(self.release) <= version


@dataclass(eq=False, repr=False)
class Removed(Entry):
    """A name or module that went away. `release` is None while it is only deprecated.

    `to` lists its homes, best first. A restored module takes each name that has no entry of its
    own from the module's home. With no home, a name is a placeholder.
    """

    to: Homes = ()
    deprecated: str | None = field(default=None, kw_only=True)
    returned: str | None = field(default=None, kw_only=True)
    """The release that brought the name back."""
    module: bool = field(default=False, kw_only=True)
    inline: str = field(default="", kw_only=True)
    """Plain JAX that means the same on every supported release: an expression, or a lambda to
    expand at each call. Names are spelled in full: `lambda a: jax.numpy.sort(a, axis=0)`."""
    plain: str = field(default="", kw_only=True)
    """As `inline`, but it only means the same to a project that has no match of `hint`."""

    @property
    def homes(self) -> tuple[Home, ...]:
        return as_homes(self.to)

    def is_changed_on(self, version: Release) -> bool:
        return self.release is not None and _within(version, self.release, self.returned)


@dataclass(eq=False, repr=False, kw_only=True)
class CallChange(Entry):
    """A change to something that still exists. The fields apply in the order written."""

    positional: tuple[str, ...] = ()
    """The old positional parameters, where those from `keyword_from` on must now be named."""
    keyword_from: int = 0
    renamed: Mapping[str, str] = field(default_factory=dict)
    positional_only: tuple[str, ...] = ()
    """The leading parameters, in order, where naming them now raises."""
    dropped: Mapping[str, tuple[object, ...] | None] = field(default_factory=dict)
    """Keywords that are gone, each with the values that are safe to drop (None: any value)."""
    defaults: tuple[tuple[str, int | None, object], ...] = ()
    """`(keyword, position, old default)` for each default that changed."""
    sequences: tuple[tuple[str, int | None], ...] = ()
    """`(keyword, position)` for each array that could be a list. `*` is all from `position` on."""
    handler: str = ""
    after_error: bool = False
    """Ask `handler` only once JAX has refused the call, where telling the old form is costly."""
    replace: str = ""
    """For classes and other objects: a function from JAX's object to the one to give instead."""
    takes_era: bool = False
    """`replace` gets the era as well."""
    signs: tuple[Sign, ...] = ()
    """Any of these shows that the source needs `handler` or `replace`."""
    refinement: str = ""
    """A function in the codemods' `refinements`, for evidence and fixes that no sign can state."""
    plain_form: str = ""
    """A function in the codemods' `plain_calls`, which rewrites a call that needs `handler`."""
    helper: str = ""
    """The function in the codemods' `helper_code` to call instead, where there is no plain form."""


class CallForm(CallChange):
    """Arguments or inputs that raise from `release` on."""


class OldResult(CallChange):
    """A call that still works, and gives something else from `release` on."""

    @property
    def changes_results(self) -> bool:
        return True


class NewForm(CallChange):
    """Arguments that only work from `release` on. The mirror accepts them earlier."""


@dataclass(eq=False, repr=False)
class Backport(Entry):
    """A name or module that `release` added. `to` lists its homes on earlier releases."""

    to: Homes = ()
    module: bool = field(default=False, kw_only=True)

    @property
    def homes(self) -> tuple[Home, ...]:
        return as_homes(self.to)


@dataclass(eq=False, repr=False, kw_only=True)
class Member(Entry):
    """A method or attribute of JAX's classes. Give one of `restore`, `handler` and `getter`."""

    classes: Homes
    """Every class to patch. Those whose bounds exclude the installed release are passed over."""
    restore: str = ""
    """The function or property that stands in for a removed member."""
    handler: str = ""
    """For a changed method. The instance is the first argument after `real`."""
    getter: str = ""
    """For a changed attribute: a function of the instance and today's value."""
    silent: bool = False
    """Today's member works too, with another result."""
    inline: str = ""
    """As in `Removed`: a function or a lambda whose first parameter is the receiver."""
    constant: str = ""
    """For a removed attribute whose value would now always be the same: that value, as code."""
    signs: tuple[Sign, ...] = ()
    old_call: str = ""
    """A function in the codemods' `old_calls`, true for a call whose shape shows that it is old."""

    @property
    def changes_results(self) -> bool:
        return self.silent


@dataclass(eq=False, repr=False, kw_only=True)
class RemovedFlag(Entry):
    """A flag that is gone. Its path is `jax.config.<flag>`."""

    default: object
    honoured: tuple[object, ...] | None
    """The values whose behaviour can be had (None: any value). Setting another one says so."""
    earlier: Mapping[str, object] = field(default_factory=dict)
    """The other defaults that it had, oldest first, each by the release that ended it."""
    read_by: str = ""
    """The function whose mirror acts on the flag."""

    def default_in(self, era: Release | None) -> object:
        """What code of that era reads until the flag is set."""
        then = (value for until, value in self.earlier.items() if era and era < release(until))
        return next(then, self.default)


@dataclass(eq=False, repr=False, kw_only=True)
class FlagDefault(Entry):
    """A flag whose default changed. Its path is `jax.config.<flag>`."""

    old_default: object
    governs: tuple[str, ...] = ()
    """The modules and functions whose results depend on it."""
    is_of_stream: bool = True

    @property
    def changes_results(self) -> bool:
        return True


@dataclass(eq=False, repr=False, kw_only=True)
class Patch(Entry):
    """A change that belongs to no single name, and is undone for the whole process."""

    apply: str
    """A function of no arguments, called once after JAX is imported. Keep its import cheap."""
    silent: bool = False
    """It alters what working code does, and so is only applied for old code."""
    raises_without: bool = False
    """Old code that needs it gets an error from JAX without it, and never a wrong result."""
    classes: Homes = ()
    """Where `methods.old` can do without the patch: with `handler`, or else with `base`."""
    handler: str = ""
    """As in `Member`."""
    base: str = ""
    """A function from a class to the one that old subclasses derive from."""

    @property
    def changes_results(self) -> bool:
        return self.silent
