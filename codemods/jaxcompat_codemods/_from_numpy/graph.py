"""Values, and the ways in which one leads to another."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple


class Slot(NamedTuple):
    """Where arguments meet parameters, results meet calls, or stores meet loads of a field.

    Methods and fields are told apart by name only, and all functions that are used as values share
    one owner.
    """

    owner: ast.AST | str
    place: int | str


class Element(NamedTuple):
    """What iterating over a value gives."""

    of: Any


Node = ast.AST | Slot | Element
RETURN, FIELD = "<return>", "<field>"


class Graph:
    def __init__(self) -> None:
        self.shared: dict[Node, list[Node]] = defaultdict(list)
        """What a value may be, be a view of, be an element of, or hold."""
        self.inputs: dict[Node, list[Node]] = defaultdict(list)
        """What a new value is computed from: it is JAX's if one of these is."""
        self.sharers: dict[Node, list[Node]] = defaultdict(list)
        self.stored_in: dict[Node, list[ast.expr]] = defaultdict(list)
        """For an expression that may be a container, what is put into it there."""

    @cached_property
    def readers(self) -> dict[Node, list[Node]]:
        """What is computed from a value. Ask once the graph is complete."""
        readers = defaultdict(list)
        for result, operands in self.inputs.items():
            for operand in operands:
                readers[operand].append(result)
        return readers

    def origins(self, values: Iterable[Node]) -> set[Node]:
        """The values, and all that they may be or hold."""
        found = set(values)
        pending = list(found)
        while pending:
            pending += (new := set(self.shared.get(pending.pop(), ())) - found)
            found |= new
        return found

    def spread(
        self,
        starts: Iterable[Node],
        passes: Callable[[Node, Node], bool] = lambda source, result: True,
        seen: set[Node] | None = None,
    ) -> list[Node]:
        """The values not yet seen that the starts flow into, by steps that pass the test."""
        seen = set() if seen is None else seen
        found = [each for each in starts if each not in seen]
        seen.update(found)
        for source in found:
            for result in (*self.sharers.get(source, ()), *self.readers.get(source, ())):
                if result not in seen and passes(source, result):
                    seen.add(result)
                    found.append(result)
        return found

    def _share(self, target: Node, sources: Iterable[Node | None]) -> None:
        for source in sources:
            if source is not None:
                self.shared[target].append(source)
                self.sharers[source].append(target)

    def element(self, of: Node) -> Element:
        if Element(of) not in self.shared:
            self._share(Element(of), [of])
        return Element(of)
