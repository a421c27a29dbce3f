"""Works out which values may be JAX arrays after the port."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from jaxcompat_codemods._from_numpy import kinds
from jaxcompat_codemods._from_numpy.callees import Callee, Role, parameters_of
from jaxcompat_codemods._from_numpy.graph import Node
from jaxcompat_codemods._from_numpy.holds import Holds
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.signatures import Result

_CONVERSIONS = (Callee(Role.NUMPY, "array"), Callee(Role.NUMPY, "asarray"))


def on_jax(program: Program, holds: Holds, ported: set[ast.Call], jit: bool) -> set[Node]:
    """A call in `holds.copied` is among them if it would be without the copy."""
    flow = program.flow
    starts: list[Node] = [
        call
        for call, callee in flow.callees.items()
        if (call in ported or callee.role is Role.JAX_NUMPY)
        and not (callee.signature and callee.signature.result is Result.LAYOUT)
    ]
    starts += [value for write in holds.updates if write.owned for value in write.owned.values]
    if starts or jit:
        starts += [each for each in _open_parameters(program, jit) if each not in holds.held]

    def passes(source: Node, result: Node) -> bool:
        if source in holds.copied or program.kinds(result) <= kinds.PLAIN:
            return False
        if isinstance(result, ast.Call) and (
            holds.gives_numpy(result) or flow.callees[result] in _CONVERSIONS
        ):
            return False
        return result not in holds.held or result in holds.copied

    found: set[Node] = set()
    while flow.spread(starts, passes, found):
        filled = (
            holder
            for holder, values in flow.stored_in.items()
            if holder not in found
            and not program.kinds(holder) <= kinds.ARRAYS | kinds.IMMUTABLE
            and not found.isdisjoint(values)
        )
        starts = [each for each in flow.origins(filled) if _may_hold(program, holds, each)]
    return found


def _may_hold(program: Program, holds: Holds, value: Node) -> bool:
    return value not in holds.held and bool(program.kinds(value) & kinds.CONTAINERS)


def _open_parameters(program: Program, jit: bool) -> Iterable[ast.arg]:
    """A library's users pass its results back in, and `jit` turns every argument into JAX's."""
    codebase = program.codebase
    for function in program.tree.all(ast.FunctionDef):
        is_top_level = isinstance(codebase.around(function), ast.Module)
        if codebase.is_public(function) or (
            jit and is_top_level and not codebase.file_of[function].is_test
        ):
            yield from (p for p in parameters_of(function) if program.kinds(p) & kinds.MAYBE_JAX)
