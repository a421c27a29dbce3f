"""Ties what a run saw to the nodes of a file."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from jaxcompat._catalog import index
from jaxcompat._catalog.model import CallChange, CallForm, Entry, Member, OldResult, Removed
from jaxcompat._project.python.source import LINE_END, Edit, Source
from jaxcompat._project.python.tree import end_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._model import Seen, Sighting


def is_observable(entry: Entry) -> bool:
    """Whether the runtime tells each time that it gives this old behaviour."""
    if isinstance(entry, Member):
        return not entry.getter
    return isinstance(entry, CallForm | OldResult) and not entry.replace


def entry_of(sighting: Sighting) -> Entry | None:
    entries = (*index.at(sighting.path), *index.process_wide(sighting.path))
    return next((entry for entry in entries if repr(entry) == sighting.entry), None)


def after_edits(seen: Seen, source: Source, edits: Sequence[Edit]) -> Seen:
    """The lines that ran, as they are numbered now. The edits have dealt with all that was seen."""
    lines, done, shift = set[int](), 0, 0
    for edit in edits if seen.lines else ():
        first, last = source.line_number(edit.start), source.line_number(edit.end)
        added = len(LINE_END.findall(edit.text))
        lines.update(line + shift for line in range(done + 1, first) if line in seen.lines)
        if not seen.lines.isdisjoint(range(first, last + 1)):
            lines.update(range(first + shift, first + shift + added + 1))
        done, shift = last, shift + added - (last - first)
    return Seen(lines=frozenset(lines | {line + shift for line in seen.lines if line > done}))


class Sightings:
    def __init__(self, module: Module, seen: Seen) -> None:
        self._module, self._seen = module, seen
        self._by_entry = defaultdict[str, list[Sighting]](list)
        for each in seen.sightings:
            self._by_entry[each.entry].append(each)
        self._explained: set[Sighting] = set()

    def __bool__(self) -> bool:
        return bool(self._seen.lines)

    def has_run(self, node: ast.AST) -> bool:
        return node.lineno in self._seen.lines  # type: ignore[attr-defined]

    def show(self, entry: Entry, node: ast.AST) -> bool:
        """Whether the run used the old behaviour at a function, member or operation."""
        if not self.has_run(node):
            return False
        parent = self._module.tree.parents[node]
        is_called = isinstance(parent, ast.Call) and parent.func is node
        if isinstance(entry, CallChange) and not is_called and repr(entry) in self._seen.indirect:
            return True
        return bool(self._at(entry, node))

    def rule_out(self, entry: Entry, node: ast.AST) -> bool:
        return self.has_run(node) and is_observable(entry) and not self.show(entry, node)

    def explain(self, entry: Entry, node: ast.AST) -> None:
        """Note that a rule has dealt with the entry at this node."""
        self._explained.update(self._at(entry, node) if self else ())

    def unexplained(self) -> Iterator[tuple[Entry, ast.AST]]:
        for each in sorted(set(self._seen.sightings) - self._explained, key=repr):
            entry = entry_of(each)
            # Rules know the names that are spelled, and fix a function where it is passed on.
            is_missed = (
                isinstance(entry, Member)
                or (isinstance(entry, Removed) and not each.is_spelled and not entry.module)
                or (isinstance(entry, CallChange) and each.is_spelled)
            )
            if entry and is_missed and (nodes := self._by_line.get(each.line)):
                column = each.span and each.span[0]
                yield entry, next((n for n in nodes if n.col_offset == column), nodes[0])

    @cached_property
    def _by_line(self) -> dict[int, list[ast.expr | ast.stmt]]:
        found = defaultdict(list)
        for node in self._module.tree.parents:
            if isinstance(node, ast.expr | ast.stmt):
                found[node.lineno].append(node)
        return found

    def _at(self, entry: Entry, node: ast.AST) -> list[Sighting]:
        parent = self._module.tree.parents[node]
        is_start = isinstance(parent, ast.Call) and node in (parent.func, *parent.args[:1])
        is_partial = is_start and isinstance(entry, CallChange) and self._is_decorator(parent)
        whole = parent if is_partial or getattr(parent, "func", None) is node else node
        ends, lines = (end_of(node), end_of(whole)), range(whole.lineno, end_of(whole)[0] + 1)  # type: ignore[attr-defined]
        return [
            each
            for each in self._by_entry.get(repr(entry), ())
            if (each.span[1:] in ends if each.span else each.line in lines)
        ]

    def _is_decorator(self, node: ast.AST) -> bool:
        return node in getattr(self._module.tree.parents[node], "decorator_list", ())
