"""The operations that JAX takes over, but may answer differently for some values."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.tree import items_of, last_name, string
from jaxcompat_codemods._from_numpy import kinds, rules
from jaxcompat_codemods._from_numpy.bounds import Bounds
from jaxcompat_codemods._from_numpy.callees import Callee, Role, arguments
from jaxcompat_codemods._from_numpy.graph import Node
from jaxcompat_codemods._from_numpy.hazards import Hazard, Remedy, index_parts
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.masks import masks
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.signatures import words

_FLOAT32_FROM_MASKS = words(
    """average corrcoef cov divide float_power interp mean median nanmean nanmedian nanstd nanvar
    polyfit sinc std true_divide var"""
)
_DIVISIONS = words("floor_divide fmod mod remainder")
_BY_ZERO = "If it divides integers by zero, JAX may not give NumPy's 0"
_NOT_RAISED = "gives NaN or infinity in JAX for a singular matrix, where NumPy raises"
_DIFFERENCES = {
    "argsort": "may order equal values differently in JAX",
    "bincount": "counts negative values as 0 in JAX, where NumPy raises",
    "linalg.inv": _NOT_RAISED,
    "linalg.solve": _NOT_RAISED,
}
_NARROW_DTYPES = words(
    "complex64 f4 float16 float32 i4 int8 int16 int32 single uint8 uint16 uint32"
)
_READ_ANY_DTYPE = words("frombuffer fromfile imread load loadmat")
_STAYS_NARROW = "JAX keeps 32 bits where NumPy would widen them to 64"


def differences(program: Program) -> Iterator[Hazard]:
    possible_masks = masks(program)
    yield from _in_indices(program, possible_masks)
    seen: set[Node] = set()
    for call, callee in program.flow.callees.items():
        if callee.role is Role.NUMPY or (
            callee.role is Role.METHOD and callee.name not in program.flow.methods
        ):
            yield from _in_call(program, call, callee, possible_masks)
        if callee.role in (Role.NUMPY, Role.READER) and last_part(callee.name) in _READ_ANY_DTYPE:
            reason = f"{program.quoted(call.func)} may give narrow numbers, and {_STAYS_NARROW}"
            yield _reported(call, rules.PRECISION, reason, *program.flow.spread([call], seen=seen))
    for node in program.tree.all(ast.BinOp, ast.AugAssign):
        match node:
            case ast.BinOp(left, ast.Div(), right) if {left, right} <= possible_masks:
                yield _widened(program, node, left)
            case ast.BinOp(left, ast.FloorDiv() | ast.Mod(), right):
                yield from _in_division(program, node, left, right)
            case ast.AugAssign(left, ast.FloorDiv() | ast.Mod(), right):
                yield from _in_division(program, left, left, right)


def _reported(site: ast.AST, rule: str, reason: str, *values: Node) -> Hazard:
    return Hazard(site, reason, values, remedy=Remedy.REPORT, rule=rule)


def _widened(program: Program, site: ast.expr, mask: ast.expr) -> Hazard:
    reason = f"JAX makes float32 out of booleans, as in {program.quoted(site)}"
    return Hazard(site, reason, [site], remedy=Remedy.TO_INTEGERS, operand=mask)


def _in_indices(program: Program, possible_masks: set[Node]) -> Iterator[Hazard]:
    bounds = Bounds(program)
    for node in program.tree.all(ast.Subscript):
        if not program.kinds(node.value) & (kinds.ARRAYS | {Kind.UNKNOWN}):
            continue
        axis: int | None = 0
        for part in index_parts(node.slice):
            possible = program.kinds(part)
            is_mask = _is_mask(program, part, possible_masks)
            is_position = not (is_mask or possible <= {Kind.NONE, Kind.TEXT})
            if is_position and not isinstance(part, ast.Slice):
                listed = items_of(part) or [part]
                if not all(bounds.is_within(node.value, axis, each) for each in listed):
                    yield _unchecked(program, node, node.value)
                    break
            is_one_axis = isinstance(part, ast.Slice) or (
                is_position and part not in possible_masks
            )
            axis = axis + 1 if axis is not None and is_one_axis else None


def _is_mask(program: Program, index: ast.expr, possible_masks: set[Node]) -> bool:
    """Both libraries refuse a mask of the wrong shape."""
    value = program.codebase.only_value(index)
    return value in possible_masks and value in program.flow.inputs


def _unchecked(program: Program, site: ast.expr, array: ast.expr) -> Hazard:
    reason = f"If {program.quoted(site)} is out of bounds, JAX carries on where NumPy raises"
    match site:
        case ast.Subscript(_, index, ast.Store()) if program.kinds(index) & kinds.ARRAYS:
            reason += "; on an accelerator, a repeated index keeps any one of its values"
    return _reported(site, rules.UNCHECKED_INDEX, reason, array)


def _in_call(
    program: Program, call: ast.Call, callee: Callee, possible_masks: set[Node]
) -> Iterator[Hazard]:
    name, operands = callee.name, program.operands(call)
    if name in _FLOAT32_FROM_MASKS or name.startswith(("fft.", "linalg.")):
        yield from (_widened(program, call, each) for each in operands if each in possible_masks)
    if name in ("take", "take_along_axis"):
        yield _unchecked(program, call, call)
    elif name in _DIVISIONS and len(operands) == 2:
        yield from _in_division(program, call, *operands)
    elif name in _DIFFERENCES:
        reason = f"{program.quoted(call.func)} {_DIFFERENCES[name]}"
        yield _reported(call, rules.MAY_DIFFER, reason, call)
    dtypes = arguments(call)[:1] * (name == "astype")
    dtypes += [value for each, value in program.portable_arguments(call) or () if each == "dtype"]
    if any(map(_is_narrow, program.flow.origins(dtypes))):
        reason = f"{program.quoted(call)} makes narrow numbers, and {_STAYS_NARROW}"
        yield _reported(call, rules.PRECISION, reason, call)


def _is_narrow(dtype: Node) -> bool:
    return isinstance(dtype, ast.expr) and (string(dtype) or last_name(dtype)) in _NARROW_DTYPES


def _in_division(
    program: Program, site: ast.expr, left: ast.expr, right: ast.expr
) -> Iterator[Hazard]:
    divisor = program.codebase.only_value(right)
    if (isinstance(divisor, ast.Constant) and divisor.value) or Kind.TEXT in program.kinds(left):
        return
    has_float = any(
        isinstance(getattr(node, "value", None), float) or last_name(node) == "pi"
        for node in ast.walk(divisor)
        if not isinstance(divisor, ast.Call)
    )
    if not has_float:
        yield _reported(site, rules.MAY_DIFFER, _BY_ZERO, site)
