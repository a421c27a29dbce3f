"""Moves NumPy calls to jax.numpy, and converts the values that meet them."""

from __future__ import annotations

import ast

from jaxcompat._catalog.paths import is_within
from jaxcompat._project.python.names import Reference
from jaxcompat._project.python.source import Span
from jaxcompat._project.python.tree import FUNCTIONS, items_of, last_name
from jaxcompat_codemods._engine.splices import Operand
from jaxcompat_codemods._engine.templates import is_loose
from jaxcompat_codemods._from_numpy import kinds, rules, signatures
from jaxcompat_codemods._from_numpy.callees import Role, expects_error_from, receiver
from jaxcompat_codemods._from_numpy.changes import Changes
from jaxcompat_codemods._from_numpy.codebase import File, Treatment
from jaxcompat_codemods._from_numpy.findings import report_causes
from jaxcompat_codemods._from_numpy.graph import RETURN, Node, Slot
from jaxcompat_codemods._from_numpy.hazards import Hazard, Remedy
from jaxcompat_codemods._from_numpy.holds import Holds
from jaxcompat_codemods._from_numpy.item_updates import rewrite_items
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.residence import on_jax
from jaxcompat_codemods._from_numpy.signatures import Result
from jaxcompat_codemods._from_numpy.updates import Write


def port(program: Program, jit: bool, x64: bool) -> Changes:
    return _Port(program).changes(jit, x64)


class _Port:
    def __init__(self, program: Program) -> None:
        self._program, self._codebase = program, program.codebase
        self._holds, self._changes = Holds(program), Changes(program.codebase)
        self._ported: dict[ast.Call, Reference] = {}
        self._still_call_numpy: set[File] = set()
        self._converted: set[ast.AST] = set()

    def changes(self, jit: bool, x64: bool) -> Changes:
        others = [
            reference
            for file in self._codebase.files
            if file.treatment is Treatment.PORT
            for reference in file.module.names.references()
            if is_within(reference.path, "numpy") and not self._sort_call(reference)
        ]
        arrays = on_jax(self._program, self._holds, set(self._ported), jit)
        for hazard in self._holds.remedies:
            if not arrays.isdisjoint(hazard.values) and (x64 or hazard.rule != rules.PRECISION):
                self._remedy(hazard)
        for write in self._holds.updates:
            self._update(write)
        for call, reference in self._ported.items():
            self._port_call(call, reference)
        for call in (call for call in self._holds.copied if call in arrays):
            self._copy_to_numpy(call)
        on_jax_now = {self._codebase.file_of[node] for node in (*self._ported, *self._converted)}
        for reference in others:
            file = self._codebase.file_of[reference.node]
            is_constant = reference.path.removeprefix("numpy.") in signatures.CONSTANTS
            if file in on_jax_now and not (is_constant and file in self._still_call_numpy):
                self._port_name(reference)
        report_causes(self._codebase, self._holds, self._changes)
        return self._changes

    def _sort_call(self, reference: Reference) -> bool:
        """Decide whether a call moves. False if the reference is not called."""
        call = self._program.tree.parents[reference.node]
        if not isinstance(call, ast.Call) or call.func is not reference.node:
            return False
        callee, bound = self._program.flow.callees[call], self._program.portable_arguments(call)
        is_portable = bound is not None and callee.role is Role.NUMPY
        if is_portable and call not in self._holds.kept and not expects_error_from(call):
            self._ported[call] = reference
            return True
        self._still_call_numpy.add(self._codebase.file_of[call])
        if not callee.signature:
            self._changes.note(call, f"`{reference.path}` stays on NumPy: JAX has no equal.")
        elif callee.signature.bind(call) is None:
            self._changes.note(call, f"`{reference.path}` stays on NumPy with some arguments.")
        elif bound is None:
            reason = "may get what JAX cannot hold, such as text, objects or a narrow dtype"
            self._changes.note(call, f"`{reference.path}` stays on NumPy where it {reason}.")
        return True

    def _respell(self, reference: Reference) -> None:
        node, path = reference.node, reference.path
        self._changes.rewriter(node).respell(reference, node, f"jax.{path}")
        self._changes.report(node, rules.PORT, f"`{path}` is in JAX.", f"Use `jax.{path}`.", True)

    def _port_call(self, call: ast.Call, reference: Reference) -> None:
        self._respell(reference)
        name = self._program.flow.callees[call].name
        for parameter, value in self._program.portable_arguments(call) or ():
            if parameter == "arrays":
                for each in items_of(value):
                    self._wrap_sequence(each)
            elif parameter in signatures.OPERANDS and name not in ("array", "asarray"):
                self._wrap_sequence(value)
        if name == "linalg.eigh":
            source = self._codebase.module(call).source
            whole, end = source.span(call), source.span(call.args[0]).end
            comma = "" if "," in source.text[end : whole.end] else ", "
            closing = Span(whole.end - 1, whole.end)
            keyword = f"{comma}{signatures.SYMMETRIZE}=False)"
            self._changes.rewriter(call).replace(closing, keyword)

    def _port_name(self, reference: Reference) -> None:
        name, node = reference.path.removeprefix("numpy."), reference.node
        parent = self._program.tree.parents[node]
        user = self._program.tree.parents[parent] if isinstance(parent, ast.keyword) else parent
        is_dtype = name in signatures.DTYPES and (
            user in self._ported or last_name(getattr(user, "func", user)) == "astype"
        )
        is_type = name == "ndarray" and self._annotates_jax_array(node)
        if (is_dtype or is_type or name in signatures.CONSTANTS) and not reference.is_ambiguous:
            self._respell(reference)

    def _annotates_jax_array(self, annotation: ast.expr) -> bool:
        """Only in a function without decorators, which may read its annotations."""
        tree = self._program.tree
        annotated, function = tree.parents[annotation], tree.statement(annotation)
        if not isinstance(function, FUNCTIONS) or function.decorator_list:
            return False
        value: Node = Slot(function, RETURN) if annotated is function else annotated
        values = [value, *self._program.flow.shared.get(value, ())]
        is_numpy = any(each in self._holds.held or each in self._holds.written for each in values)
        return (annotated is function or isinstance(annotated, ast.arg)) and not is_numpy

    def _remedy(self, hazard: Hazard) -> None:
        changes, value, message = self._changes, hazard.operand, f"{hazard.reason}."
        if value is None:
            changes.report(hazard.site, hazard.rule, message, rules.WAY_OUT[hazard.rule])
            return
        changes.report(hazard.site, rules.CONVERT, message, "Convert the value.", True)
        if hazard.remedy is Remedy.TO_NUMPY:
            changes.wrap(value, "jax.device_get")
        elif hazard.remedy is Remedy.TO_INTEGERS:
            operand = Operand(*self._codebase.module(value).source.span(value))
            opening, closing = ("", "") if is_loose(self._program.tree.parents, value) else "()"
            changes.rewriter(value).replace(value, f"{opening}1 * ", operand, closing)
        elif self._codebase.file_of[value].treatment is Treatment.PORT:
            self._convert(value)
        else:
            changes.wrap(value, "numpy.array")

    def _copy_to_numpy(self, call: ast.Call) -> None:
        # An empty index makes a scalar of an array without dimensions, and keeps any other.
        has_axes = self._program.kinds(call) <= {Kind.VECTOR, Kind.MATRIX}
        self._changes.wrap(call, "numpy.array", "" if has_axes else "[()]")
        message = f"{self._holds.copied[call].reason}."
        self._changes.report(call, rules.CONVERT, message, "Copy the result to NumPy.", True)

    def _wrap_sequence(self, value: ast.expr) -> None:
        """JAX's functions refuse lists and tuples."""
        if self._program.may_be_sequence(value) and not isinstance(value, ast.Starred):
            self._convert(value)

    def _convert(self, value: ast.expr) -> None:
        if value in self._converted:
            return
        self._converted.add(value)
        changes = self._changes
        match value:
            case ast.Call(ast.Attribute(array, "copy"), [], []) if array not in self._holds.written:
                function = changes.symbol("jax.numpy.array", value)
                changes.rewriter(value).replace(value, function, "(", changes.argument(array), ")")
            case ast.List() | ast.ListComp():
                changes.wrap(value, "jax.numpy.array")
            case _:
                changes.wrap(value, "jax.numpy.asarray")

    def _is_jax(self, value: Node) -> bool:
        """Whether the value is sure to be a JAX array after the port."""
        flow = self._program.flow
        match value:
            case ast.Call() as call if flow.callees[call].role is Role.METHOD:
                return self._is_jax(receiver(call))
            case ast.Call() as call if signature := flow.callees[call].signature:
                return call in self._ported and signature.result is not Result.LAYOUT
            case ast.BinOp() | ast.UnaryOp() | ast.Compare():
                return any(map(self._is_jax, flow.inputs.get(value, ())))
            case ast.Subscript() | ast.Attribute(attr="T" | "real" | "imag"):
                base = value.value
                return self._program.kinds(base) <= kinds.ARRAYS and self._is_jax(base)
            case ast.Name() if len(sources := flow.shared.get(value, [])) == 1:
                return self._is_jax(sources[0])
        return value in self._converted

    def _update(self, write: Write) -> None:
        assert write.owned
        for value in write.owned.values:
            if not self._is_jax(value) and value not in self._converted:
                self._convert(value)
                message = f"{self._program.quoted(value)} is updated later."
                self._changes.report(value, rules.PORT, message, "Make it a JAX array.", True)
        if isinstance(write.statement, ast.AugAssign) and (
            self._program.kinds(write.statement.value) & kinds.SEQUENCES
        ):
            self._convert(write.statement.value)
        if write.items:
            rewrite_items(self._program, self._changes, write)
