"""The two passes of `from-numpy`: port the calls, then set up and compile the result."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import takewhile

from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.paths import is_within, package
from jaxcompat_codemods._engine.rewriter import Rewriter
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._engine.splices import applied, composed
from jaxcompat_codemods._engine.tree import last_name, start_of, string
from jaxcompat_codemods._from_numpy import rules, signatures
from jaxcompat_codemods._from_numpy.jit import decorate_traceable
from jaxcompat_codemods._from_numpy.port import Port
from jaxcompat_codemods._from_numpy.program import Program, array_imports, finding, functions, read
from jaxcompat_codemods._model import Finding, Options, Outcome, Unit

_X64_FLAG = "jax_enable_x64"
_LARGEST_INT32, _SMALLEST_USEFUL_TOLERANCE = 2**31 - 1, 1e-7
_ALREADY_PORTED = "A file that already imports jax.numpy keeps its NumPy calls."


def transform(unit: Unit, options: Options, *, jit: bool = False, x64: bool = False) -> Outcome:
    module = read(unit)
    uses_jax = _imports(module, "jax.numpy")
    if unit.kind in ("stub", "markdown") or not (uses_jax or _imports(module, "numpy")):
        return Outcome()
    if obstacle := next(_obstacles(module), None):
        return Outcome((obstacle,))
    if uses_jax:
        notes = [_ALREADY_PORTED] * _imports(module, "numpy")
        first = Outcome(run_time_changes=frozenset(notes))
    else:
        first = Port(Program(module)).outcome()

    cells = applied(unit.cells, first.edits)
    ported = read(unit._replace(cells=cells))
    rewriter, findings = Rewriter(ported), list(first.findings)
    compiled = list(decorate_traceable(module, Program(ported), rewriter)) if jit else []
    findings += compiled
    will_use_jax = uses_jax or first.edits or any(each.fixable for each in compiled)
    if will_use_jax and _X64_FLAG not in map(string, module.tree.strings):
        if x64:
            findings.append(_enable_x64(module, ported, rewriter))
        elif first.edits:
            findings += _signs_of_64_bits(module)[:1]
    edits = composed(cells, first.edits, rewriter.edits())
    return first._replace(findings=tuple(findings), edits=tuple(edits))


def _imports(module: Module, library: str) -> bool:
    return any(is_within(each.loads, library) for each in module.names.imports.values()) or (
        library == "jax.numpy"
        and any(is_within(each.path, library) for each in module.names.references())
    )


def _obstacles(module: Module) -> Iterator[Finding]:
    """Code that reaches the file's arrays, or changes NumPy's behaviour, out of sight."""
    sites: list[tuple[ast.AST, str]] = [
        (read, f"`{name}` can reach any variable")
        for name in ("eval", "exec", "globals", "locals")
        for read in module.scopes.reads(name, None)
    ]
    for reference in module.names.references():
        parent = module.tree.parents[reference.node]
        if reference.path == "numpy.seterr":
            sites.append((reference.node, "`numpy.seterr` has no effect on JAX"))
        elif package(reference.path) == "numpy" and reference.node in getattr(parent, "bases", ()):
            sites.append((reference.node, "A subclass of NumPy's types cannot hold JAX arrays"))
    for function in functions(module):
        if function.name.startswith("__array"):
            sites.append((function, f"JAX does not call `{function.name}` as NumPy does"))
    for site, reason in sorted(sites, key=lambda pair: start_of(pair[0])):
        advice = "The file stays as it is; move its numerical code to another to port it."
        yield finding(module, site, rules.NOT_PORTED, f"{reason}.", advice)


def _enable_x64(original: Module, ported: Module, rewriter: Rewriter) -> Finding:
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


def _signs_of_64_bits(module: Module) -> list[Finding]:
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
            "Run again with --x64.",
        )
        for sign in sorted(signs, key=start_of)
    ]
