"""What a call must look like for a handler to answer it. Any other call is not in doubt.

An entry names one of these functions as its `precondition`.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.paths import last_part, owner, unmirrored
from jaxcompat._project.python.tree import NOT_A_LITERAL, items_of, last_name, literal, string
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.module import Module

_Precondition = Callable[[Module, Call], bool]

_NUMERIC_TYPE = re.compile(r"(u?int|b?float|complex)(\d+|_)?")
_FLOAT_TYPE = re.compile(r"float(16|32|64|_)?")
_MAKE_FLOATS = re.compile(r"normal|uniform|linspace|(arc)?(sin|cos|tan)h?|exp|log|sqrt|mean|pi|e")
_DEEPEST = 6


def may_strike(module: Module, entry: Entry, call: Call | None) -> bool:
    if not entry.precondition or call is None or call.has_splats or call.is_partial:
        return True
    is_possible: _Precondition = globals()[entry.precondition]
    return is_possible(module, call)


def _given(keyword: str, position: int | None = None) -> _Precondition:
    return lambda module, call: call.get(keyword, position) is not None


def _type_name(module: Module, node: ast.expr | None) -> str:
    """Empty unless it is a string, a builtin or a library's name: a variable may hold any type."""
    if node is None or isinstance(node, ast.Constant):
        return string(node) or ""
    is_fixed = module.names.resolve(node) or module.names.is_builtin(node, last_name(node))
    return last_name(node) if is_fixed else ""


def _is_python_number(module: Module, node: ast.expr) -> bool:
    declared = {_type_name(module, each) for each in module.values.annotations(node)}
    return module.values.kind(node) in ("int", "float") or declared in ({"int"}, {"float"})


def _is_float(module: Module, node: ast.AST | None, depth: int = _DEEPEST) -> bool:
    """Whether its dtype is certainly no integer's."""
    match module.scopes.only_value(node) if isinstance(node, ast.expr) and depth else None:
        case ast.Constant(value=float()) | ast.BinOp(op=ast.Div()):
            return True
        case ast.BinOp(left=left, right=right):
            return _is_float(module, left, depth - 1) or _is_float(module, right, depth - 1)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _is_float(module, operand, depth - 1)
        case ast.Call(func=ast.Attribute() as name, keywords=[]) | (ast.Attribute() as name):
            path = unmirrored(module.names.resolve(name) or "")
            is_numeric = owner(path) in ("jax.numpy", "jax.random", "math", "numpy")
            return is_numeric and bool(_MAKE_FLOATS.fullmatch(last_part(path)))
    return False


def may_get_integers(module: Module, call: Call) -> bool:
    return not _is_float(module, call.value("x", 0))


def may_get_array_bounds(module: Module, call: Call) -> bool:
    bounds = (call.value(name, place) for place, name in enumerate(("start", "stop", "step")))
    return not all(_is_python_number(module, each) for each in bounds if each)


def may_start_at_a_fraction(module: Module, call: Call) -> bool:
    return bool(call.get("stop", 1)) and module.values.kind(call.value("start", 0)) != "int"


def may_look_into_pullback(module: Module, call: Call) -> bool:
    return bool(re.search(r"\b[Pp]artial\)|Partial|\.(func|args)\b", module.source.text))


def may_get_bfloat16(module: Module, call: Call) -> bool:
    def is_other(node: ast.expr) -> bool:
        name = _type_name(module, node)
        is_shape = last_name(node) == "shape" or module.values.kind(node) == "sequence"
        is_named = name == "pi" or bool(_FLOAT_TYPE.fullmatch(name))
        return is_shape or is_named or _is_python_number(module, node)

    values = (each.value for each in call.arguments[1:] if each.keyword != "shape")
    return not all(isinstance(each, ast.expr) and is_other(each) for each in values)


def may_overflow(module: Module, call: Call) -> bool:
    dtype = call.value("dtype", 1)
    return dtype is not None and not _FLOAT_TYPE.fullmatch(_type_name(module, dtype))


def may_cast_to_bool(module: Module, call: Call) -> bool:
    """The dtype is the last positional argument of both the function and the method."""
    dtype = call.value("dtype") or call.value("dtype", max(len(call.positional) - 1, 0))
    return not _NUMERIC_TYPE.fullmatch(_type_name(module, dtype))


def may_name_axes(module: Module, call: Call) -> bool:
    subscripts = string(call.value("subscripts", 0))
    return subscripts is None or "{" in subscripts


def may_get_array_axis(module: Module, call: Call) -> bool:
    axis = call.value("axis", 1)
    return axis is not None and literal(axis) is NOT_A_LITERAL


def has_only_a_condition(module: Module, call: Call) -> bool:
    return len(call.positional) == 1


def has_positional_options(module: Module, call: Call) -> bool:
    return len(call.positional) > 1


def has_default_probability(module: Module, call: Call) -> bool:
    return not call.get("p", 1)


def _first_values(module: Module, call: Call) -> list[ast.expr]:
    first = call.value("", 0)
    return list(module.values.candidates(first)) if first else []


def is_iterator(module: Module, node: ast.expr) -> bool:
    builtins = ("filter", "map", "reversed", "zip")
    is_lazy = isinstance(node, ast.Call) and any(
        module.names.is_builtin(node.func, name) for name in builtins
    )
    return is_lazy or module.values.kind(node) == "generator"


def may_get_iterator(module: Module, call: Call) -> bool:
    """NumPy's commonest functions are listed only where the module shows such an argument."""
    values = _first_values(module, call)
    views = (last_name(each.func) for each in values if isinstance(each, ast.Call))
    return any(is_iterator(module, each) for each in values) or "values" in views


def may_get_ragged_lists(module: Module, call: Call) -> bool:
    tables = () if call.get("dtype", 1) else map(items_of, _first_values(module, call))
    lengths = (
        {len(r.elts) for r in rows if isinstance(r, ast.List | ast.Tuple)} for rows in tables
    )
    return any(len(each) > 1 for each in lengths)


def may_get_fits_data(module: Module, call: Call) -> bool:
    return "fits" in module.tree.names


def never(module: Module, call: Call) -> bool:
    """For a form that raises, and is too rare to list where the source does not spell it."""
    return False


has_mask, has_softmax_mask = _given("where"), _given("where", 2)
has_initial_value = _given("initial")
has_static_arguments = _given("static_argnums", 1)
has_compiler_options = _given("compiler_options", 0)
