"""Follows a name that JAX lost to where its object went."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from jaxcompat._catalog.model import PLACEHOLDER, CallChange, Entry, Home, Removed, RemovedFlag
from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release
from tools.census import signatures
from tools.census.snapshot import Fact, is_public, is_unread
from tools.census.timeline import Timeline

_LOOP_VARIABLES = ("api_version", "name", "value")
_TOO_GENERAL = 4  # Values with shorter names, such as `T` and `map`, are each their own.
_REMOVED_FLAGS = "jaxcompat._legacy.config.removed_flags"

# Primitives that changed both their variable and their name, and kept their operands.
_RENAMED_PRIMITIVES = {
    "dll_constraint_p": "layout_constraint_p",
    "iota_32x2_shape_p": "iota_2x32_shape_p",
    "orgqr_p": "householder_product_p",
    "pjit_call_p": "pjit_p",
    "pjit_p": "jit_p",
    "reuse_key_p": "random_clone_p",
    "unconsumed_copy_p": "reuse_key_p",
}


def _name(path: str) -> str:
    return path.rpartition(".")[2]


def _stem(path: str) -> str:
    return _name(path).lstrip("_")


def is_primitive(fact: Fact) -> bool:
    return fact.kind == "value" and fact.origin.endswith("_p") and _stem(fact.origin) != "p"


def flag_of(fact: Fact) -> str:
    """The flag whose value an object holds, if it does."""
    maker, _, name = fact.making.removesuffix(")").partition("(")
    is_holder = maker.startswith("DEFINE_") or maker.endswith(("_state", "_flag"))
    return name.lower() if is_holder and fact.kind == "value" else ""


def _label(fact: Fact) -> tuple[bool, str] | None:
    """The name that a primitive or a flag gives itself, which outlasts that of its variable."""
    name = fact.making.removesuffix(")").partition("(")[2] if is_primitive(fact) else flag_of(fact)
    return (is_primitive(fact), name) if name else None


class Successors:
    """`entries` are those written by hand, which can stand in for each alias of their name."""

    def __init__(self, timeline: Timeline, entries: Iterable[Entry]) -> None:
        self.timeline, self.newest = timeline, timeline.releases[-1]
        self.arrivals: dict[Release, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self.aliases: dict[str, set[str]] = defaultdict(set)
        self.labelled: dict[object, set[str]] = defaultdict(set)
        self.members: dict[str, set[str]] = defaultdict(set)
        for path in sorted(timeline.changes):
            self._note(path)
        self.restored: dict[str, Removed] = {}
        self.adapted: set[str] = set()
        self.removed_flags: dict[str, RemovedFlag] = {}
        for entry in entries:
            if isinstance(entry, Removed) and entry.fidelity is not PLACEHOLDER:
                self.restored[entry.path] = entry
            elif isinstance(entry, CallChange):
                self.adapted.add(entry.path)
            elif isinstance(entry, RemovedFlag):
                self.removed_flags[entry.name] = entry

    def _note(self, path: str) -> None:
        for version, before, after in self.timeline.steps(path):
            if after and after.kind == "member":
                self.members[path.rpartition(".")[0]].add(_name(path))
            elif after:
                self.aliases[after.origin].add(path)
                if after.origin == path and not (before and before.origin == path):
                    self.arrivals[version][_stem(path)].append(path)
                if after.origin == path and (is_primitive(after) or flag_of(after)):
                    self.labelled[_name(path)].add(path)
                    self.labelled[_label(after)].add(path)

    def follow(self, path: str) -> tuple[list[Home], bool]:
        """Its homes on the supported releases, and whether they reach the newest."""
        original = fact = self.timeline.last_fact(path)
        version, seen = self.timeline.removals(path)[-1], {path}
        homes: list[Home] = []
        while True:
            if fact.kind == "foreign":
                return [*homes, Home(fact.origin)], True
            home = self._successor(fact, version, seen)
            if home is None or self._is_restored(home, version, seen):
                last = Home(home, str(version)) if home else self._last_resort(fact)
                return ([*homes, last], True) if last else (homes, False)
            seen.add(home)
            until = next((each for each in self.timeline.removals(home) if each > version), None)
            steps = self.timeline.steps(home)
            fact = next((b for when, b, _ in steps if when == until and b), None) or (
                self.timeline.last_fact(home)
            )
            if not self._serves(original, home, fact):
                return homes, False
            if until is None:
                return [*homes, Home(home, str(version))], True
            if until > OLDEST_SUPPORTED:
                homes.append(Home(home, str(version), str(until)))
            version = until

    def _serves(self, original: Fact, home: str, found: Fact) -> bool:
        """A function must not misread the old arguments, unless entries see to that."""
        if (original.kind == "module") != (found.kind == "module"):
            return False
        is_checked = original.kind == "function" and not is_public(home)
        is_broken = is_checked and signatures.misreads(original.signature, found.signature)
        return not is_broken or home in self.adapted

    def _is_restored(self, path: str, version: Release, seen: set[str]) -> bool:
        """Whether an entry supplies it from `version` on, without leading back to `seen`."""
        if path not in self.restored or path in seen:
            return False
        later = [each for each in self.timeline.releases if each >= version]
        homes = self.restored[path].homes
        return not any(home.path in seen and any(map(home.holds_on, later)) for home in homes)

    def _successor(self, fact: Fact, version: Release, seen: set[str]) -> str | None:
        """A path that release has for the same object."""
        if not fact.origin or self.timeline.at(fact.origin, version):
            return fact.origin or None
        if len(found := list(self._redefinitions(fact, version))) == 1:
            return found[0]
        aliases = sorted(self.aliases[fact.origin], key=lambda p: (p != fact.origin, len(p), p))
        restored = (
            path
            for path in aliases
            if self.timeline.last_fact(path).origin == fact.origin
            and self._is_restored(path, version, seen)
        )
        kept = (path for path in aliases if self._is_rebound(path, fact, version))
        candidates = chain(
            restored, kept, self._renaming(fact, version), self._namesake(fact, version)
        )
        return next((path for path in candidates if path not in seen), None)

    def _redefinitions(self, fact: Fact, version: Release) -> Iterator[str]:
        """The definitions of that name and shape which the release added."""
        stem = _stem(fact.origin)
        if fact.kind == "value" and (len(stem) < _TOO_GENERAL or stem in _LOOP_VARIABLES):
            return
        for path in self.arrivals[version].get(stem, ()):
            new = self.timeline.at(path, version)
            is_alike = new and (fact.kind == "class" or new.signature == fact.signature)
            if (
                new
                and new.kind == fact.kind
                and is_alike
                and is_unread(path) <= is_unread(fact.origin)
            ):
                yield path

    def _before(self, version: Release) -> Release:
        return self.timeline.releases[self.timeline.releases.index(version) - 1]

    def _is_rebound(self, alias: str, fact: Fact, version: Release) -> bool:
        """A public name that stayed shows where its private definition went."""
        old, new = (self.timeline.at(alias, each) for each in (self._before(version), version))
        is_exported = is_public(alias) and is_unread(alias) == is_unread(fact.origin)
        return bool(is_exported and old and new and old.exported and old.origin == fact.origin)

    def _renaming(self, fact: Fact, version: Release) -> list[str]:
        """The one class that came into its module with its shape, if no other had that shape."""
        before, module = self._before(version), fact.origin.rpartition(".")[0]
        shape = self._shape(fact.origin, before)
        if shape is None:
            return []
        classes = [path for path in self.members if path.rpartition(".")[0] == module]
        old, new = ([p for p in classes if self._shape(p, v) == shape] for v in (before, version))
        return new if len(old) == len(new) == 1 and not self.timeline.at(new[0], before) else []

    def _shape(self, path: str, version: Release) -> object:
        """A class's arguments, bases and members. None if it has too few members to tell it by."""
        fact = self.timeline.at(path, version)
        members = {
            n for n in self.members.get(path, ()) if self.timeline.at(f"{path}.{n}", version)
        }
        is_telling = fact and fact[:2] == ("class", path) and len(members) > 1
        return (fact.signature, fact.making, members) if fact and is_telling else None

    def _namesake(self, fact: Fact, version: Release) -> list[str]:
        """The one flag or primitive of that release which calls itself the same."""
        label = _label(fact)
        renamed = _RENAMED_PRIMITIVES.get(_name(fact.origin))
        paths = self.labelled.get(renamed or label, ()) if renamed or label else ()
        found = [p for p in paths if (it := self.timeline.at(p, version)) and it.origin == p]
        # One that lived beside it is another, with the same name.
        is_new = len(found) == 1 and not self.timeline.at(found[0], self._before(version))
        return found if is_new else []

    def _last_resort(self, fact: Fact) -> Home | None:
        """A flag's holder may have come back later, and a removed flag has one of ours."""
        if flag := self.removed_flags.get(flag_of(fact)):
            return Home(f"{_REMOVED_FLAGS}.{flag.name}", flag.release)
        paths = self.labelled.get(_label(fact), ()) if flag_of(fact) else ()
        found = [path for path in paths if self.timeline.at(path, self.newest)]
        return (
            Home(found[0], str(self.timeline.additions(found[0])[-1])) if len(found) == 1 else None
        )
