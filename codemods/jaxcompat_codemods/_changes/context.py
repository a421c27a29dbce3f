"""What a rule is, and what it works with."""

from __future__ import annotations

import ast
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from jaxcompat._catalog import arrivals, describe, flags, index, twins
from jaxcompat._catalog.model import Backport, Entry, NewForm, Removed
from jaxcompat._catalog.moves import CONFIG, CONFIG_OBJECT, move_of
from jaxcompat._catalog.paths import is_library, is_mirror, is_within, package, prefixes
from jaxcompat._catalog.releases import Release, release
from jaxcompat._project.guards.reach import Guards
from jaxcompat._project.python.names import Import, Reference
from jaxcompat._project.python.tree import split_dotted
from jaxcompat._project.root import project_of
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.age import Age, age_of
from jaxcompat_codemods._changes.helpers import Helpers
from jaxcompat_codemods._changes.likelihood import is_machinery, is_remote
from jaxcompat_codemods._changes.preconditions import may_strike
from jaxcompat_codemods._changes.sightings import Sightings, is_observable
from jaxcompat_codemods._changes.suppressions import Suppressions
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.rewriter import Rewriter
from jaxcompat_codemods._model import Doubt, Effect, Finding, Floor, Options, Unit, Weight

RUN_TIME_CHANGE = "run-time-change"
_OF_WHAT_IS_TOO_NEW = ("new-form", "new-name")
_NOT_SHIPPED = ("benchmarks", "doc", "docs", "examples", "notebooks", "test", "tests")


class Rule(NamedTuple):
    """Rules that decide together share one `apply`, which then runs once."""

    name: str
    summary: str
    apply: Callable[[Context], None]
    before: str
    after: str
    as_of: str | None = None
    target: str | None = None
    """These two are the options that the example needs."""
    effect: Effect = "error"
    """Of a finding whose change is no old result."""


@cache
def _is_traced(path: str) -> bool:
    return is_library(path) or package(path) == "scipy"


@cache
def is_catalogued(path: str) -> bool:
    """Whether some change may concern the path, or a name in it if it is a module."""
    if is_mirror(path):
        return False
    if package(path) == "scipy":  # The names that it removed have a rule of their own.
        return any(not isinstance(entry, Removed) for entry in index.at(path))
    if twins.public_module(path) or twins.public_module(path.rpartition(".")[0]):
        return True
    is_governed = any(is_within(path, m) for flag in flags.changed_defaults() for m in flag.governs)
    is_changed = bool(index.in_module(path)) or any(map(index.at, prefixes(path)[:-1]))
    return is_governed or is_changed or arrivals.concern(path)


class Context:
    def __init__(self, unit: Unit, options: Options) -> None:
        self.module = Module(unit, is_known=index.knows)
        self.options = options
        self.guards = Guards(self.module, options.target, is_old=bool(options.as_of))
        self.rewriter = Rewriter(self.module)
        self.helpers = Helpers(self.module, self.rewriter, options.target)
        self.prefers_mirror = options.mirror and not options.no_shim
        self.findings: list[Finding] = []
        self.doubts: set[Doubt] = set()
        self.sightings = Sightings(self.module, options.seen)
        self.floor: Floor | None = None
        self.claimed: set[Reference | ast.AST] = set()
        """References and nodes that a rule has dealt with, and later ones leave alone."""
        self.shimmed: dict[Reference, str] = {}
        """References that now go through the mirror, with their new paths."""
        self._suppressions = Suppressions(self.module)
        self._by_path: dict[str, list[Reference]] = defaultdict(list)
        traced = self.module.names.references(self.guards.is_live, is_catalogued, _is_traced)
        for reference in traced:
            if reference.origin.path == CONFIG_OBJECT:
                reference.origin = reference.origin._replace(path=CONFIG)
                reference.path = CONFIG + reference.path.removeprefix(CONFIG_OBJECT)
            self._by_path[reference.path].append(reference)

    def references(self, wanted: Callable[[str], object]) -> Iterator[Reference]:
        """The unclaimed uses of the paths that are wanted, in code that runs on the target."""
        for path in filter(wanted, self._by_path):
            for each in self._by_path[path]:
                if each not in self.claimed and self.guards.is_live(each.node):
                    yield each

    @cached_property
    def imports(self) -> list[Import]:
        """The imports from JAX, jaxlib and NumPy."""
        imports = self.module.names.imports.values()
        return [each for each in imports if is_library(each.path) and not is_mirror(each.path)]

    @cached_property
    def uses_jax(self) -> bool:
        paths = [*(each.path for each in self.module.names.imports.values()), *self._by_path]
        return any(package(path) in ("jax", "jaxlib", "jaxcompat") for path in paths)

    @cached_property
    def age(self) -> Age:
        as_of = self.options.as_of
        return age_of(as_of, None if as_of else self._first_removal())

    def predates(self, entry: Entry) -> bool:
        """Whether `as_of`, or a name that the code uses, shows it to be older than a change."""
        return self.age.predates(entry)

    def _first_removal(self) -> Release | None:
        uses: list[tuple[str, Reference | Import]] = [(each.loads, each) for each in self.imports]
        uses += ((path, found[0]) for path, found in self._by_path.items())
        removals = []
        for path, use in uses:
            move = move_of(path, self.options.target)
            if move and isinstance(entry := move.entry, Removed) and entry.release:
                reach = (
                    self.guards.at(use.alias) if isinstance(use, Import) else self.guards.of(use)
                )
                is_sure = not (reach.is_guarded or reach.is_optional or move.is_deprecated)
                if is_sure and entry.package == "jax" and move.public != move.old:
                    removals.append(release(entry.release))
        return min(removals, default=None)

    def is_enabled(self, rule: Rule, node: ast.AST) -> bool:
        return self._is_enabled(rule.name, node)

    def _is_enabled(self, rule: str, node: ast.AST) -> bool:
        select, ignore = self.options.select, self.options.ignore
        is_selected = (not select or rule in select) and rule not in ignore
        is_selected &= rule not in _OF_WHAT_IS_TOO_NEW or self._keeps_to_the_lower_bound
        return is_selected and not self._suppressions.covers(rule, node)

    @cached_property
    def _keeps_to_the_lower_bound(self) -> bool:
        """A project's requirements speak for what it ships, and not for its tests and docs."""
        path = self.module.unit.path
        if path is None or not self.options.is_target_declared:
            return True
        top, folder = project_of(path.parent), path.parent
        is_inside = folder != top and folder.is_relative_to(top)
        return not (is_inside and folder.relative_to(top).parts[0] in _NOT_SHIPPED)

    def obstacle(self, reference: Reference) -> str:
        """Why a reference cannot be rewritten, if it cannot."""
        root, _ = split_dotted(reference.node)
        assert root is not None
        if reference.is_ambiguous:
            return f"`{root.id}` may also be bound to something else, so it is left alone."
        return (
            "" if self.is_placed(root) else "It is in a multi-line f-string, so it is left alone."
        )

    def is_placed(self, node: ast.expr) -> bool:
        """Before Python 3.12, `ast` can misplace what is inside an f-string."""
        strings = self.module.tree.enclosing_strings(node)
        if not any(isinstance(each, ast.JoinedStr) for each in strings):
            return True
        names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
        is_one_line = all(each.lineno == each.end_lineno for each in strings)
        return sys.version_info >= (3, 12) or (
            is_one_line and all(self.module.source.of(name) == name.id for name in names)
        )

    def fixed(self, rule: Rule, node: ast.AST, change: Entry | str, how: str) -> None:
        self._add(rule, node, change, how, fixable=True)

    def shim(
        self, rule: Rule, node: ast.AST, entry: Entry, path: str, is_there_anyway: bool = False
    ) -> bool:
        """Record a fix that goes through jaxcompat, or report that it may not. True if it may."""
        if is_there_anyway or self.may_shim(entry):
            self._add(rule, node, entry, wording.use_shim(path, entry), True, uses_shim=True)
            return True
        if self.options.no_shim:
            self.report(rule, node, entry, wording.without_shim(path, entry))
        elif isinstance(entry, Backport | NewForm):
            way_out = wording.ask_for_mirror(path) * (not self.options.is_target_declared)
            change, since = wording.arrival_of(entry)
            self.report(rule, node, change, wording.require(since), way_out)
        else:
            self.report(rule, node, entry, wording.two_ways_out(rule.name, path, entry))
        return False

    def may_shim(self, entry: Entry) -> bool:
        """Unless asked, only for what JAX deleted: a name, or a protocol of its interpreters."""
        if isinstance(entry, Backport | NewForm):
            # Code that has outgrown its project's lower bound needs a higher one, not jaxcompat.
            return self.prefers_mirror and not self.options.is_target_declared
        is_deleted = isinstance(entry, Removed) and entry.package in ("jax", "jaxlib")
        is_needed = is_deleted or is_machinery(entry)
        return self.prefers_mirror or (is_needed and not self.options.no_shim)

    def report(self, rule: Rule, node: ast.AST, change: Entry | str, *way_out: str) -> None:
        self._add(rule, node, change, wording.sentences(*way_out), fixable=False)

    def needs(self, since: Release, node: ast.AST, cause: str) -> None:
        """Note that the code as it stands does not run before this release."""
        if self._keeps_to_the_lower_bound and (self.floor is None or since > self.floor.release):
            self.floor = Floor(since, *self.module.source.place_of(node), cause)

    def doubt(self, node: ast.AST, *changes: Entry | str, weight: Weight | None = None) -> None:
        """List changes that strike here for some values, if the code is older than they are."""
        if not (changes and self.options.lists_doubts and self._is_enabled(RUN_TIME_CHANGE, node)):
            return
        has_run, place = self.sightings.has_run(node), self.module.source.place_of(node)
        call = call_of(self.module, node) if isinstance(node, ast.expr) else None
        for change in changes:
            if isinstance(change, str):
                self.doubts.add(Doubt(*place, change, has_run, weight or "real"))
            elif not self.predates(change) or (has_run and is_observable(change)):
                continue
            elif may_strike(self.module, change, call):
                own = weight or ("remote" if is_remote(self.module, change) else "real")
                self.doubts.add(Doubt(*place, describe.what_changed(change), has_run, own))

    def _add(
        self,
        rule: Rule,
        node: ast.AST,
        change: Entry | str,
        replacement: str,
        fixable: bool,
        uses_shim: bool = False,
    ) -> None:
        if not isinstance(change, str):
            self.sightings.explain(change, node)
        cell, line, column = self.module.source.place_of(node)
        message = change if isinstance(change, str) else describe.what_changed(change)
        if uses_shim or not fixable:
            replacement = wording.on_target(replacement, self.options.target)
        effect = "result" if getattr(change, "changes_results", False) else rule.effect
        self.findings.append(
            Finding(rule.name, cell, line, column, message, replacement, fixable, uses_shim, effect)
        )
