"""A plan as a graph of who needs whom, in which one build can take the place of another."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable

from jaxcompat._revive.installer import Resolved
from jaxcompat._revive.lock import Library


class Graph:
    def __init__(
        self, libraries: list[Library], resolved: dict[str, Resolved], roots: Iterable[str]
    ) -> None:
        self.libraries = {each.name: each for each in libraries}
        self.roots = set(roots)
        self._children: dict[str, set[str]] = defaultdict(set)
        self._connect(resolved, resolved)

    def _connect(self, resolved: dict[str, Resolved], parents: Collection[str]) -> None:
        for name in parents:
            self._children[name] = {each for each in resolved if name in resolved[each].parents}

    def needed(
        self, starts: Iterable[str] | None = None, without: Collection[str] = ()
    ) -> set[str]:
        """By `starts`, or by the whole plan, other than through `without`."""
        waiting, found = list(self.roots if starts is None else starts), set()
        while waiting:
            name = waiting.pop()
            if name in self.libraries and name not in found and name not in without:
                found.add(name)
                waiting += self._children[name]
        return found

    def parents_of(self, names: Collection[str]) -> set[str]:
        return {each for each in self.needed() if not self._children[each].isdisjoint(names)}

    def rename(self, old: str, new: str) -> None:
        """Whatever needed the one needs the other."""
        self.libraries.setdefault(new, self.libraries[old]._replace(name=new))
        for names in (self.roots, *self._children.values()):
            if old in names:
                names.remove(old)
                names.add(new)

    def graft(self, resolved: dict[str, Resolved], tops: Collection[str], reason: str) -> None:
        """Takes these builds of `tops`, and the releases that they need."""
        changed = set(tops)
        for name, found in resolved.items():
            before, version = self.libraries.get(name), str(found.version or "")
            if name in tops or before is None or (version and before.version != version):
                is_same = before and before.version.partition("+")[0] == version.partition("+")[0]
                released = before.released if before and (is_same or found.url) else None
                why = reason if name in tops else f"goes with {min(tops)}"
                version = version or (before.version if before else "")
                self.libraries[name] = Library(name, version, found.url, released, why)
                changed.add(name)
        self._connect(resolved, changed)

    def explain(self, name: str, reason: str) -> None:
        self.libraries[name] = self.libraries[name]._replace(reason=reason)
