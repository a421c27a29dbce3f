"""Builds the graph of where each value in a codebase may come from."""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import Any

from jaxcompat._catalog.paths import is_library
from jaxcompat._project.python.tree import FUNCTIONS, items_of, last_name
from jaxcompat_codemods._from_numpy import signatures
from jaxcompat_codemods._from_numpy.callees import (
    Callee,
    Role,
    arguments,
    callee_of,
    defaults_of,
    expects_error_from,
    parameters_of,
    receiver,
    updated_array,
)
from jaxcompat_codemods._from_numpy.codebase import Codebase
from jaxcompat_codemods._from_numpy.graph import FIELD, RETURN, Graph, Node, Slot
from jaxcompat_codemods._from_numpy.signatures import Result, words

TO_PYTHON_BUILTINS = words(
    "all any bool complex float format hash id int isinstance len print range repr str type"
)
_COMPUTING_BUILTINS = words("abs divmod pow round sum")
_STORING_METHODS = words("add append appendleft extend insert setdefault update")
CALLBACKS = "<callback>"
_ANY_PARAMETER, _ALL_ARGUMENTS = "<any>", "<all>"


class Flow(Graph):
    def __init__(self, codebase: Codebase) -> None:
        super().__init__()
        self.codebase, self._parents = codebase, codebase.tree.parents
        self.callees = {call: callee_of(codebase, call) for call in codebase.tree.all(ast.Call)}
        self.receivers: set[ast.arg] = set()
        """`self` and `cls`."""
        self.methods: dict[str, list[ast.AST]] = defaultdict(list)
        self._assigned_attributes = {
            name
            for name, uses in codebase.tree.attributes.items()
            if any(isinstance(use.ctx, ast.Store) for use in uses)
        }
        self._used_as_values = self._find_values()
        self._results = self._find_results()
        for function in codebase.tree.all(*FUNCTIONS, ast.Lambda):
            self._function(function)
        for node in self._parents:
            if isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store):
                self._expression(node)
            else:
                self._binding(node)

    def _expression(self, node: ast.expr) -> None:
        match node:
            case ast.Name() | ast.Attribute() if is_library(self.codebase.resolve(node) or ""):
                pass
            case ast.Attribute() if bindings := self.codebase.reaching(node):
                self._share(node, (binding.node for binding in bindings))
            case ast.Attribute(value, name) if name in signatures.VIEW_ATTRIBUTES:
                self._share(node, [value, Slot(name, FIELD) if self.is_field(name) else None])
            case ast.Name():
                self._share(node, (binding.node for binding in self.codebase.reaching(node)))
            case ast.Attribute(value, name) if not self.is_layout(name):
                self._share(node, [Slot(name, FIELD), None if self._is_self(value) else value])
            case ast.Subscript(value, index) if ast.List in map(type, [index, *items_of(index)]):
                self.inputs[node].append(value)  # Only arrays take a list, and it makes a copy.
            case ast.Subscript(value) | ast.Await(value) | ast.NamedExpr(_, value):
                self._share(node, [value])
            case ast.Starred(value):
                self._share(node, [self.element(value)])
            case ast.List(values) | ast.Tuple(values) | ast.Set(values) | ast.BoolOp(_, values):
                self._share(node, values)
            case ast.Dict(_, values):
                self._share(node, values)
            case ast.ListComp(x) | ast.SetComp(x) | ast.GeneratorExp(x) | ast.DictComp(_, x):
                self._share(node, [x])
            case ast.IfExp(_, first, second):
                self._share(node, [first, second])
            case ast.BinOp(left, _, right):
                self.inputs[node] += [left, right]
                self._share(node, (x for x in (left, right) if isinstance(x, ast.List | ast.Tuple)))
            case ast.UnaryOp(operator, operand) if not isinstance(operator, ast.Not):
                self.inputs[node].append(operand)
            case ast.Compare(left, _, others):
                self.inputs[node] += [left, *others]
            case ast.Yield(value) | ast.YieldFrom(value):
                self._share(node, [value])
                self._share(Slot(self.codebase.around(node), RETURN), [node])
            case ast.Call():
                self._call(node, self.callees[node])

    def _binding(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, value)
            case ast.withitem(value, ast.expr() as target):
                self._assign(target, value)
            case ast.AugAssign(target, _, value):
                self._expression(target)
                self.inputs[target].append(value)
                self.stored_in[target].append(value)
                if isinstance(target, ast.Attribute):
                    self._share(Slot(target.attr, FIELD), [target])
                elif isinstance(target, ast.Subscript):
                    self.stored_in[target.value].append(value)
            case ast.For(target, values) | ast.comprehension(target, values):
                self._assign(target, self.element(values))
            case ast.Name() if isinstance(parent := self._parents[node], ast.NamedExpr):
                self._assign(node, parent.value)
            case ast.Return(value):
                self._share(Slot(self.codebase.around(node), RETURN), [value])
            case ast.Match(subject, cases):
                for part in (part for case in cases for part in ast.walk(case.pattern)):
                    if isinstance(part, ast.pattern):
                        self._share(part, [self.element(subject)])

    def _assign(self, target: ast.expr, value: Node) -> None:
        match target, value:
            case ast.Tuple(names) | ast.List(names), ast.Tuple(values) if _pair_up(names, values):
                for name, each in zip(names, values, strict=True):
                    self._assign(name, each)
            case ast.Tuple(names), ast.Call() as call if results := self._tuples(call, names):
                for position, name in enumerate(names):
                    self._share(Slot(call, position), (each[position] for each in results))
                    self._assign(name, Slot(call, position))
            case ast.Tuple(names) | ast.List(names), _:
                for name in names:
                    self._assign(name, self.element(value))
            case ast.Starred(name), _:
                self._assign(name, self.element(value))
            case ast.Attribute(_, name), _:
                self._share(target, [value])
                self._share(Slot(name, FIELD), [target])
                for binding in self.codebase.reaching(target):  # Another module's variable.
                    self._share(binding.node, [target])
            case ast.Subscript(container), _:
                self._share(target, [value])
                self.stored_in[container].append(target)
            case ast.Name(name), _:
                self._share(target, [value])
                if isinstance(self.codebase.around(target), ast.ClassDef):
                    self._share(Slot(name, FIELD), [target])

    def _tuples(self, call: ast.Call, targets: list[ast.expr]) -> list[list[ast.expr]]:
        """The items of each result, if the function writes them all out to fit the targets."""
        functions = self.callees[call].definitions * (self.callees[call].role is Role.LOCAL)
        results = [items_of(each) for function in functions for each in self._results[function]]
        is_plain = all(isinstance(f, ast.FunctionDef) and not f.decorator_list for f in functions)
        return results if is_plain and all(_pair_up(targets, each) for each in results) else []

    def _find_results(self) -> dict[ast.AST, list[ast.AST | None]]:
        results: dict[ast.AST, list[ast.AST | None]] = defaultdict(list)
        for node in self.codebase.tree.all(ast.Return, ast.Yield, ast.YieldFrom):
            value = node.value if isinstance(node, ast.Return) else node
            results[self.codebase.around(node)].append(value)
        return results

    def _function(self, function: Any) -> None:
        result, parameters = Slot(function, RETURN), parameters_of(function)
        positional = [*function.args.posonlyargs, *function.args.args]
        self.inputs[function].append(result)
        decorators = set(map(last_name, getattr(function, "decorator_list", ())))
        owners: list[ast.AST | str] = [function]
        if isinstance(function, ast.Lambda):
            self._share(result, [function.body])
        elif isinstance(self._parents[function], ast.ClassDef):
            self.methods[function.name].append(function)
            owners.append(function.name)
            if positional and "staticmethod" not in decorators:
                self.receivers.add(positional.pop(0))
            if any(name.endswith("property") for name in decorators):
                self._share(Slot(function.name, FIELD), [result])
        if self._is_used_as_value(function):
            owners.append(CALLBACKS)

        for parameter, default in defaults_of(function).items():
            self._share(parameter, [default])
        for owner in owners:
            self._share(Slot(owner, RETURN), [result] * (owner is not function))
            for position, parameter in enumerate(positional):
                self._share(parameter, [Slot(owner, position)])
            for parameter in parameters:
                self._share(parameter, [Slot(owner, parameter.arg), Slot(owner, _ANY_PARAMETER)])
            for extra in filter(None, (function.args.vararg, function.args.kwarg)):
                self._share(extra, [Slot(owner, _ALL_ARGUMENTS)])

    def _is_used_as_value(self, function: Any) -> bool:
        if isinstance(function, ast.Lambda) or function.name == "__call__":
            return True
        is_method = isinstance(self._parents[function], ast.ClassDef)
        uses = self._used_as_values
        return function in uses or (is_method and function.name in uses)

    def _find_values(self) -> set[ast.AST | str]:
        """The bindings that are read other than to be called, and such names of attributes."""
        called = {expects_error_from(call) or call.func for call in self.callees}
        found: set[ast.AST | str] = set()
        for node in self._parents:
            if isinstance(node, ast.Name | ast.Attribute) and node not in called:
                bindings = [binding.node for binding in self.codebase.reaching(node)]
                found.update(bindings or [getattr(node, "attr", "")])
        return found

    @property
    def has_callbacks(self) -> bool:
        """Whether any of the functions is used as a value."""
        return bool(self.shared.get(Slot(CALLBACKS, RETURN)))

    def is_field(self, name: str) -> bool:
        return name in self._assigned_attributes

    def is_layout(self, name: str) -> bool:
        return name in signatures.LAYOUT_ATTRIBUTES and not self.is_field(name)

    def _is_self(self, node: ast.expr) -> bool:
        bindings = self.codebase.reaching(node) if isinstance(node, ast.Name) else []
        return bool(bindings) and bindings[0].node in self.receivers

    def _call(self, call: ast.Call, callee: Callee) -> None:
        given = arguments(call)
        for definition in callee.definitions:
            if isinstance(definition, ast.ClassDef):
                self._construct(call, definition)
            else:
                self._pass(call, definition)
        if callee.role is Role.CALLBACK:
            self._pass(call, CALLBACKS)
        elif callee.role is Role.METHOD:
            self._method_call(call, callee.name)
        elif (signature := callee.signature) and (bound := signature.bind(call)) is not None:
            if signature.result is Result.VIEW and not (callee.name == "einsum" and given[2:]):
                self._share(call, (value for name, value in bound if name in signatures.OPERANDS))
            elif signature.result is not Result.LAYOUT:
                self.inputs[call] += given
        elif callee.role is Role.BUILTIN and callee.name in _COMPUTING_BUILTINS:
            self.inputs[call] += given
        elif callee.role is Role.BUILTIN and callee.name == "map" and given:
            self._share(Slot(CALLBACKS, _ANY_PARAMETER), map(self.element, given[1:]))
            self._share(call, [Slot(CALLBACKS, RETURN), *given[1:]])
        elif callee.role is not Role.LOCAL and not _shares_nothing(callee):
            self._share(call, given)

    def _method_call(self, call: ast.Call, name: str) -> None:
        owner, given = receiver(call), arguments(call)
        if name in self.methods:
            self._pass(call, name)
        elif self.is_field(name):
            self._pass(call, CALLBACKS)
        if name in _STORING_METHODS:
            self.stored_in[owner] += given
        is_copy = name in signatures.COPYING_METHODS and all(k.arg != "copy" for k in call.keywords)
        if is_copy or updated_array(call):
            self.inputs[call] += [owner, *given]
        elif name not in signatures.TO_PYTHON_METHODS and not self._is_self(owner):
            self._share(call, [owner, *given * (name not in self.methods)])

    def _construct(self, call: ast.Call, definition: ast.ClassDef) -> None:
        """Without `__init__`, the arguments fill the annotated fields, as in a dataclass."""
        initializers = self.codebase.scopes(definition).in_scope("__init__", definition)
        for binding in initializers:
            self._pass(call, binding.node)
        if not initializers:
            self._pass(call, "__init__")
            self._share(call, arguments(call))
            annotated = [each.target for each in definition.body if isinstance(each, ast.AnnAssign)]
            named = [(keyword.arg or "", keyword.value) for keyword in call.keywords]
            for name, value in [*zip(map(last_name, annotated), call.args, strict=False), *named]:
                self._share(Slot(name, FIELD), [value])

    def _pass(self, call: ast.Call, owner: ast.AST | str) -> None:
        is_splatted = False
        for position, value in enumerate(call.args[2 if expects_error_from(call) else 0 :]):
            is_splatted |= isinstance(value, ast.Starred)
            self._share(Slot(owner, _ANY_PARAMETER if is_splatted else position), [value])
        for keyword in call.keywords:
            source = keyword.value if keyword.arg else self.element(keyword.value)
            self._share(Slot(owner, keyword.arg or _ANY_PARAMETER), [source])
        self._share(Slot(owner, _ALL_ARGUMENTS), arguments(call))
        self._share(call, [Slot(owner, RETURN)])


def _pair_up(targets: list[ast.expr], values: list[ast.expr]) -> bool:
    has_star = any(isinstance(each, ast.Starred) for each in (*targets, *values))
    return len(targets) == len(values) and not has_star


def _shares_nothing(callee: Callee) -> bool:
    if callee.role is Role.BUILTIN:
        return callee.name in TO_PYTHON_BUILTINS
    if callee.role is Role.NUMPY:
        return callee.name.startswith(("random.", "linalg.", "fft.", "histogram", "load"))
    return callee.name.startswith(("math.", "cmath.", "jax.device_get"))
