"""Plain NumPy and SciPy for calls that would otherwise need their handler."""

from __future__ import annotations

import ast

from jaxcompat._catalog.model import CallChange
from jaxcompat._project.python.tree import literal
from jaxcompat_codemods._changes.call_review import Evidence, Review, Wrapper
from jaxcompat_codemods._changes.preconditions import is_iterator
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.module import Module


def _is_whole(call: Call) -> bool:
    return not (call.has_splats or call.is_partial)


def read_the_buffer(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """`fromstring` made a copy, which can be written to."""
    is_binary = _is_whole(call) and call.positional and not call.get("sep", 3)
    data = call.value("string", 0)
    is_text = module.values.kind(data) == "str" and not isinstance(literal(data), bytes)
    if is_binary and call.node and not is_text:
        found.function, found.needs_shim = "numpy.frombuffer", Evidence.NONE
        found.wrapped[call.node] = Wrapper("", ".copy()")


def list_the_arrays(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    if (arrays := call.value("", 0)) and is_iterator(module, arrays):
        found.wrapped[arrays], found.needs_shim = Wrapper("builtins.list"), Evidence.NONE


def keep_the_axis(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """With `axis=None`, `keepdims` would keep every axis, where there was one."""
    has_axis = not call.get("axis", 1) or isinstance(literal(call.value("axis", 1)), int)
    if _is_whole(call) and has_axis and not call.get("keepdims", 3):
        found.call, found.needs_shim = call.with_added("keepdims", "True"), Evidence.NONE


def leave_out_the_error(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    """For `root, _ = sqrtm(a, disp=False)`."""
    argument = call.get("disp")
    if not (argument and call.node and _is_whole(call) and len(call.arguments) == 2):
        return
    match literal(call.value("disp")), module.tree.parents[call.node]:
        case True, _:
            found.call, found.needs_shim = call.without(argument), Evidence.NONE
        case False, ast.Assign(targets=[ast.Tuple(elts=[_, ast.Name(id="_")])]):
            found.call, found.needs_shim = call.without(argument), Evidence.NONE
            found.wrapped[call.node] = Wrapper("", ", None")


def widen_the_start(module: Module, entry: CallChange, call: Call, found: Review) -> None:
    if (start := call.value("x0", 1)) and module.values.kind(start) == "array":
        found.wrapped[start], found.needs_shim = Wrapper("numpy.asarray", ", float"), Evidence.NONE
