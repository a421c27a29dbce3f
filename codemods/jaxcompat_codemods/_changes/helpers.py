"""Writes small functions into a file, in place of what JAX no longer does."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import count, takewhile

from jaxcompat._catalog.moves import Releases, lacking
from jaxcompat._catalog.paths import package
from jaxcompat._project.python.names import Import
from jaxcompat._project.python.tree import FUNCTIONS
from jaxcompat_codemods._engine.calls import Call
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.rewriter import Rewriter
from jaxcompat_codemods._engine.spelling import Symbol

MARK = "Stands in for "
"""How the docstring of a helper starts. The rules leave such a function alone."""

_BUILTINS = "any|callable|getattr|hasattr|isinstance|iter|len|list|next|print|range|sorted|tuple"
_NAME = re.compile(
    rf"(?<![\w.`])(?<!def )((?:functools|jax|numpy)(?:\.\w+)+|(?:{_BUILTINS})(?=\())"
)
_INDENT = re.compile(r"(?m)^(?:    )+")


def takes(code: str, call: Call | None) -> bool:
    """Whether the helper has a parameter for each argument that the call shows."""
    functions = ast.walk(ast.parse(_definition("f", code)))
    parameters = next(each.args for each in functions if isinstance(each, ast.FunctionDef))
    names = [each.arg for each in parameters.args if each.arg != "self"]
    if call is None or parameters.vararg:
        return True
    keywords = {each.keyword for each in call.arguments} - {None, *names}
    is_named = parameters.kwarg or keywords <= {each.arg for each in parameters.kwonlyargs}
    return len(call.positional) <= len(names) and bool(is_named)


def _definition(name: str, code: str) -> str:
    return f"{'class' if 'def __init__(' in code else 'def'} {name}{code}"


def is_helper(statement: ast.AST) -> bool:
    if not isinstance(statement, (ast.ClassDef, *FUNCTIONS)):
        return False
    return (ast.get_docstring(statement) or "").startswith(MARK)


class Helpers:
    """A helper's code starts at its parameters or bases, and spells libraries' names in full."""

    def __init__(self, module: Module, rewriter: Rewriter, target: Releases) -> None:
        self._module, self._rewriter, self._target = module, rewriter, target
        self._names: dict[str, str] = {}

    def can_define(self, code: str, user: ast.AST) -> bool:
        body = code.rpartition('"""')[2]
        return self._anchor(user, body) is not None and not lacking(body, self._target)

    def name_of(self, wanted: str, code: str, user: ast.AST) -> str:
        """Defines the helper, unless the file has it already. Ask `can_define` first."""
        if code not in self._names:
            bindings = self._module.scopes.in_scope(wanted, self._module.tree.root)
            if len(bindings) == 1 and is_helper(bindings[0].node):
                return wanted
            names = (wanted + "_" * size for size in count())
            words = {*re.findall(r"\w+", self._module.source.text), *self._names.values()}
            self._names[code] = next(name for name in names if name not in words)
            self.define(self._names[code], code, user)
        return self._names[code]

    def define(self, name: str, code: str, user: ast.AST) -> None:
        anchor = self._anchor(user, code.rpartition('"""')[2])
        assert anchor is not None
        near, last = anchor
        body = self._module.tree.root.body
        site = body[min(body.index(last) + 1, len(body) - 1)]
        head, docstring, rest = self._indented(_definition(name, code)).split('"""')

        def spelled(text: str) -> Iterator[str | Symbol]:
            for place, piece in enumerate(_NAME.split(text.replace('"', quote))):
                path = piece if "." in piece else f"builtins.{piece}"
                yield Symbol(path, site, near) if place % 2 else piece

        quote = self._module.source.quote
        self._rewriter.add_definition(last, [*spelled(head), f'"""{docstring}"""', *spelled(rest)])

    def _anchor(self, user: ast.AST, body: str) -> tuple[Import, ast.stmt] | None:
        """The first import at the top level of what the body uses, and the last of its run."""
        module, root = self._module, self._module.tree.root
        wanted = ("numpy", "jax") if "numpy." in body and "jax." not in body else ("jax",)
        every = module.names.imports.values()
        imports = (each for name in wanted for each in every if package(each.path) == name)
        first = next((i for i in imports if module.tree.parents[i.statement] is root), None)
        if first is None or module.unit.kind not in ("module", "notebook"):
            return None
        cell = module.source.place_of(first.statement)[0]

        def belongs(each: ast.stmt) -> bool:
            is_import = isinstance(each, ast.Import | ast.ImportFrom)
            return is_import and module.source.place_of(each)[0] == cell

        last = list(takewhile(belongs, root.body[root.body.index(first.statement) :]))[-1]
        is_ahead = module.source.span(first.statement).start <= module.source.span(user).start
        has_room = module.source.has_lines_to_itself(module.source.span(last))
        return (first, last) if is_ahead and has_room else None

    def _indented(self, code: str) -> str:
        """In steps as wide as the file's own."""
        source = self._module.source
        blocks = (each for each in self._module.tree.root.body if hasattr(each, "body"))
        leads = (source.before_on_line(source.span(each.body[0]).start) for each in blocks)
        step = next((lead for lead in leads if lead.isspace()), "    ")
        return _INDENT.sub(lambda found: step * (len(found[0]) // 4), code)
