"""The table of every name that JAX lost, which is jaxcompat/_catalog/lost_names.txt."""

from __future__ import annotations

import builtins
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from jaxcompat._catalog import twins
from jaxcompat._catalog.lost_names import EMPTY_MODULE, MODULE, WORKING
from jaxcompat._catalog.model import PLACEHOLDER, Backport, Entry, Home, Removed
from jaxcompat._catalog.releases import OLDEST_SUPPORTED
from tools.census.snapshot import Fact, is_public, is_unread
from tools.census.successors import Successors, is_primitive
from tools.census.timeline import Timeline

_CONSTANTS = ("None", "True", "False")
_BESIDE_JAX = {"jaxlib", "ml_dtypes", "numpy", "opt_einsum", "scipy", *sys.stdlib_module_names}


def lost_paths(timeline: Timeline) -> Iterator[str]:
    """The modules, and the names in modules, that some release had and the newest lacks.

    A module that is still there is not owed its loop variables and the like.
    """
    for path in sorted(timeline.changes):
        fact, (owner, _, name) = timeline.last_fact(path), path.rpartition(".")
        if fact.kind in ("member", "flag") or timeline.at(path, timeline.releases[-1]):
            continue
        if path.endswith("_test") or owner.endswith("_test"):
            continue
        is_leftover = (
            (fact.kind == "value" and not fact.exported and fact.origin == path)
            or fact.origin.startswith("__future__.")
            or (is_unread(path) and (name[0] == "_" or not fact.exported))
        )
        holder = timeline.at(owner, timeline.releases[-1])
        is_of_lost_module = name[0] != "_" and not (holder and holder.kind == "module")
        if is_primitive(fact) or is_of_lost_module or not is_leftover:
            yield path


class Table:
    """`is_installed` says whether a path exists, for the packages that the census does not read."""

    def __init__(
        self, timeline: Timeline, entries: Iterable[Entry], is_installed: Callable[[str], bool]
    ) -> None:
        entries = list(entries)
        self.timeline, self.is_installed = timeline, is_installed
        self.newest = timeline.releases[-1]
        self.successors = Successors(timeline, entries)
        self.written = {e.path: e for e in entries if isinstance(e, Removed | Backport)}

    def lines(self) -> Iterator[str]:
        rows: dict[str, dict[str, list[str]]] = defaultdict(dict)
        # A module's own row depends on those of its names, so they come first.
        for path in reversed(list(lost_paths(self.timeline))):
            module, _, name = path.rpartition(".")
            if self._is_module(path):
                row = self._row_of_module(path, rows[path])
            elif self._is_module(module) or module in self.written:
                row = self._row(path)
            elif not is_public(module):
                row = self._row(path)
                parent, _, last = module.rpartition(".")
                rows[parent][last] = self._row_of_namesake(module)
            else:
                continue
            if row:
                life = self.timeline.additions(path)[0], self.timeline.removals(path)[-1]
                rows[module][name] = [*map(str, life), *row]
        modules = sorted(module for module in rows if rows[module])
        parents = {each.rsplit(".", up)[0] for each in modules for up in range(each.count(".") + 1)}
        yield " ".join(sorted(parents))
        for module in modules:
            yield f"[{module}]"
            yield from (" ".join([name, *row]) for name, row in sorted(rows[module].items()))

    def _is_module(self, path: str) -> bool:
        return self.timeline.last_fact(path)[:2] == ("module", path)

    def _row_of_module(self, path: str, rows: dict[str, list[str]]) -> list[str]:
        """One that has only placeholders to offer is itself a placeholder."""
        if path in self.written or self._inherited(path):
            return []
        working = (name for name, (_, _, nature, *_) in rows.items() if nature in (WORKING, MODULE))
        facts = (fact for name in working for _, _, fact in self.timeline.steps(f"{path}.{name}"))
        return [MODULE if any(fact and fact.exported for fact in facts) else EMPTY_MODULE]

    def _row_of_namesake(self, path: str) -> list[str]:
        """For a private module whose name an object has taken."""
        steps = self.timeline.steps(path)
        ends = [when for when, before, _ in steps if before and before[:2] == ("module", path)]
        return [str(self.timeline.additions(path)[0]), str(ends[-1]), MODULE, path]

    def _row(self, path: str) -> list[str]:
        fact, entry = self.timeline.last_fact(path), self.written.get(path)
        if entry is not None:
            needs_nature = entry.fidelity is PLACEHOLDER and fact.kind not in ("foreign", "module")
            return [self._nature(fact)] if needs_nature else []
        module = path.rpartition(".")[0]
        if self.timeline.at(module, self.newest) and self.is_installed(path):
            return []  # JAX makes it at run time now.
        homes, works = self._homes(path)
        # What our own modules import is not what JAX's did.
        inherited = [
            home
            for home in self._inherited(path)
            if fact.kind != "module" or not home.path.startswith("jaxcompat.")
        ]
        if inherited:
            went_first = self.timeline.at(
                module, max(self.timeline.removals(path)[-1], OLDEST_SUPPORTED)
            )
            if not (went_first and works):
                return []
            homes = [*inherited, *homes]
        if not works and fact.kind == "value" and fact.making in _CONSTANTS:
            # In a module that is still there it may be state, which JAX now keeps elsewhere.
            is_gone = self.timeline.at(module, self.newest) is None
            return [WORKING, f"builtins.{fact.making}"] if is_gone else []
        places = (":".join(part or "" for part in home).rstrip(":") for home in homes)
        return [WORKING if works else self._nature(fact), *dict.fromkeys(places)]

    def _homes(self, path: str) -> tuple[list[Home], bool]:
        """With whether they reach the newest release."""
        fact, exported = self.timeline.last_fact(path), twins.public_path(path)
        if fact.kind == "value" and isinstance(vars(builtins).get(fact.making), type):
            return [Home(f"builtins.{fact.making}")], True
        homes, works = self.successors.follow(path)
        last = homes[-1].path if works else ""
        if last.partition(".")[0] in _BESIDE_JAX and not self._exists(last):
            homes, works = homes[:-1], False
        today = self.timeline.at(exported, self.newest)
        if (not works or fact.kind == "foreign") and today and today.kind == "function":
            return [Home(exported)], True
        if not works and fact.kind == "module":
            return [Home(fact.origin)], True  # The module that it named has a row of its own.
        return homes, works

    def _inherited(self, path: str) -> list[Home]:
        """The homes that have it, of the restored module that it is in."""
        module = path
        while module := module.rpartition(".")[0]:
            if (entry := self.written.get(module)) and entry.module:
                homes = (h._replace(path=h.path + path.removeprefix(module)) for h in entry.homes)
                return [home for home in homes if home.path != path and self._exists(home.path)]
        return []

    def _exists(self, path: str) -> bool:
        """Whether it works on the newest release, with jaxcompat's help."""
        if path in self.written:
            return self.written[path].fidelity is not PLACEHOLDER
        if self._inherited(path):
            return True
        if path.startswith("jax.") and path in self.timeline.changes:
            return bool(self.timeline.at(path, self.newest)) or self._homes(path)[1]
        return self.is_installed(path)

    def _nature(self, fact: Fact) -> str:
        name = fact.origin.rpartition(".")[2].lstrip("_")
        if fact.kind == "class" or fact.making.lower().startswith("namedtuple("):
            members = self.successors.members.get(fact.origin, ())
            return ",".join(["class", *sorted(each for each in members if each[0] != "_")])
        if fact.kind == "function":
            return fact.making or "function"
        if is_primitive(fact):
            return "primitive"
        if fact.making.startswith("TypeVar("):
            return "typevar"
        if name[:1].isupper() and not name.isupper():
            return "class" if fact.kind == "foreign" else "type"
        return "value"
