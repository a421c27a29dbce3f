"""Works out which values must stay on NumPy.

Two facts make this more than a list of writes. `numpy_array += jax_array` rebinds the name and
leaves the array as it was, so all that flows into written data must be NumPy's too. And JAX may
read a NumPy array after the call has returned, so no JAX operation may be given written data.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from jaxcompat_codemods._from_numpy import kinds, rules, signatures
from jaxcompat_codemods._from_numpy.callees import Role, expects_error_from
from jaxcompat_codemods._from_numpy.codebase import Treatment
from jaxcompat_codemods._from_numpy.differences import differences
from jaxcompat_codemods._from_numpy.graph import FIELD, RETURN, Element, Node, Slot
from jaxcompat_codemods._from_numpy.guards import guards
from jaxcompat_codemods._from_numpy.hazards import Hazard, Remedy, hazards, mutated_by
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.updates import Write, writes

_GIVE_ITEMS = ("__getitem__", "__iter__", "__next__")


class Cause(NamedTuple):
    site: Any
    rule: str
    reason: str


class Holds:
    def __init__(self, program: Program, may_edit: bool = True) -> None:
        self._program, self._flow, self._may_edit = program, program.flow, may_edit
        self.held: dict[Node, Cause] = {}
        """Values that must not be JAX arrays."""
        self.written: dict[Node, Cause] = {}
        """Values that may share memory with something that is changed in place."""
        self.kept: dict[ast.Call, Cause] = {}
        """Calls that JAX could have taken over."""
        self.causes: dict[Cause, None] = {}
        """Those to tell the user about."""
        self.copied: dict[ast.Call, Cause] = {}
        """Calls to other files whose new result is copied to NumPy, so that they can be ported."""
        self.remedies: list[Hazard] = []
        """To be applied where the values turn out to be JAX arrays."""
        self._origins: set[Node] = set()
        self._aliases: set[Node] = set()
        self._written_aliases: set[Node] = set()

        self.updates: list[Write] = []
        for write in writes(program):
            if write.owned and self._treatment(write.statement) is Treatment.PORT:
                self.updates.append(write)
            else:
                self._write(write)
        for call in self._flow.callees:
            for value in mutated_by(program, call):
                self._write(Write(call, value))  # type: ignore[arg-type]
        for hazard in chain(hazards(program), guards(program), differences(program)):
            self._meet(hazard)
        self._give_up_held_updates()

    def gives_numpy(self, call: ast.Call) -> bool:
        """Whether the call, if it is not ported, gives a NumPy array even for JAX's."""
        callee = self._flow.callees[call]
        return (
            callee.role is Role.NUMPY
            and call in self._flow.inputs
            and callee.name not in signatures.CALL_METHODS | signatures.ARRAY_METHODS - {"copy"}
        )

    def _treatment(self, node: ast.AST) -> Treatment:
        return self._program.codebase.file_of[node].treatment

    def _meet(self, hazard: Hazard) -> None:
        file = self._program.codebase.file_of[hazard.site]
        if hazard.remedy is Remedy.REPORT:
            if file.treatment is Treatment.PORT:
                self.remedies.append(hazard)
            if file.treatment is Treatment.PORT or file.is_test or file.uses_jax:
                return
        elif hazard.remedy and self._may_edit and file.treatment is not Treatment.READ:
            self.remedies.append(hazard)
            return
        cause = Cause(hazard.site, rules.NEEDS_NUMPY, hazard.reason)
        if hazard.is_certain:
            self.causes[cause] = None
        self._hold(hazard.values, cause)
        if hazard.may_write:
            self._mark_written(hazard.values, cause)

    def _give_up_held_updates(self) -> None:
        """An array that has to stay NumPy's is written in place after all."""
        while True:
            count, candidates, self.updates = len(self.updates), self.updates, []
            for write in candidates:
                assert write.owned
                if cause := next(
                    (self.held[b] for b in write.owned.bindings if b in self.held), None
                ):
                    self.causes[cause] = None
                    self._keep_in_place(write, cause)
                else:
                    self.updates.append(write)
            if len(self.updates) == count:
                return

    def _write(self, write: Write) -> None:
        reason = (
            f"{self._program.quoted(write.data)} is changed in place, "
            "and may be seen through an argument, a view or an alias"
        )
        cause = Cause(write.statement, rules.SHARED_WRITE, reason)
        if not self._is_part_of_container(write.data):
            self.causes[cause] = None
        self._keep_in_place(write, cause)

    def _is_part_of_container(self, data: ast.expr) -> bool:
        """Such as a row in a list of lists, which matters only if NumPy made something in it."""
        if self._program.kinds(data) & kinds.ARRAYS:
            return False
        while isinstance(data, ast.Subscript):
            data = data.value
        return bool(self._program.kinds(data) & kinds.CONTAINERS)

    def _keep_in_place(self, write: Write, cause: Cause) -> None:
        self._hold(filter(None, [write.data, write.operand]), cause)
        if not write.owned or self._is_read_before(write):
            self._mark_written([write.data], cause)

    def _is_read_before(self, write: Write) -> bool:
        assert write.owned and isinstance(write.data, ast.Name)
        reads = self._program.ownership.reads_before(write.data, write.owned)
        users = (self._program.tree.parents[r] for r in reads if isinstance(r.ctx, ast.Load))
        return any(not isinstance(getattr(user, "ctx", None), ast.Store) for user in users)

    def _hold(self, values: Iterable[Node], cause: Cause) -> None:
        """Keep on NumPy everything that could make these values JAX arrays."""
        pending = list(values)
        while pending:
            node = pending.pop()
            if node in self.held or self._program.kinds(node) <= kinds.PLAIN:
                continue
            self.held[node] = cause
            if isinstance(node, ast.Call):
                self._keep(node, cause)
                if self._can_copy(node):
                    self.copied[node] = cause
                if node in self.copied or self.gives_numpy(node):
                    continue
            pending += self._sources(node)
            pending += self._flow.inputs.get(node, ())
            pending += self._contents(node, self._aliases)

    def _can_copy(self, call: ast.Call) -> bool:
        file_of, functions = self._program.codebase.file_of, self._flow.callees[call].definitions
        return (
            self._may_edit
            and self._treatment(call) is not Treatment.READ
            and any(file_of[function] is not file_of[call] for function in functions)
            and not expects_error_from(call)
            and self._program.kinds(call) <= kinds.ARRAYS | {Kind.SCALAR}
            and self._program.ownership.is_new(call)
        )

    def _sources(self, node: Node) -> list[Node]:
        """What the value may share memory with, also through the items of an instance."""
        if node in self.copied:
            return []
        sources = self._flow.shared.get(node, [])
        is_item = isinstance(node, ast.Subscript | Element)
        if is_item and any(Kind.INSTANCE in self._program.kinds(each) for each in sources):
            return [*sources, *(Slot(method, RETURN) for method in _GIVE_ITEMS)]
        return sources

    def _sharers(self, node: Node) -> list[Node]:
        return self._flow.sharers.get(node, [])

    def _contents(self, container: Node, seen: set[Node]) -> list[Node]:
        """What is stored in a container, under any of its names."""
        if self._program.kinds(container) <= kinds.ARRAYS | kinds.SCALARS:
            return []
        names = self._reach([container], self._sharers, seen)
        return [
            value
            for name in names
            if not self._program.kinds(name) <= kinds.ARRAYS | kinds.SCALARS
            for value in self._flow.stored_in.get(name, ())
        ]

    def _keep(self, call: ast.Call, cause: Cause) -> None:
        is_numpy = self._flow.callees[call].role is Role.NUMPY
        if (
            is_numpy
            and call not in self.kept
            and self._treatment(call) is Treatment.PORT
            and self._program.portable_arguments(call) is not None
        ):
            self.kept[call] = cause
            self.causes[cause] = None

    def _mark_written(self, values: Sequence[Node], cause: Cause) -> None:
        def parts(node: Node) -> list[Node]:
            is_container = self._program.kinds(node) & kinds.CONTAINERS
            contents = self._contents(node, self._written_aliases) if is_container else []
            return [*self._sources(node), *contents]

        origins = self._reach(values, parts, self._origins)
        pending = [node for node in origins if not self._only_passes_on(node)]
        while pending:
            node = pending.pop()
            if node in self.written or self._program.kinds(node) <= kinds.IMMUTABLE:
                continue
            self.written[node] = cause
            pending += self._flow.sharers.get(node, ())
            is_operand = self._program.kinds(node) & (kinds.MAYBE_WRITABLE | kinds.SEQUENCES)
            if isinstance(node, ast.expr) and is_operand:
                self._keep_reader(node, cause)

    def _only_passes_on(self, node: Node) -> bool:
        """Such a value is written only if an array gets into it, unlike a tuple of numbers."""
        if isinstance(node, Slot):
            return node.place != FIELD
        if isinstance(node, ast.Call):
            is_conduit = self._flow.callees[node].role in (Role.BUILTIN, Role.LOCAL)
        else:
            is_conduit = not isinstance(node, ast.arg | ast.Attribute)
        is_opaque = self._sources(node) != self._flow.shared.get(node) or not self._sources(node)
        return is_conduit and not is_opaque and not self._flow.inputs.get(node)

    def _keep_reader(self, value: ast.expr, cause: Cause) -> None:
        parents = self._program.tree.parents
        reader = parents[value]
        if isinstance(reader, ast.keyword):
            reader = parents[reader]
        match reader:
            case ast.Call() if self._flow.callees[reader].role is Role.NUMPY:
                self._keep(reader, cause)
            case ast.BinOp() | ast.Compare():
                self._hold([reader], cause)
            case ast.Call() if self._flow.inputs.get(reader):
                self._hold([reader], cause)
            case ast.Attribute() if self._flow.inputs.get(call := parents[reader]):
                self._hold([call] if isinstance(call, ast.Call) else [], cause)
            case ast.Subscript(base, index) if index is value:
                self._hold([base], cause)
            case ast.Assign(targets, _):
                self._hold((t.value for t in targets if isinstance(t, ast.Subscript)), cause)
            case ast.AugAssign(target, _, operand) if operand is value:
                self._hold([target], cause)

    def _reach(
        self, starts: Sequence[Node], edges: Callable[[Node], list[Node]], seen: set[Node]
    ) -> list[Node]:
        """The nodes not yet seen that may share memory with the starts."""
        found, pending = [], list(starts)
        while pending:
            node = pending.pop()
            if node not in seen and not self._program.kinds(node) <= kinds.IMMUTABLE:
                seen.add(node)
                found.append(node)
                pending += edges(node)
        return found
