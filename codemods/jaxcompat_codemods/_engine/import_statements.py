"""Changes the names in an import statement, keeping its layout and comments."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from jaxcompat._catalog.paths import is_object, last_part, owner
from jaxcompat._project.python.source import LINE_END, Source, Span, comments_in
from jaxcompat._project.python.tree import module_of
from jaxcompat_codemods._engine.splices import Splice
from jaxcompat_codemods._engine.statements import Statements, is_pragma

_FROM_MODULE = re.compile(r"from[\s\\]+(\w+(?:[\s\\]*\.[\s\\]*\w+)*)")


class Target(NamedTuple):
    """Bind `path` to `name`. With no name, it is `import path`."""

    path: str
    name: str | None = None
    is_re_export: bool = False

    @property
    def as_alias(self) -> str:
        imported = last_part(self.path)
        is_same = self.name == imported and not self.is_re_export
        return imported if is_same else f"{imported} as {self.name}"

    @property
    def as_module(self) -> str:
        return self.path if self.name in (None, self.path) else f"{self.path} as {self.name}"

    @property
    def statement(self) -> str:
        is_conventional = self.name == "jnp" and last_part(self.path) == "numpy"
        if self.name is None or "." not in self.path or is_conventional:
            return f"import {self.as_module}"
        return f"from {owner(self.path)} import {self.as_alias}"


def edit_import(
    source: Source,
    statements: Statements,
    statement: ast.Import | ast.ImportFrom,
    changes: Mapping[ast.alias, Target | None],
) -> Iterator[Splice]:
    """Give some names of a statement another target, or none."""
    targets = {alias: target for alias, target in changes.items() if target}
    if isinstance(statement, ast.Import):
        stay = {a: t.as_module for a, t in targets.items() if not is_object(t.path)}
    else:
        module = module_of(statement)
        modules = [owner(target.path) for target in targets.values() if "." in target.path]
        if len(changes) == len(statement.names) and modules and module not in modules:
            module = modules[0]
            written = _FROM_MODULE.match(source.text, source.span(statement).start)
            assert written is not None
            yield Splice(Span(*written.span(1)), [module])
        stay = {a: t.as_alias for a, t in targets.items() if owner(t.path) == module}
    yield from (Splice(source.span(alias), [text]) for alias, text in stay.items())

    leaving = [alias for alias in statement.names if alias in changes and alias not in stay]
    comments: dict[ast.alias, list[str]] = {}
    if len(leaving) == len(statement.names):
        statements.delete(statement)
        comments[leaving[0]] = list(comments_in(source.of(statement)))
    elif leaving:
        yield _without(source, statement, leaving, comments)

    moved = []
    for alias in leaving:
        own = comments.get(alias, [])
        if alias in targets:
            moved.append((targets[alias], own.pop(0) if own else ""))
        for comment in own:
            if not is_pragma(comment):
                statements.add_above(statement, comment)
    _add_moved(source, statements, statement, moved)


def lint_pragma(source: Source, statement: ast.stmt) -> str:
    """The statement's `# noqa` and the like, which a new import beside it needs too."""
    comment = next(comments_in(source.after_on_line(source.span(statement).start)), "")
    return (
        comment if is_pragma(comment) and source.has_lines_to_itself(source.span(statement)) else ""
    )


def _add_moved(
    source: Source, statements: Statements, statement: ast.stmt, moved: list[tuple[Target, str]]
) -> None:
    lines: list[tuple[str, str]] = []
    joinable: dict[str, int] = {}
    for target, comment in moved:
        module = owner(target.path)
        if comment or not target.statement.startswith("from"):
            lines.append((target.statement, comment))
        elif module in joinable:
            lines[joinable[module]] = (f"{lines[joinable[module]][0]}, {target.as_alias}", "")
        else:
            joinable[module] = len(lines)
            lines.append((target.statement, ""))
    for code, comment in lines:
        statements.add_below(statement, code, comment or lint_pragma(source, statement))


def _without(
    source: Source,
    statement: ast.Import | ast.ImportFrom,
    leaving: list[ast.alias],
    comments: dict[ast.alias, list[str]],
) -> Splice:
    """Take names out of a list that keeps others. Their comments are put in `comments`."""
    spans = [source.span(alias) for alias in statement.names]
    end = source.span(statement).end
    gaps = [source.text[a.end : b.start] for a, b in pairwise([*spans, Span(end, end)])]
    closing = gaps[-1]
    parts: list[str | Span] = []
    for alias, span, gap in zip(statement.names, spans, gaps, strict=True):
        if alias not in leaving:
            parts += [span, gap]
        elif parts and _breaks_line(gap) and not _breaks_line(str(parts[-1])):
            parts[-1] = gap
        else:
            comments[alias] = list(comments_in(gap))
    if statement.names[-1] in leaving and parts[-1] is not closing:
        kept, has_comma = str(parts[-1]), closing.lstrip().startswith(",")
        if "#" in kept:
            # Keep the comment and its line end, and close the list as it was closed.
            last_line = LINE_END.split(closing)[-1] if _breaks_line(closing) else ")"
            parts[-1] = kept.rstrip(" \t") + last_line
        elif _breaks_line(closing):
            parts[-1] = "," * has_comma + source.newline + LINE_END.split(closing)[-1]
        else:
            parts[-1] = closing
    return Splice(Span(spans[0].start, end), parts)


def _breaks_line(gap: str) -> bool:
    return LINE_END.search(gap) is not None
