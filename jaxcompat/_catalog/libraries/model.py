"""A library of JAX's, and the kinds of change in one. Releases here are the library's own."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from jaxcompat._catalog.dates import days_of
from jaxcompat._catalog.paths import package
from jaxcompat._catalog.releases import Release, release


class Library(NamedTuple):
    package: str
    """The name that code imports."""
    distribution: str
    """The name that pip installs, under which `release_dates.txt` lists its releases."""
    landmark: str
    """A file that every release has, by which a copy of the library is known."""

    @property
    def releases(self) -> list[Release]:
        return list(days_of(self.distribution))

    @property
    def newest(self) -> Release:
        return self.releases[-1]

    def current_on(self, day: date) -> Release:
        """The newest release by that day, and the first for any day before it."""
        so_far = (each for each, when in days_of(self.distribution).items() if when <= day)
        return max(so_far, default=self.releases[0])


@dataclass(eq=False)
class Change:
    """`release` is the first that no longer behaves the old way."""

    path: str
    release: str
    summary: str = field(default="", kw_only=True)
    """What changed, as a sentence. Needed where the other fields do not say it."""
    advice: str = field(default="", kw_only=True)
    """The modern way, as a sentence. Needed where the other fields do not say it."""
    since: str = field(default="0", kw_only=True)
    """The first release with the old behaviour."""
    errors: tuple[str, ...] = field(default=(), kw_only=True)
    """Regular expressions for what old code raises today, where the path does not show in it."""

    @property
    def package(self) -> str:
        return package(self.path)

    def is_old_on(self, version: Release) -> bool:
        return release(self.since) <= version < release(self.release)

    def is_changed_on(self, version: Release) -> bool:
        return release(self.release) <= version

    @property
    def what_changed(self) -> str:
        return f"{self.package} {self.release}: {self.summary or self._in_words()}"

    @property
    def way_forward(self) -> str:
        return self.advice

    def _in_words(self) -> str:
        return f"`{self.path}` changed."


@dataclass(eq=False)
class Gone(Change):
    """A name or module that was removed. `home` has the same object, or one that does the same."""

    home: str = ""
    is_module: bool = field(default=False, kw_only=True)
    """Said only of one that has a home."""

    @property
    def way_forward(self) -> str:
        return self.advice or (self.home and f"Use `{self.home}`.")

    def _in_words(self) -> str:
        return f"`{self.path}` was removed."


@dataclass(eq=False)
class LostKeyword(Change):
    """A keyword that raises today."""

    keyword: str
    new_name: str = ""
    harmless: tuple[object, ...] = field(default=(), kw_only=True)
    """The values with which leaving it out changes nothing."""

    @property
    def way_forward(self) -> str:
        return self.advice or (self.new_name and f"Pass it as `{self.new_name}`.")

    def _in_words(self) -> str:
        return f"`{self.path}` no longer takes `{self.keyword}`."


@dataclass(eq=False)
class Reordered(Change):
    """Arguments after the first `kept` that are given by position now raise, or mean another."""

    parameters: tuple[str, ...]
    """In their old order."""
    kept: int
    most: int
    """How many arguments can be given by position today."""

    @property
    def way_forward(self) -> str:
        return self.advice or f"Pass `{self.parameters[self.kept]}` and what follows it by name."

    def _in_words(self) -> str:
        return f"`{self.path}` no longer takes `{self.parameters[self.kept]}` at its old position."


@dataclass(eq=False)
class NowRequired(Change):
    """A keyword that must now be given."""

    keyword: str
    old_default: str
    """As code."""

    @property
    def way_forward(self) -> str:
        return self.advice or f"Pass `{self.keyword}={self.old_default}`."

    def _in_words(self) -> str:
        return f"`{self.path}` must be given `{self.keyword}`."


@dataclass(eq=False)
class OtherResult(Change):
    """Every use gives something else now, and plain code cannot keep the old result."""


@dataclass(eq=False)
class Pattern(Change):
    """A change that shows in how objects are used. A rule of the codemods names it and finds it."""
