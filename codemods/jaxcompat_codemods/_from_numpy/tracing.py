"""Decides which functions `jax.jit` can compile without changing what they do."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from typing import NoReturn

from jaxcompat._project.python.tree import last_name
from jaxcompat_codemods._from_numpy import kinds, signatures
from jaxcompat_codemods._from_numpy.callees import (
    Role,
    arguments,
    defaults_of,
    parameters_of,
    receiver,
    updated_array,
)
from jaxcompat_codemods._from_numpy.graph import Element, Node
from jaxcompat_codemods._from_numpy.hazards import index_parts
from jaxcompat_codemods._from_numpy.holds import Holds
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.signatures import Result, words

BRANCH, SHAPE, BOUND = "a branch on a value", "a shape that depends on data", "a loop over data"
_CONVERSION, _EFFECT, _UNSEEN = "a conversion to Python", "a side effect", "code that is not traced"

_TRANSPARENT_BUILTINS = words("abs enumerate len list pow reversed sum tuple zip")
_CONCRETE_BUILTINS = words("all any bool complex divmod float int max min round sorted")
_OPERAND_METHODS = words("clip dot take")
_EFFECTS = (ast.Global, ast.Nonlocal, ast.With, ast.Delete, ast.Import, ast.ImportFrom)
_UNTRACED = (
    ast.Try,
    ast.Yield,
    ast.YieldFrom,
    ast.Lambda,
    ast.FunctionDef,
    ast.ClassDef,
    ast.Match,
)


class UntraceableError(Exception):
    """The reason, in words that follow "it has"."""


@dataclass
class Trace:
    static: set[ast.arg] = field(default_factory=set)
    uses_jax: bool = False


class Tracer:
    def __init__(self, program: Program) -> None:
        self.program, self.holds = program, Holds(program, may_edit=False)
        self._traces: dict[ast.AST, Trace | str] = {}

    def trace(self, function: ast.AST) -> Trace:
        """Raises UntraceableError if the function cannot run on tracers."""
        if function not in self._traces:
            self._traces[function] = "a recursive call"
            try:
                if not isinstance(function, ast.FunctionDef):
                    raise UntraceableError(_UNSEEN)
                self._traces[function] = _Body(self, function).trace()
            except UntraceableError as error:
                self._traces[function] = str(error)
        if isinstance(result := self._traces[function], str):
            raise UntraceableError(result)
        return result


def is_jit(program: Program, decorator: ast.expr) -> bool:
    return any(program.codebase.resolve(node) == "jax.jit" for node in ast.walk(decorator))


class _Body:
    def __init__(self, tracer: Tracer, function: ast.FunctionDef) -> None:
        self._tracer, self._function = tracer, function
        self._program, self._flow = tracer.program, tracer.program.flow
        self._nodes = [node for statement in function.body for node in ast.walk(statement)]
        self._inside: set[Node] = {*self._nodes, *parameters_of(function)}
        self._trace = Trace()
        self._concrete: set[Node] = set()
        self._tested: list[tuple[ast.AST, str]] = []

    def trace(self) -> Trace:
        function = self._function
        if function.args.vararg or function.args.kwarg:
            raise UntraceableError("arguments that cannot be named")
        if not all(is_jit(self._program, each) for each in function.decorator_list):
            raise UntraceableError("another decorator")
        for node in self._nodes:
            self._check(node)
        # Shapes and loop bounds have made their arguments static by now.
        for value, why in self._tested:
            self._need_concrete(value, why, may_be_static=False)
        return self._trace

    def _refuse(self, why: str, node: ast.AST) -> NoReturn:
        raise UntraceableError(f"{why} ({self._program.quoted(node)})")

    def _check(self, node: ast.AST) -> None:
        if isinstance(node, _EFFECTS):
            self._refuse(_EFFECT, node)
        if isinstance(node, _UNTRACED):
            self._refuse(_UNSEEN, node)
        match node:
            case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.Assert(test):
                self._tested.append((test, BRANCH))
            case ast.BoolOp(_, values):
                self._tested += [(value, BRANCH) for value in values]
            case ast.UnaryOp(ast.Not(), value) | ast.Compare(value, [ast.In() | ast.NotIn()]):
                self._tested.append((value, BRANCH))
            case ast.Compare(_, [_, _, *_]) | ast.FormattedValue():
                self._tested.append((getattr(node, "value", node), BRANCH))
            case ast.For(_, values) | ast.comprehension(_, values):
                self._loop(values)
                self._tested += [(test, BRANCH) for test in getattr(node, "ifs", ())]
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                self._refuse(_EFFECT, self._program.tree.statement(node))
            case ast.AugAssign(target) if target in self._tracer.holds.written:
                self._refuse(_EFFECT, node)
            case ast.BinOp(left, ast.Mult(), right) if self._program.kinds(left) & kinds.SEQUENCES:
                self._need_concrete(right, SHAPE)
            case ast.Subscript(base, index):
                for part in index_parts(index):
                    self._index(base, part)
            case ast.Call() if not isinstance(self._program.tree.statement(node), ast.Raise):
                self._call(node)
            case ast.Name(ctx=ast.Load()):
                self._name(node)

    def _loop(self, values: ast.expr) -> None:
        """Only a range or a sequence that is written out; an array would be unrolled row by row."""
        if isinstance(values, ast.Call) and last_name(values.func) in _TRANSPARENT_BUILTINS:
            for each in values.args:
                self._loop(each)
        elif not self._program.kinds(values) <= kinds.SEQUENCES:
            self._refuse(BOUND, values)

    def _index(self, base: ast.expr, index: ast.expr) -> None:
        if isinstance(index, ast.Slice):
            for bound in filter(None, (index.lower, index.upper, index.step)):
                self._need_concrete(bound, SHAPE)
        elif self._program.kinds(index) <= {Kind.NUMBER, Kind.NONE}:
            self._need_concrete(index, SHAPE)
        elif not (self._is_integer_array(index) and self._is_traced(base)):
            self._tested.append((index, SHAPE))  # It may be a mask.

    def _is_integer_array(self, index: ast.AST) -> bool:
        match self._program.codebase.only_value(index) if isinstance(index, ast.Name) else index:
            case ast.Call() as call:
                return self._flow.callees[call].name in signatures.GIVE_INDICES
            case ast.BinOp(left, _, right):
                return any(map(self._is_integer_array, (left, right)))
            case ast.Subscript(base):
                return self._is_integer_array(base)
        return False

    def _is_traced(self, array: ast.expr) -> bool:
        """A list or a module's NumPy array cannot be indexed by a tracer."""
        names = (node for node in ast.walk(array) if isinstance(node, ast.Name))
        is_local = all(self._inside.issuperset(self._flow.shared.get(name, ())) for name in names)
        return is_local and not self._program.kinds(array) & kinds.CONTAINERS

    def _name(self, read: ast.Name) -> None:
        """A compiled function keeps the value that a global had at its first call."""
        module = self._program.codebase.module(read)
        bindings = module.scopes.lookup(read.id, read)
        if not bindings or bindings[0].node in self._inside:
            return
        statement = self._program.tree.statement(bindings[0].node)
        is_once = len(bindings) == 1 and module.tree.parents[statement] is module.tree.root
        is_value = not isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef)
        is_mutable = self._program.kinds(read) & {
            Kind.LIST,
            Kind.MAPPING,
            Kind.INSTANCE,
            Kind.UNKNOWN,
        }
        user = module.tree.parents[read]
        is_called = any(
            isinstance(call := module.tree.parents[each], ast.Call) and call.func is each
            for each in (read, *[user] * isinstance(user, ast.Attribute))
        )
        is_project = module.project.is_local(module.names.resolve(read) or "_") and not is_called
        if (
            not is_once
            or is_project
            or (is_value and (is_mutable or read in self._tracer.holds.written))
        ):
            self._refuse("a global that may change", read)

    def _call(self, call: ast.Call) -> None:
        callee, given = self._flow.callees[call], arguments(call)
        name = callee.name
        if any(isinstance(each, ast.Starred) for each in given) or not all(
            k.arg for k in call.keywords
        ):
            self._refuse("a call with splatted arguments", call)
        if callee.role is Role.JAX_NUMPY and (bound := self._program.portable_arguments(call)):
            if name in signatures.SHAPE_DEPENDS_ON_DATA or (name == "where" and len(given) == 1):
                self._refuse(SHAPE, call)
            self._trace.uses_jax = True
            self._need_all(
                [value for each, value in bound if each not in signatures.OPERANDS], SHAPE
            )
        elif callee.role is Role.LOCAL and len(callee.definitions) == 1:
            self._local_call(call, callee.definitions[0])
        elif callee.role is Role.METHOD:
            self._method_call(call, name)
        elif callee.role is Role.BUILTIN and name == "range":
            self._need_all(given, BOUND)
        elif name.startswith("math.") or (
            callee.role is Role.BUILTIN and name in _CONCRETE_BUILTINS
        ):
            self._tested += [(value, _CONVERSION) for value in given]
        elif callee.role is Role.NUMPY and not name.startswith(("random.", "save", "load")):
            self._refuse("a call that stays on NumPy", call.func)
        elif callee.role is Role.CALLBACK:
            self._refuse("a call to a function that may not be traceable", call.func)
        elif not (callee.role is Role.BUILTIN and name in _TRANSPARENT_BUILTINS):
            is_effect = callee.role is Role.NUMPY or name in ("print", "open", "input")
            self._refuse(_EFFECT if is_effect else "a call that may have a side effect", call.func)

    def _local_call(self, call: ast.Call, function: ast.AST) -> None:
        try:
            trace = self._tracer.trace(function)
        except UntraceableError:
            self._refuse("a call to a function that cannot be traced", call.func)
        self._trace.uses_jax |= trace.uses_jax
        parameters = parameters_of(function)
        named = {keyword.arg: keyword.value for keyword in call.keywords}
        named |= {p.arg: value for p, value in zip(parameters, call.args, strict=False)}
        self._need_all(
            [named[p.arg] for p in parameters if p in trace.static and p.arg in named], SHAPE
        )

    def _method_call(self, call: ast.Call, name: str) -> None:
        owner = receiver(call)
        if updated_array(call):
            self._trace.uses_jax = True
        elif name == "append" and self._is_own_list(owner):
            return
        elif name in signatures.TO_PYTHON_METHODS or name == "nonzero":
            self._refuse(SHAPE if name == "nonzero" else _CONVERSION, call)
        elif name not in signatures.ARRAY_METHODS or name in self._flow.methods:
            is_effect = (
                Kind.RANDOM in self._program.kinds(owner) or name in signatures.WRITING_METHODS
            )
            self._refuse(_EFFECT if is_effect else "a call that may have a side effect", call.func)
        elif name not in _OPERAND_METHODS:
            self._need_all(arguments(call), SHAPE)

    def _is_own_list(self, value: ast.expr) -> bool:
        made = self._program.codebase.only_value(value)
        return isinstance(made, ast.List) and made in self._inside

    def _need_all(self, values: list[ast.expr], why: str) -> None:
        for value in values:
            self._need_concrete(value, why)

    def _need_concrete(self, value: ast.AST, why: str, may_be_static: bool = True) -> None:
        """The value must be known while tracing: from shapes, constants or static arguments."""
        pending: list[Node] = [value]
        while pending:
            node = pending.pop()
            is_ours = node in self._inside or isinstance(node, Element)
            if node in self._concrete or not is_ours:
                continue
            self._concrete.add(node)
            if isinstance(node, ast.arg):
                if not (may_be_static or node in self._trace.static or self._is_option(node)):
                    self._refuse(why, value)
                if self._program.kinds(node) & kinds.ARRAYS:
                    self._refuse(why, value)
                self._trace.static.add(node)
            elif isinstance(node, ast.Call) and self._is_computed_by_jax(node):
                self._refuse(why, value)
            else:
                pending += self._dependencies(node)

    def _is_computed_by_jax(self, call: ast.Call) -> bool:
        """Under `jit`, JAX traces even what it computes from constants."""
        callee = self._flow.callees[call]
        if callee.role is Role.LOCAL:
            return True
        return callee.signature is not None and callee.signature.result is not Result.LAYOUT

    def _dependencies(self, node: Node) -> list[Node]:
        match node:
            case ast.Compare(_, [ast.Is() | ast.IsNot()]) | ast.Call(ast.Name("len")):
                return []
            case ast.Attribute(_, name) if name in signatures.LAYOUT_ATTRIBUTES:
                return []
            case ast.Call() if self._flow.callees[node].signature:
                return []
            case ast.Name() | Element():
                return [*self._flow.shared.get(node, ()), *self._flow.inputs.get(node, ())]
        assert isinstance(node, ast.AST)
        return [*ast.iter_child_nodes(node), *self._flow.stored_in.get(node, ())]

    def _is_option(self, parameter: ast.arg) -> bool:
        """A flag or a word, of which there are few enough to compile for each."""
        default = defaults_of(self._function).get(parameter)
        return isinstance(getattr(default, "value", None), bool | str) or (
            self._program.kinds(parameter) == {Kind.TEXT}
            or last_name(parameter.annotation or parameter) == "bool"
        )
