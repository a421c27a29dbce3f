"""Turns on JAX's 64-bit types, or finds the code that would miss them."""

from __future__ import annotations

import ast
from itertools import takewhile

from jaxcompat._project.python.tree import last_name, start_of, string
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.rewriter import Rewriter
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._from_numpy import rules, signatures
from jaxcompat_codemods._from_numpy.codebase import Codebase, imports
from jaxcompat_codemods._from_numpy.program import array_imports, finding
from jaxcompat_codemods._model import Finding
from jaxcompat_codemods._results import shown

_X64_FLAG = "jax_enable_x64"
_LARGEST_INT32, _SMALLEST_USEFUL_TOLERANCE = 2**31 - 1, 1e-7


def sets_x64(module: Module) -> bool:
    return any(
        string(call.args[0]) == _X64_FLAG and getattr(call.args[-1], "value", None) is True
        for call in module.tree.all(ast.Call)
        if call.args
    )


def jax_code_in_32_bits(codebase: Codebase) -> Module | None:
    """A file that already uses JAX, whose results the flag would change."""
    modules = [file.module for file in codebase.files]
    if any(map(sets_x64, modules)):
        return None
    return next((module for module in modules if imports(module, "jax")), None)


def widens(module: Module, other: Module) -> Finding:
    where = "this file" if other is module or not other.unit.path else shown(other.unit.path)
    message = f"64 bits hold for the whole process, so they also change the JAX code in {where}."
    advice = "Pass --x32 to keep that code's results, and lose NumPy's digits."
    return finding(module, module.tree.root.body[0], rules.PRECISION, message, advice)


def enable_x64(original: Module, ported: Module, rewriter: Rewriter) -> Finding:
    """The flag is set below each run of imports that may be the first to bring in JAX."""
    tree, source = ported.tree, ported.source
    done: list[ast.stmt] = []
    for each in array_imports(ported):
        if any(tree.dominates(first, each.statement) or first is each.statement for first in done):
            continue
        done.append(each.statement)
        block = tree.block(each.statement)
        *_, last = takewhile(
            lambda statement: isinstance(statement, ast.Import | ast.ImportFrom),
            block[block.index(each.statement) :],
        )
        update = Symbol("jax.config.update", last, each)
        rewriter.add_setting(last, update, f"({source.quote}{_X64_FLAG}{source.quote}, True)", "")
    message, advice = "JAX computes in 32 bits by default.", f"Set `{_X64_FLAG}`."
    return finding(original, original.tree.root.body[0], rules.X64, message, advice, True)


def signs_of_64_bits(module: Module) -> list[Finding]:
    signs: list[ast.expr] = [
        reference.node
        for reference in module.names.references()
        if last_name(reference.node) in signatures.WIDE_DTYPES | {"finfo"}
    ]
    for constant in (node for node in module.tree.parents if isinstance(node, ast.Constant)):
        value = constant.value
        if (
            (type(value) is int and value > _LARGEST_INT32)
            or (type(value) is float and 0 < value < _SMALLEST_USEFUL_TOLERANCE)
            or (type(value) is str and value in signatures.WIDE_DTYPES)
        ):
            signs.append(constant)
    return [
        finding(
            module,
            sign,
            rules.PRECISION,
            f"`{module.source.of(sign)}` suggests that this code needs 64-bit numbers.",
            "Leave out --x32.",
        )
        for sign in sorted(signs, key=start_of)
    ]
