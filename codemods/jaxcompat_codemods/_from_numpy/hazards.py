"""The places, other than assignments, where a JAX array would not do what NumPy's does."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from jaxcompat._catalog.paths import package
from jaxcompat._project.python.tree import is_none, last_name, string
from jaxcompat_codemods._from_numpy import kinds, rules, signatures
from jaxcompat_codemods._from_numpy.callees import (
    Callee,
    Role,
    arguments,
    receiver,
    updated_array,
)
from jaxcompat_codemods._from_numpy.graph import Node
from jaxcompat_codemods._from_numpy.kinds import Kind
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.signatures import words

_TYPE_TESTS = words("hasattr isinstance isscalar iterable type")
_TELL_TYPES_APART = _TYPE_TESTS | words("frozenset getattr hash id memoryview repr set")
_NEED_NDARRAYS = words("may_share_memory shares_memory")
_READ_NDARRAYS = words(
    "searchsorted testing.assert_almost_equal testing.assert_approx_equal testing.assert_equal"
)
_KEYED_METHODS = words("add get setdefault")
_OWN_TYPES = kinds.IMMUTABLE | kinds.CONTAINERS | {Kind.RANDOM, Kind.READER}
_KNOWN_METHODS = (
    signatures.ARRAY_METHODS | signatures.TO_PYTHON_METHODS | words("append extend format insert")
)


class Remedy(Enum):
    """What can be done on the spot, in a file that may be edited, so that nothing has to stay."""

    TO_NUMPY = auto()
    TO_ARRAY = auto()
    TO_INTEGERS = auto()
    REPORT = auto()


class Hazard(NamedTuple):
    site: Any
    reason: str
    values: Sequence[Node]
    """These must not be JAX arrays."""
    may_write: bool = False
    is_certain: bool = False
    """Worth a finding even if it keeps nothing here, because of values from outside."""
    remedy: Remedy | None = None
    operand: ast.expr | None = None
    """What the remedy converts."""
    rule: str = rules.NEEDS_NUMPY


def hazards(program: Program) -> Iterator[Hazard]:
    for call, callee in program.flow.callees.items():
        yield from _in_call(program, call, callee)
    yield from _in_operators(program)
    yield from _in_identity_tests(program)
    yield from _in_keys(program)
    yield from _in_attributes(program)


def mutated_by(program: Program, call: ast.Call) -> list[ast.expr]:
    """The arguments, or the receiver, that a call is known to write to."""
    callee, given = program.flow.callees[call], arguments(call)
    if callee.role in (Role.LOCAL, Role.CALLBACK, Role.BUILTIN, Role.JAX_NUMPY):
        return []
    named = {keyword.arg: keyword.value for keyword in call.keywords}
    written = [named["out"]] if "out" in named else []
    name = callee.name.rpartition(".")[2]
    overwrites = any(key and key.startswith("overwrite_") for key in named)
    if callee.role is Role.METHOD:
        if name in signatures.WRITING_METHODS and name not in program.flow.methods:
            written.append(receiver(call))
        written += given[:1] * (name == "shuffle")
    elif overwrites or name in signatures.WRITE_TO_FIRST_ARGUMENT:
        written += given if overwrites else given[:1]
    elif (signature := callee.signature) and not signature.is_variadic:
        written += call.args[len(signature.positional) :]  # `out`, by position.
        written += given[:1] * (name == "nan_to_num" and len(given) > 1)
    return [value for value in written if program.kinds(value) & kinds.MAYBE_WRITABLE]


def _in_call(program: Program, call: ast.Call, callee: Callee) -> Iterator[Hazard]:
    given, shown = arguments(call), program.quoted(call.func)
    if callee.name in _TELL_TYPES_APART and callee.role in (Role.BUILTIN, Role.NUMPY):
        tested = [value for value in given[:1] if program.kinds(value) & kinds.MAYBE_JAX]
        is_certain = (
            bool(tested) and callee.name in _TYPE_TESTS and _concerns_numbers(program, call)
        )
        reason = f"{program.quoted(call)} gives another answer for a JAX array"
        yield Hazard(call, reason, given[:1], is_certain=is_certain)
    elif callee.role is Role.STANDARD or (
        callee.role is Role.NUMPY and callee.name in _NEED_NDARRAYS
    ):
        yield Hazard(call, f"{shown} may not take JAX arrays", given)
    elif callee.role is Role.NUMPY and callee.name in _READ_NDARRAYS:
        reason = f"{shown} may not take JAX arrays"
        yield from (_read_as_numpy(program, call, reason, value) for value in given)
    elif _is_opaque(program, call, callee):
        yield Hazard(
            call, f"{shown} may need NumPy arrays, or write to them", given, may_write=True
        )
    elif callee.role in (Role.READER, Role.NUMPY):
        functions = [value for value in given if Kind.FUNCTION in program.kinds(value)]
        yield Hazard(call, f"{shown} expects a function on NumPy arrays", functions)
    is_repeat = callee.role is Role.METHOD and callee.name == "repeat"
    if is_repeat and any(program.kinds(value) & kinds.SEQUENCES for value in given):
        yield _read_as_numpy(program, call, f"JAX's {shown} takes no list", receiver(call))
    if Kind.FOREIGN in program.kinds(call) and callee.role in (Role.NUMPY, Role.METHOD):
        owner = [receiver(call)] if callee.role is Role.METHOD else []
        yield Hazard(call, f"JAX cannot hold the data of {shown}", [*owner, *given])


def _read_as_numpy(program: Program, site: ast.AST, reason: str, value: ast.expr) -> Hazard:
    is_convertible = not isinstance(value, ast.Starred) and Kind.FOREIGN not in program.kinds(value)
    remedy = Remedy.TO_NUMPY if is_convertible else None
    return Hazard(site, reason, [value], remedy=remedy, operand=value)


def _concerns_numbers(program: Program, call: ast.Call) -> bool:
    types = [node for each in call.args[1:] for node in ast.walk(each)]
    return not types or any(
        last_name(node) in ("float", "int", "complex", "bool", "Number", "Real", "Integral")
        or string(node) in ("__iter__", "__len__")
        or package(program.codebase.resolve(node) or "") == "numpy"
        for node in types
    )


def _is_opaque(program: Program, call: ast.Call, callee: Callee) -> bool:
    """Whether the code that gets the arguments is out of sight."""
    if callee.role is Role.LOCAL:
        return any(
            isinstance(each, ast.ClassDef)
            and not program.codebase.scopes(each).in_scope("__init__", each)
            and any(last_name(base) != "NamedTuple" for base in each.bases)
            for each in callee.definitions
        )
    if callee.role is not Role.METHOD:
        is_jax = package(callee.name) == "jax"
        return callee.role in (Role.PROJECT, Role.THIRD_PARTY) and not is_jax
    owner = program.kinds(receiver(call))
    is_inherited = last_name(getattr(receiver(call), "func", call)) == "super"
    is_local = callee.name in program.flow.methods or program.flow.is_field(callee.name)
    if Kind.FOREIGN in owner and not owner & kinds.CONTAINERS:
        return True
    return is_inherited or not (
        is_local or callee.name in _KNOWN_METHODS or owner <= _OWN_TYPES or updated_array(call)
    )


def _in_operators(program: Program) -> Iterator[Hazard]:
    for node in program.tree.all(ast.BinOp, ast.Compare):
        operands = program.flow.inputs[node]
        possible = [program.kinds(operand) for operand in operands]
        operator = node.op if isinstance(node, ast.BinOp) else node.ops[0]  # type: ignore[attr-defined]
        if (
            isinstance(operator, ast.Is | ast.IsNot | ast.In | ast.NotIn)
            or Kind.TEXT in possible[0]
        ):
            continue
        if any(isinstance(each, ast.AST) and is_none(each) for each in operands):
            arrays = [x for x in operands if program.kinds(x) & kinds.ARRAYS]
            yield Hazard(node, f"NumPy answers {program.quoted(node)} for each item", arrays)
        elif any(each & (kinds.SEQUENCES | {Kind.FOREIGN}) for each in possible):
            numeric = [x for x in operands if program.kinds(x) & kinds.MAYBE_JAX]
            reason = f"JAX's operators take only arrays and numbers, unlike {program.quoted(node)}"
            lists: list[Any] = [x for x in operands if program.kinds(x) <= kinds.SEQUENCES]
            if len(operands) == 2 and lists and any(each <= kinds.ARRAYS for each in possible):
                yield Hazard(node, reason, numeric, remedy=Remedy.TO_ARRAY, operand=lists[0])
            else:
                yield Hazard(node, reason, numeric)


def _in_identity_tests(program: Program) -> Iterator[Hazard]:
    for test in program.tree.all(ast.Compare):
        if isinstance(test.ops[0], ast.Is | ast.IsNot) and not is_none(test.comparators[0]):
            reason = f"{program.quoted(test)} may give another answer for a JAX array"
            yield Hazard(test, reason, program.flow.inputs[test])
    for statement in program.tree.all(ast.Match):
        yield Hazard(statement, "A pattern may not match a JAX array", [statement.subject])


def _in_keys(program: Program) -> Iterator[Hazard]:
    keys: list[ast.expr] = []
    for node in program.tree.all(ast.Subscript, ast.Dict, ast.Set, ast.DictComp, ast.SetComp):
        match node:
            case ast.Subscript(base, key) if Kind.MAPPING in program.kinds(base):
                keys.append(key)
            case ast.Subscript(base, index) if _has_list_index(program, index):
                remedy = Remedy.TO_ARRAY if _can_wrap_lists(program, node) else None
                for part in (p for p in index_parts(index) if Kind.LIST in program.kinds(p)):
                    reason = "JAX takes no list as an index"
                    yield Hazard(node, reason, [base], remedy=remedy, operand=part)
            case ast.Dict(listed) | ast.Set(listed):
                keys += filter(None, listed)
            case ast.DictComp(key) | ast.SetComp(key):
                keys.append(key)
    for test in program.tree.all(ast.Compare):
        if Kind.MAPPING in program.kinds(test.comparators[0]):
            keys.append(test.left)
    for call, callee in program.flow.callees.items():
        if callee.role is Role.METHOD and callee.name in _KEYED_METHODS:
            keys += call.args[:1] * (Kind.MAPPING in program.kinds(receiver(call)))
    for key in keys:
        if not isinstance(key, ast.Constant):
            yield Hazard(key, f"{program.quoted(key)} is a key, and JAX arrays have no hash", [key])


def index_parts(index: ast.expr) -> list[ast.expr]:
    return index.elts if isinstance(index, ast.Tuple) else [index]


def _has_list_index(program: Program, index: ast.expr) -> bool:
    return any(Kind.LIST in program.kinds(part) for part in index_parts(index))


def _can_wrap_lists(program: Program, subscript: ast.Subscript) -> bool:
    """Whether the index has lists that can be written as arrays. An empty one would be float."""
    lists = [part for part in index_parts(subscript.slice) if Kind.LIST in program.kinds(part)]
    are_filled = all(
        isinstance(value := program.codebase.only_value(part), ast.List) and value.elts
        for part in lists
    )
    return are_filled and program.kinds(subscript.value) <= kinds.ARRAYS


def _in_attributes(program: Program) -> Iterator[Hazard]:
    for name in sorted(signatures.NUMPY_ONLY_READERS):
        for use in program.tree.attributes.get(name, ()):
            if isinstance(use.ctx, ast.Load):
                reason = f"{program.quoted(use)} needs a NumPy array"
                yield _read_as_numpy(program, use, reason, use.value)
    for name in sorted(signatures.NUMPY_ONLY_ATTRIBUTES | words("dtype flat imag real shape")):
        for use in program.tree.attributes.get(name, ()):
            is_store = isinstance(use.ctx, ast.Store)
            is_array = program.kinds(use.value) & (kinds.ARRAYS | {Kind.UNKNOWN})
            if is_array and (is_store or name in signatures.NUMPY_ONLY_ATTRIBUTES):
                reason = f"{program.quoted(use)} needs a NumPy array"
                yield Hazard(use, reason, [use.value], may_write=True)
