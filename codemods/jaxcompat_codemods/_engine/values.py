"""What kind of value an expression visibly has."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal

from jaxcompat._catalog.paths import last_part, owner, package, unmirrored
from jaxcompat._project.python.names import Names
from jaxcompat._project.python.scopes import Binding, Scopes
from jaxcompat._project.python.tree import FUNCTIONS, Tree, last_name

Kind = Literal[
    "array", "numpy", "sequence", "generator", "none", "float", "int", "bool", "str", "other"
]
"""`array` is a JAX array or a tracer; `other` is certainly none of the rest."""

_DEEPEST = 25
_MOST_SOURCES = 6
_NUMBERS = ("bool", "int", "float")
_CONSTANTS: dict[type, Kind] = {bool: "bool", int: "int", float: "float", str: "str", bytes: "str"}
_BUILTINS: dict[str, Kind] = {
    **dict.fromkeys(["list", "range", "tuple", "sorted"], "sequence"),
    **dict.fromkeys(["str", "repr", "input"], "str"),
    **dict.fromkeys(["dict", "set", "open"], "other"),
    "len": "int",
    "int": "int",
    "float": "float",
    "bool": "bool",
}
_DISPLAYS: dict[type, Kind] = {
    **dict.fromkeys([ast.List, ast.Tuple, ast.ListComp], "sequence"),
    **dict.fromkeys([ast.Dict, ast.Set, ast.DictComp, ast.SetComp, ast.Lambda], "other"),
    ast.GeneratorExp: "generator",
    ast.JoinedStr: "str",
}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


RETURN_ONE_ARRAY = {
    "jax.numpy": words("""
        abs add append arange argmax argmin argsort array asarray broadcast_to ceil clip
        column_stack concatenate cos cumprod cumsum diag diff divide dot einsum empty empty_like exp
        expand_dims eye flip floor full full_like hstack identity kron log log1p logspace matmul max
        maximum mean min minimum moveaxis multiply ones ones_like outer pad power prod ravel repeat
        reshape roll round sign sin sort sqrt square squeeze stack std subtract sum swapaxes take
        take_along_axis tanh tensordot tile transpose tril triu var vstack zeros zeros_like
    """),
    "jax.random": words("PRNGKey bernoulli categorical fold_in normal randint split uniform"),
    "jax.nn": words("elu gelu log_softmax one_hot relu sigmoid softmax softplus tanh"),
    "jax.lax": words("dot dot_general dynamic_slice dynamic_update_slice iota select"),
    "jax.ops": words("index_add index_max index_min index_mul index_update segment_sum"),
}
_ARRAY_METHODS = words(
    "astype clip cumsum dot flatten max mean min ravel reshape squeeze sum swapaxes take transpose"
)
_UPDATES = words("set add multiply min max")
_STRING_METHODS = words("decode format join lower lstrip read readline replace rstrip strip upper")
_ARRAY_TYPES = words("jax.Array jax.numpy.ndarray jax.numpy.DeviceArray chex.Array")


def is_inert(node: ast.AST) -> bool:
    """Whether evaluating the expression runs none of the program's functions."""
    effects = (ast.Await, ast.Yield, ast.YieldFrom, ast.NamedExpr, ast.Call)
    return isinstance(node, ast.Lambda) or not any(isinstance(n, effects) for n in ast.walk(node))


class Values:
    def __init__(self, tree: Tree, scopes: Scopes, names: Names) -> None:
        self._tree, self._scopes, self._names = tree, scopes, names
        self._kinds: dict[ast.AST, Kind | None] = {}
        self._depth = 0

    def kind(self, node: ast.AST | None) -> Kind | None:
        """None unless the source makes it certain."""
        if node is None or self._depth > _DEEPEST:
            return None
        if node not in self._kinds:
            self._kinds[node] = None  # For a variable that is defined by itself in a loop.
            self._depth += 1
            self._kinds[node] = self._infer(node)
            self._depth -= 1
        return self._kinds[node]

    def candidates(self, node: ast.expr, depth: int = 3) -> Iterator[ast.expr]:
        """What the expression may be: values assigned, passed in this module, or defaults."""
        yield node
        if isinstance(node, ast.Name) and depth:
            for binding in self._scopes.reaching(node)[:_MOST_SOURCES]:
                for source in islice(self._sources(binding), _MOST_SOURCES):
                    yield from self.candidates(source, depth - 1)

    def _sources(self, binding: Binding) -> Iterator[ast.expr]:
        function = binding.scope
        if value := self._scopes.assigned_value(binding):
            yield value
        if not isinstance(binding.node, ast.arg) or not isinstance(function, FUNCTIONS):
            return
        parameters = function.args.args
        if binding.node not in parameters:
            return
        place = parameters.index(binding.node)
        yield from function.args.defaults[::-1][len(parameters) - 1 - place :][:1]
        for name in self._tree.names.get(function.name, ()):
            call = self._tree.parents[name]
            if isinstance(call, ast.Call) and self._scopes.only_value(call.func) is function:
                yield from (each.value for each in call.keywords if each.arg == binding.node.arg)
                if not any(isinstance(each, ast.Starred) for each in call.args):
                    yield from call.args[place : place + 1]

    def annotations(self, node: ast.AST) -> list[ast.expr]:
        """Those of the parameter that a name reads; none if it may also hold another value."""
        bindings = self._scopes.reaching(node) if isinstance(node, ast.Name) else []
        found = [getattr(each.node, "annotation", None) for each in bindings]
        return [] if None in found else list(filter(None, found))

    def is_declared_array(self, node: ast.AST) -> bool:
        """Annotations are a weaker sign than `kind`: callers pass NumPy's arrays all the same."""
        paths = set(map(self._names.resolve, self.annotations(node)))
        return bool(paths) and paths <= _ARRAY_TYPES

    def _infer(self, node: ast.AST) -> Kind | None:
        match node:
            case ast.Constant(value=value):
                return "none" if value is None else _CONSTANTS.get(type(value), "other")
            case ast.Name():
                return _agreed([self._of_binding(each) for each in self._scopes.reaching(node)])
            case ast.IfExp(body=body, orelse=orelse):
                return _agreed([self.kind(body), self.kind(orelse)])
            case ast.UnaryOp(op=op, operand=operand):
                return "bool" if isinstance(op, ast.Not) else self.kind(operand)
            case ast.Subscript(value=ast.Attribute(attr="shape"), slice=part):
                return "sequence" if isinstance(part, ast.Slice) else "int"
            case ast.BinOp():
                return self._of_operation(node)
            case (
                ast.Subscript(value=value) | ast.Attribute(value=value, attr="T" | "real" | "imag")
            ):
                # Not a parameter of a jitted function, which may be a container of arrays.
                return "array" if self._is_built_array(value) else None
            case ast.Call():
                return self._of_call(node)
        return _DISPLAYS.get(type(node))

    def _is_built_array(self, node: ast.expr) -> bool:
        bindings = self._scopes.reaching(node) if isinstance(node, ast.Name) else []
        return self.kind(node) == "array" and not any(isinstance(b.node, ast.arg) for b in bindings)

    def _of_binding(self, binding: Binding) -> Kind | None:
        if isinstance(binding.node, ast.arg):
            return self._of_parameter(binding.node, binding.scope)
        if isinstance(binding.node, (ast.ClassDef, *FUNCTIONS)):
            return "other"
        return self.kind(self._scopes.assigned_value(binding))

    def _of_parameter(self, parameter: ast.arg, function: Any) -> Kind | None:
        if parameter in (function.args.vararg, function.args.kwarg):
            return "sequence" if parameter is function.args.vararg else "other"
        is_method = isinstance(self._tree.parents[function], ast.ClassDef)
        if is_method and parameter.arg in ("self", "cls"):
            return "other"
        if parameter.annotation and self._names.is_builtin(parameter.annotation, "str"):
            return "str"
        innermost = getattr(function, "decorator_list", [])[-1:]
        is_jitted = any(self._names.resolve(each) == "jax.jit" for each in innermost)
        return "array" if is_jitted and not function.args.defaults else None

    def _of_operation(self, node: ast.BinOp) -> Kind | None:
        left, right = self.kind(node.left), self.kind(node.right)
        if left == "str" or (right == "str" and isinstance(node.op, ast.Add)):
            return "str"
        if self._is_built_array(node.left) or self._is_built_array(node.right):
            return "array"
        if left in _NUMBERS and right in _NUMBERS and not isinstance(node.op, ast.Pow):
            return "float" if "float" in (left, right) or isinstance(node.op, ast.Div) else "int"
        is_repeated = isinstance(node.op, ast.Mult) and right == "int"
        return "sequence" if left == "sequence" and (right == left or is_repeated) else None

    def _of_call(self, call: ast.Call) -> Kind | None:
        function = call.func
        if path := self._names.resolve(function):
            return _of_library_call(unmirrored(path), call)
        if isinstance(function, ast.Name):
            if self._names.is_builtin(function, function.id):
                return _BUILTINS.get(function.id)
            return "other" if isinstance(self._scopes.only_value(function), ast.ClassDef) else None
        if not isinstance(function, ast.Attribute):
            return None
        receiver = function.value
        if isinstance(receiver, ast.Subscript) and last_name(receiver.value) == "at":
            return "array" if function.attr in _UPDATES else None
        is_staging = function.attr == "lower" and (call.args or call.keywords)
        if function.attr in _STRING_METHODS and not is_staging:
            return "str" if function.attr != "replace" or self.kind(receiver) == "str" else None
        return (
            "array" if function.attr in _ARRAY_METHODS and self.kind(receiver) == "array" else None
        )


def _of_library_call(path: str, call: ast.Call) -> Kind | None:
    name = last_part(path)
    if name in RETURN_ONE_ARRAY.get(owner(path), ()):
        return "array"
    if path == "jax.numpy.where" and len(call.args) == 3:
        return "array"
    if path == "jax.numpy.linspace" and len(call.args) < 5 and not call.keywords:
        return "array"
    if owner(path) == "numpy" and name in ("array", "asarray", "arange", "ones", "zeros"):
        return "numpy"
    return "other" if package(path) in ("os", "re", "pathlib", "torch", "tensorflow") else None


def _agreed(kinds: list[Kind | None]) -> Kind | None:
    return kinds[0] if len(set(kinds)) == 1 else None
