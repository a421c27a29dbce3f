"""The private names that only moved, which jaxcompat/_catalog/private_moves.txt lists."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release
from tools.census import signatures
from tools.census.snapshot import Fact, is_unread
from tools.census.timeline import Timeline

_PRIVATE = "jax._src."
_LOOP_VARIABLES = ("api_version", "name", "value")
_TOO_GENERAL = 4  # Values with shorter names, such as `T` and `map`, are each their own.


def _stem(path: str) -> str:
    return path.rpartition(".")[2].lstrip("_")


class Moves:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.newest = timeline, timeline.releases[-1]
        self.defined: dict[tuple[Release, str], list[str]] = defaultdict(list)
        for path in timeline.changes:
            for version, before, after in timeline.steps(path):
                if after and after.origin == path and not (before and before.origin == path):
                    self.defined[version, _stem(path)].append(path)

    def lines(self) -> Iterator[str]:
        """For each module `[path]`, then rows of `name since release home:since...`."""
        by_module: dict[str, list[str]] = defaultdict(list)
        for path in sorted(self.timeline.changes):
            module, _, name = path.rpartition(".")
            if path.startswith(_PRIVATE) and not is_unread(path) and (homes := self._homes(path)):
                by_module[module].append(f"{name} {self._life(path)} {' '.join(homes)}")
        for module in sorted(by_module):
            parent, _, name = module.rpartition(".")
            if self.timeline.at(module, self.newest) is None:
                by_module[parent].append(f"{name} {self._life(module)}")
        for module, rows in sorted(by_module.items()):
            yield from (f"[{module}]", *rows)

    def _life(self, path: str) -> str:
        return f"{self.timeline.additions(path)[0]} {self.timeline.removals(path)[-1]}"

    def _homes(self, path: str) -> list[str]:
        """Where it is from each release on; nothing unless it can be followed to the newest."""
        original = self.timeline.last_fact(path)
        is_gone = self.timeline.at(path, self.newest) is None
        if not is_gone or original.kind not in ("function", "class", "value"):
            return []
        stem = _stem(path)
        if original.kind == "value" and (len(stem) < _TOO_GENERAL or stem in _LOOP_VARIABLES):
            return []
        fact, version, homes = original, self.timeline.removals(path)[-1], []
        while home := self._successor(fact, version):
            until = next((each for each in self.timeline.removals(home) if each > version), None)
            if until is None or until > OLDEST_SUPPORTED:
                homes.append(f"{home}:{version}")
            if until is None:
                return homes if _takes_the_same(original, self.timeline.last_fact(home)) else []
            steps = self.timeline.steps(home)
            fact, version = next(b for when, b, _ in steps if when == until and b), until
        return []

    def _successor(self, fact: Fact, version: Release) -> str | None:
        """The definition itself, or the one of that name and shape which this release added."""
        if self.timeline.at(fact.origin, version):
            return fact.origin
        alike = [
            path
            for path in self.defined[version, _stem(fact.origin)]
            if (new := self.timeline.at(path, version))
            and (new.kind, new.signature) == (fact.kind, fact.signature)
        ]
        return alike[0] if len(alike) == 1 else None


def _takes_the_same(old: Fact, new: Fact) -> bool:
    return old.kind == new.kind and not signatures.breaks(old.signature, new.signature)
