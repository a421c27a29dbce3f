"""Migrates the examples in a module's docstrings, which run with the module's imports."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator

from jaxcompat._catalog.paths import is_library
from jaxcompat._project.python.source import Edit
from jaxcompat_codemods._engine.import_statements import Target
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.splices import applied, composed
from jaxcompat_codemods._files.blocks import lines_of, sessions
from jaxcompat_codemods._files.document import Cell
from jaxcompat_codemods._model import Finding, Options, Outcome, Seen, Unit

# These concern a whole program, and the module's own code has the findings.
_NOT_FOR_EXAMPLES = frozenset({"flag-default", "run-time-change"})

_AFTER_A_PROMPT = re.compile(r"(?:>>>|\.\.\.).*")

Rewrite = Callable[[Unit, Options], tuple[Outcome, Module, Module]]


def migrate(old: Module, new: Module, options: Options, rewrite: Rewrite) -> Outcome:
    """`new` is what the module's own code has become. The outcome is placed in `old`."""
    options = options._replace(
        ignore=options.ignore | _NOT_FOR_EXAMPLES, lists_doubts=False, seen=Seen()
    )
    given, kept = _imports(old), _imports(new)
    findings, edits, needs_jaxcompat = list[Finding](), list[Edit](), False
    answers: list[tuple[str, ...]] = []
    for cells in _examples(old, {"jax", "numpy", *given.values()}):
        code = "".join(cell.python for cell in cells)
        preamble = "".join(f"{line}\n" for line, name in given.items() if name in code)
        if not (preamble or "jax" in code or "numpy" in code):
            continue
        unit = Unit((preamble, *(cell.python for cell in cells)), "markdown", old.unit.path)
        outcome, _, result = rewrite(unit, options)
        answers += outcome.answers
        own = [each for each in outcome.findings if each.cell]
        findings += (_placed(each, cells[each.cell - 1], old) for each in own)
        needs_jaxcompat |= any(each.uses_shim for each in own)
        changes = [each for each in outcome.edits if each.cell]
        if missing := "".join(_missing_imports(result, kept, old.source.newline)):
            changes = composed(applied(unit.cells, changes), changes, [Edit(1, 0, 0, missing)])
        edits += (Edit(0, *cells[each.cell - 1].splice(each)) for each in changes)
    return Outcome(tuple(findings), tuple(edits), needs_jaxcompat, answers=tuple(answers))


def _examples(module: Module, words: set[str]) -> Iterator[list[Cell]]:
    """The examples of each docstring that may use one of the words.

    A docstring with an example that is not plain Python is left whole.
    """
    for node in module.tree.strings:
        if ">>> " in str(node.value) and isinstance(module.tree.parents[node], ast.Expr):
            start, end = module.source.span(node)
            text = module.source.text
            code = "".join(_AFTER_A_PROMPT.findall(text, start, end))
            if not any(word in code for word in words):
                continue
            cells = list(sessions(lines_of(text, start, end - len('"""'))))
            if cells and all(cell.python == cell.written for cell in cells):
                yield cells


def _imports(module: Module) -> dict[str, str]:
    """The imports of libraries at the top level of the first cell, each with its name."""
    source, tree = module.source, module.tree
    return {
        Target(each.loads, each.name if each.path == each.loads else None).statement: each.name
        for each in module.names.imports.values()
        if is_library(each.path) and each.name != "*"
        if tree.parents[each.statement] is tree.root and source.place_of(each.alias)[0] == 0
    }


def _missing_imports(result: Module, kept: dict[str, str], newline: str) -> Iterator[str]:
    """What the examples take from their preamble, and the migrated module does not import."""
    for line, name in _imports(result).items():
        reads = result.tree.names.get(name, ())
        bindings = (each for read in reads for each in result.scopes.reaching(read))
        if line not in kept and any(result.source.place_of(b.node)[0] == 0 for b in bindings):
            yield line + newline


def _placed(finding: Finding, cell: Cell, module: Module) -> Finding:
    offset = cell.offset_in_file(cell.lines.offset(finding.line, finding.column))
    _, line, column = module.source.position(offset)
    return finding._replace(cell=0, line=line, column=column)
