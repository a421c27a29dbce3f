"""setup.py, read as a syntax tree."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator

from jaxcompat._project.declared.model import Declared, Found, Source
from jaxcompat._project.declared.pip_text import requirement_line
from jaxcompat._project.declared.python_source import parse_python

_IS_OPTIONAL = {"install_requires": False, "extras_require": True, "tests_require": True}
_KEEP_THEIR_TEXT = ("split", "splitlines", "strip", "copy", "values")


def read_setup_script(source: Source) -> Found:
    script = _Script(parse_python(source.text, source.path.name))
    for keyword, is_optional in _IS_OPTIONAL.items():
        for value in script.keywords[keyword]:
            for text, number in script.strings(value, set()):
                for offset, line in enumerate(text.split("\n")):
                    for each in requirement_line(line, source.path, number + offset):
                        # Other strings take part in building the list, so they are no fault.
                        if isinstance(each, Declared) and not line.endswith((".txt", ".in")):
                            yield each._replace(is_optional=is_optional)


class _Script:
    """Every value that each name is given, wherever and under whatever condition."""

    def __init__(self, tree: ast.Module) -> None:
        self.values: dict[str, list[ast.expr]] = defaultdict(list)
        self.keywords: dict[str | None, list[ast.expr]] = defaultdict(list)
        for node in ast.walk(tree):
            match node:
                case ast.keyword(arg=keyword, value=value):
                    self.keywords[keyword].append(value)
                case ast.Dict(keys=keys, values=values):
                    for key, value in zip(keys, values, strict=True):
                        if isinstance(key, ast.Constant):
                            self.keywords[str(key.value)].append(value)
                case ast.Assign(targets=[target, *_], value=value):
                    self._assign(target, value)
                case ast.AugAssign(target, _, value) | ast.AnnAssign(
                    target, _, ast.expr() as value
                ):
                    self._assign(target, value)
                case ast.Call(ast.Attribute(target, "append" | "extend" | "update"), [value]):
                    self._assign(target, value)
                case ast.FunctionDef(name=name):
                    returns = (each for each in ast.walk(node) if isinstance(each, ast.Return))
                    self.values[name] += [each.value for each in returns if each.value]

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        match target:
            case ast.Subscript(slice=ast.Constant(str(key))) if key in _IS_OPTIONAL:
                self.keywords[key].append(value)
            case ast.Name(name) | ast.Subscript(ast.Name(name)):
                self.values[name].append(value)

    def strings(self, node: ast.expr, followed: set[str]) -> Iterator[tuple[str, int]]:
        parts: list[ast.expr] = []
        match node:
            case ast.Name(name) | ast.Call(ast.Name(name)) if self.values.get(name):
                parts = [] if name in followed else self.values[name]
                followed.add(name)
            case _ if (text := self._text(node)) is not None:
                yield text, node.lineno
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(values=items):
                parts = items
            case ast.BinOp(left, ast.Add(), right) | ast.IfExp(_, left, right):
                parts = [left, right]
            case ast.Starred(value):
                parts = [value]
            case ast.Call(ast.Attribute(value, method)) if method in _KEEP_THEIR_TEXT:
                parts = [value]
            case ast.Call(ast.Name("dict" | "list" | "sorted" | "set"), arguments, keywords):
                parts = [*arguments, *(keyword.value for keyword in keywords)]
        for part in parts:
            yield from self.strings(part, followed)

    def _text(self, node: ast.expr) -> str | None:
        """The string, if the node builds one from literals."""
        match node:
            case ast.Constant(str(text)):
                return text
            case ast.JoinedStr(parts):
                return self._without_unknown("".join(map(self._part, parts)))
            case ast.BinOp(ast.Constant(str(text)), ast.Add(), right):
                return self._without_unknown(text + self._part(right))
            case ast.BinOp(ast.Constant(str(text)), ast.Mod(), right):
                return self._without_unknown(text.replace("%s", self._part(right)))
            case ast.Call(ast.Attribute(ast.Constant(str(text)), "format"), [argument]):
                return self._without_unknown(text.replace("{}", self._part(argument)))
        return None

    def _part(self, node: ast.expr) -> str:
        node = node.value if isinstance(node, ast.FormattedValue) else node
        if isinstance(node, ast.Name) and len(self.values[node.id]) == 1:
            node = self.values[node.id][0]
        return str(node.value) if isinstance(node, ast.Constant) else "?"

    @staticmethod
    def _without_unknown(text: str) -> str:
        """`jax>=?` still asks for jax."""
        return text.partition("?")[0].rstrip("<>=!~, ")
