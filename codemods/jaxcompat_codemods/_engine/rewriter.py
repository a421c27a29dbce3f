"""Collects the changes to a module, and turns them into edits."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence

from jaxcompat._project.python.names import Import, Reference
from jaxcompat._project.python.source import Edit, Span, comments_in
from jaxcompat._project.python.tree import split_dotted
from jaxcompat_codemods._engine.calls import Call, arguments_of
from jaxcompat_codemods._engine.import_statements import Target, edit_import
from jaxcompat_codemods._engine.imports import ImportPlan, Respelling, Wishes
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.spelling import Speller, Symbol
from jaxcompat_codemods._engine.splices import Splice, flattened
from jaxcompat_codemods._engine.statements import Statements
from jaxcompat_codemods._engine.templates import Part

_STRINGS = (ast.Constant, ast.JoinedStr)


class Rewriter:
    """Changes may nest in any order. Imports follow: new ones are added, and dead ones go."""

    def __init__(self, module: Module) -> None:
        self._module, self._source = module, module.source
        self._wishes = Wishes()
        self._statements = Statements(module)
        self._replacements: list[tuple[ast.AST | Span, Sequence[Part]]] = []
        self._calls: list[Call] = []
        self._definitions: dict[ast.stmt, list[Sequence[str | Symbol]]] = defaultdict(list)
        self._settings: list[tuple[ast.stmt, Symbol, str, str]] = []

    def respell(
        self, reference: Reference, node: ast.expr, path: str, is_module: bool = False
    ) -> None:
        """Write another path for a prefix of the reference. The last wish for a reference wins."""
        self._wishes.respelled[_root(reference.node)] = Respelling(reference, node, path, is_module)

    def release(self, node: ast.expr) -> None:
        """Note that a dotted name goes away with the code around it."""
        self._wishes.released.add(_root(node))
        self._wishes.respelled.pop(_root(node), None)

    def is_released(self, node: ast.expr) -> bool:
        return split_dotted(node)[0] in self._wishes.released

    def retarget(self, imported: Import, path: str | None) -> None:
        """Import another path in place of one that fails; or nothing, if no use is left."""
        self._wishes.retargeted[imported] = path

    def freeze(self, imported: Import) -> None:
        """Neither change this import nor rely on it."""
        self._wishes.frozen.add(imported)

    def replace(self, what: ast.AST | Span, *parts: Part) -> None:
        """A span among the parts keeps that piece of the source, with the changes inside it."""
        self._replacements.append((what, parts))

    def set_arguments(self, call: Call) -> None:
        self._calls.append(call)

    def add_setting(self, after: ast.stmt, function: Symbol, arguments: str, comment: str) -> None:
        """Add a call as a paragraph after a simple statement, below any imports added there."""
        self._settings.append((after, function, arguments, comment))

    def add_definition(self, after: ast.stmt, code: Sequence[str | Symbol]) -> None:
        """Add a function below a statement at the top level that has its lines to itself."""
        self._definitions[after].append(code)

    def delete(self, statement: ast.stmt) -> None:
        """Delete a simple statement. The names in it must be released."""
        self._statements.delete(statement)
        self._save_comments(statement, [])

    def is_still_used(self, imported: Import) -> bool:
        """Whether this module or another may need the imported name, given the changes so far."""
        plan = ImportPlan(self._module, self._wishes, only=imported)
        variables = (each for each in plan.variables if imported in each.imports)
        return all(plan.plain_uses(each.reads) or plan.is_exported(each) for each in variables)

    def edits(self) -> tuple[Edit, ...]:
        """Ask once, after the last change."""
        changed = flattened(self._source.text, list(self._splices()))
        return tuple(
            self._source.edit(s, text) for s, text in changed if text != self._source.of(s)
        )

    def _splices(self) -> Iterator[Splice]:
        plan = ImportPlan(self._module, self._wishes)
        speller = Speller(self._module, self._wishes, plan, self._statements)
        for use, name in speller.rename_moved_imports():
            yield Splice(self._source.span(use), [name])
        yield from self._respellings(plan, speller)
        for what, parts in self._replacements:
            spelled = [speller.spell(p) if isinstance(p, Symbol) else p for p in parts]
            yield self._splice(what, spelled)
        yield from self._argument_lists()
        functions = [speller.spell(function) for _, function, _, _ in self._settings]
        defined = {
            after: [
                "".join(speller.spell(p) if isinstance(p, Symbol) else p for p in code)
                for code in definitions
            ]
            for after, definitions in self._definitions.items()
        }
        yield from self._import_changes(plan)
        speller.write_new_imports()
        for function, (after, _, arguments, comment) in zip(functions, self._settings, strict=True):
            self._statements.add_below(after, function + arguments, comment, is_paragraph=True)
        for after, definitions in defined.items():
            self._statements.add_definitions(after, definitions)
        yield from self._statements.splices()

    def _respellings(self, plan: ImportPlan, speller: Speller) -> Iterator[Splice]:
        for root, wish in self._wishes.respelled.items():
            reference, node, path, is_module = wish
            origin = reference.origin
            if root in plan.satisfied:
                continue
            if wish.keeps_its_start:
                text = self._source.of(reference.nodes[0]) + path[len(origin.path) :]
            else:
                text = speller.spell(Symbol(path, node, origin.source, is_module))
            yield self._splice(node, [text])

    def _argument_lists(self) -> Iterator[Splice]:
        for call in self._calls:
            from jaxcompat_codemods._engine.argument_lists import rewritten

            assert call.node is not None
            function = arguments_of(call.node)[:1] if call.is_partial else ()
            parts = rewritten(self._source, call.node, (*function, *call.arguments))
            yield self._splice(call.node, parts)

    def _import_changes(self, plan: ImportPlan) -> Iterator[Splice]:
        changes: dict[ast.Import | ast.ImportFrom, dict[ast.alias, Target | None]]
        changes = defaultdict(dict)
        for imported, target in plan.changes():
            changes[imported.statement][imported.alias] = target
        for imported, path in self._wishes.retargeted.items():
            if imported.name == "*":
                changes[imported.statement][imported.alias] = Target(f"{path}.*", "*")
        for statement, aliases in changes.items():
            yield from edit_import(self._source, self._statements, statement, aliases)

    def _splice(self, what: ast.AST | Span, parts: Sequence[str | Span]) -> Splice:
        if isinstance(what, Span):
            return Splice(what, parts)
        self._save_comments(what, parts)
        return Splice(self._source.span(what), parts)

    def _save_comments(self, node: ast.AST, parts: Sequence[str | Span]) -> None:
        """Move the comments that a replacement would lose to the line above."""
        whole = self._source.span(node)
        if "#" not in self._source.of(whole) or self._module.tree.enclosing_strings(node):
            return
        text = list(self._source.of(whole))
        strings = [self._source.span(n) for n in _outermost_strings(node)]
        for start, end in [*strings, *(part for part in parts if isinstance(part, Span))]:
            text[start - whole.start : end - whole.start] = " " * (end - start)
        kept = [c for part in parts if isinstance(part, str) for c in comments_in(part)]
        for comment in comments_in("".join(text)):
            if comment in kept:
                kept.remove(comment)
            else:
                self._statements.add_above(self._module.tree.statement(node), comment)


def _root(node: ast.expr) -> ast.Name:
    root, _ = split_dotted(node)
    assert root is not None
    return root


def _outermost_strings(top: ast.AST) -> Iterator[ast.AST]:
    pending = [top]
    while pending:
        node = pending.pop()
        if isinstance(node, _STRINGS):
            yield node
        else:
            pending += ast.iter_child_nodes(node)
