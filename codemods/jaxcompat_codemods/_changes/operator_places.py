"""Where a change to a special method of arrays may strike. See `Entry.places`."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from functools import partial

from jaxcompat._catalog.model import Entry, package_of
from jaxcompat._project.python.tree import items_of
from jaxcompat_codemods._engine.mentions import calls_of, mentions, uses
from jaxcompat_codemods._engine.module import Module

_WIDE = re.compile(r"(2 ?\*\*|1 ?<<) ?(3[1-9]|[4-9]\d)|10 ?\*\* ?\d\d|\d{10,}")
_DISPLAYS = (ast.List, ast.Tuple, ast.Dict, ast.Set)
_OPERATORS = {
    "add": ast.Add,
    "sub": ast.Sub,
    "mul": ast.Mult,
    "truediv": ast.Div,
    "floordiv": ast.FloorDiv,
    "mod": ast.Mod,
    "pow": ast.Pow,
}

_Kinds = tuple[str | None, ...]
_ARRAY: _Kinds = ("array",)
_MAY_BE_ARRAY: _Kinds = ("array", None)


def _operations(module: Module, entry: Entry, own: _Kinds, other: _Kinds) -> Iterator[ast.AST]:
    """Those that call the entry's method on a value of a kind in `own`, with one in `other`."""
    name, kind = entry.name.strip("_"), module.values.kind
    operator = _OPERATORS[name.removeprefix("r")]
    left, right = (other, own) if _is_reflected(entry) else (own, other)
    for each in module.tree.all(ast.BinOp):
        if isinstance(each.op, operator) and kind(each.left) in left and kind(each.right) in right:
            yield each


def _is_reflected(entry: Entry) -> bool:
    return entry.name.startswith("__r")


def repeated_sequences(module: Module, entry: Entry) -> Iterable[ast.AST]:
    if _is_reflected(entry):
        return _operations(module, entry, _MAY_BE_ARRAY, ("sequence", "str"))
    return _operations(module, entry, _ARRAY, ("sequence",))


def divisions(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """A quotient of integers shows its weak type beside half precision."""
    if _is_reflected(entry):
        return _operations(module, entry, _ARRAY, ("int",))
    own = _MAY_BE_ARRAY if "float16" in module.source.text else _ARRAY
    return _operations(module, entry, own, ("array", "int", None))


def powers(module: Module, entry: Entry) -> Iterable[ast.AST]:
    return _operations(module, entry, _ARRAY, ("array", "float", None))


def operations_with_floats(module: Module, entry: Entry) -> Iterable[ast.AST]:
    return _operations(module, entry, _ARRAY, ("float",))


def conversions(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """Uses of the function that calls the special method, as `float` calls `__float__`."""
    name, kind = entry.name.strip("_"), module.values.kind
    if entry.name == "__deepcopy__":
        return mentions(module, name)  # It also reaches the arrays inside containers.
    calls = (c for c in calls_of(module, name) if c.args and kind(c.args[0]) in _MAY_BE_ARRAY)
    return (each for each in calls if not _is_from_outside_jax(module, each.args[0]))


def _is_from_outside_jax(module: Module, value: ast.expr) -> bool:
    """As `os.environ["RANK"]` and `math.ceil(x)` are."""
    source = value.value if isinstance(value, ast.Subscript) else getattr(value, "func", value)
    return package_of(module.names.resolve(source) or "jax") in ("numpy", "python")


def truth_tests(module: Module, entry: Entry) -> Iterable[ast.AST]:
    tests = (each.test for each in module.tree.all(ast.If) + module.tree.all(ast.IfExp))
    return (each for each in tests if module.values.kind(each) == "array")


def loops(module: Module, entry: Entry) -> Iterable[ast.AST]:
    statements = [each.iter for each in module.tree.all(ast.For)]
    clauses = [each.iter for each in module.tree.all(ast.comprehension)]
    return (each for each in statements + clauses if module.values.kind(each) == "array")


def list_indices(module: Module, entry: Entry) -> Iterable[ast.AST]:
    values = module.values
    for each in module.tree.all(ast.Subscript):
        if isinstance(each.slice, ast.Name | ast.List) and values.kind(each.value) in _MAY_BE_ARRAY:
            indices = values.candidates(each.slice)
            if any(isinstance(index, ast.List | ast.ListComp) for index in indices):
                yield each


def comparisons_with_containers(module: Module, entry: Entry) -> Iterable[ast.AST]:
    operator = ast.Eq if entry.name == "__eq__" else ast.NotEq
    for each in module.tree.all(ast.Compare):
        sides = (each.left, each.comparators[0])
        has_display = any(isinstance(side, _DISPLAYS) for side in sides)
        is_meant = isinstance(each.ops[0], operator) and has_display
        if is_meant and "array" in map(module.values.kind, sides):
            yield each


def differentiated_indices(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """Items that a function which this module differentiates takes of its first parameter."""
    for use in uses(module, "grad value_and_grad jvp vjp jacfwd jacrev"):
        call = module.tree.parents[use]
        given = call.args[:1] if isinstance(call, ast.Call) and call.func is use else []
        for function in map(module.scopes.only_value, given):
            if isinstance(function, ast.Lambda | ast.FunctionDef) and function.args.args:
                reads = module.scopes.reads(function.args.args[0].arg, function)
                yield from filter(partial(_has_computed_index, module), reads)


def _has_computed_index(module: Module, read: ast.Name) -> bool:
    item = module.tree.parents[read]
    if not isinstance(item, ast.Subscript) or item.value is not read:
        return False
    parts = items_of(item.slice) or [item.slice]
    return any(isinstance(part, ast.Name | ast.BinOp) for part in parts)


def wide_integers(module: Module, entry: Entry) -> Iterable[ast.AST]:
    for each in module.tree.all(ast.BinOp):
        sides = (module.scopes.only_value(side) or side for side in (each.left, each.right))
        # What is assigned as a part of a tuple cannot be followed to its uses.
        is_packed = isinstance(module.tree.parents[each], ast.Tuple)
        if any(_WIDE.fullmatch(module.source.of(side)) for side in (*sides, *[each] * is_packed)):
            yield each
