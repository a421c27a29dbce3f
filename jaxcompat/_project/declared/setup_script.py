"""setup.py, read as a syntax tree."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from jaxcompat._project.declared.conditions import marker_of
from jaxcompat._project.declared.extras import as_extra
from jaxcompat._project.declared.markers import all_only_where
from jaxcompat._project.declared.model import Declared, Extra, Found, Source, marked, unreadable
from jaxcompat._project.declared.pip_text import requirement_line
from jaxcompat._project.declared.python_source import parse_python
from jaxcompat._project.declared.spellings import python_versions

_LISTS = ("install_requires", "extras_require", "tests_require")
_KEEP_THEIR_TEXT = ("split", "splitlines", "strip", "copy", "values")
_LIMITS_JAX = re.compile(r"\s*jax(lib)?(\[.*\])? *[<>=~]=?", re.IGNORECASE)
_UNKNOWN = "\0"


def read_setup_script(source: Source) -> Found:
    script = _Script(parse_python(source.text, source.path.name))
    for value in script.keywords["python_requires"]:
        for text, _ in script.strings(value, set()):
            yield from python_versions(text, source.path)
    reached: set[ast.AST] = set()

    def listed(value: ast.expr) -> Found:
        for text, node in script.strings(value, set()):
            reached.update(ast.walk(node))
            yield from all_only_where(_requirements(text, node, source), script.markers.get(node))

    for value in script.keywords["install_requires"]:
        yield from listed(value)
    for table in script.keywords["extras_require"]:
        for name, value in script.entries(table, set()):
            yield Extra(name)
            yield from as_extra(name, listed(value))
    for value in script.keywords["tests_require"]:
        yield from marked(listed(value), is_optional=True)
    # Code that cannot be followed may still pass these on.
    for node in script.limits_of_jax:
        if node not in reached:
            reached.update(ast.walk(node))
            found = _requirements(script.text(node) or "", node, source)
            yield from all_only_where(marked(found, is_optional=True), script.markers.get(node))


def _requirements(text: str, node: ast.expr, source: Source) -> Found:
    for number, line in enumerate(text.split("\n"), node.lineno):
        # `jax>=?` still asks for jax.
        known, unknown, _ = line.partition(_UNKNOWN)
        if unknown and _LIMITS_JAX.match(known):
            yield unreadable(known, "gets its version when the script runs", source.path, number)
        known = known.rstrip("<>=!~, ") if unknown else known
        for each in requirement_line(known, source.path, number):
            # Other strings take part in building the list, so they are no fault.
            is_requirement = isinstance(each, Declared) and not line.endswith((".txt", ".in"))
            if is_requirement or (_LIMITS_JAX.match(known) and not unknown):
                yield each


class _Script:
    """Every value that each name is given, wherever and under whatever condition."""

    def __init__(self, tree: ast.Module) -> None:
        self.values: dict[str, list[ast.expr]] = defaultdict(list)
        self.keywords: dict[str | None, list[ast.expr]] = defaultdict(list)
        self.markers: dict[ast.AST, str] = {}
        """For the nodes that only run on some platforms."""
        nodes = list(ast.walk(tree))
        for node in nodes:
            self._pass_on_marker(node)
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
        expressions = (node for node in nodes if isinstance(node, ast.expr))
        self.limits_of_jax = [e for e in expressions if _LIMITS_JAX.match(self.text(e) or "")]

    def _pass_on_marker(self, node: ast.AST) -> None:
        outer = self.markers.get(node)
        if outer:
            self.markers.update(dict.fromkeys(ast.iter_child_nodes(node), outer))
        if isinstance(node, ast.If | ast.IfExp):
            for branch, holds in ((node.body, True), (node.orelse, False)):
                if inner := marker_of(node.test, holds):
                    both = f"({outer}) and ({inner})" if outer else inner
                    children = branch if isinstance(branch, list) else [branch]
                    self.markers.update(dict.fromkeys(children, both))

    def entries(self, node: ast.expr, followed: set[str]) -> Iterator[tuple[str, ast.expr]]:
        """The entries of the dictionary that the node gives."""
        match node:
            case ast.Dict(keys, values):
                for key, value in zip(keys, values, strict=True):
                    if isinstance(key, ast.Constant):
                        yield str(key.value), value
                    elif key is None:
                        yield from self.entries(value, followed)
            case ast.Call(ast.Name("dict"), _, keywords):
                yield from ((each.arg, each.value) for each in keywords if each.arg)
            case ast.Name(name) | ast.Call(ast.Name(name)) if name not in followed:
                followed.add(name)
                for value in self.values[name]:
                    yield from self.entries(value, followed)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        match target:
            case ast.Subscript(slice=ast.Constant(str(keyword))) if keyword in _LISTS:
                self.keywords[keyword].append(value)
            case ast.Subscript(ast.Name(name), ast.Constant() as key):
                self.values[name].append(ast.Dict([key], [value]))
            case ast.Name(name) | ast.Subscript(ast.Name(name)):
                self.values[name].append(value)

    def strings(self, node: ast.expr, followed: set[str]) -> Iterator[tuple[str, ast.expr]]:
        parts: list[ast.expr] = []
        match node:
            case ast.Name(name) | ast.Call(ast.Name(name)) if self.values.get(name):
                parts = [] if name in followed else self.values[name]
                followed.add(name)
            case _ if (text := self.text(node)) is not None:
                yield text, node
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(values=items):
                parts = items
            case ast.BinOp(left, ast.Add(), right) | ast.IfExp(_, left, right):
                parts = [left, right]
            case ast.Subscript(table, ast.Constant(wanted)):
                if (entry := ast.unparse(node)) not in followed:
                    followed.add(entry)
                    parts = [value for key, value in self.entries(table, set()) if key == wanted]
            case ast.Starred(value):
                parts = [value]
            case ast.Call(ast.Attribute(value, method)) if method in _KEEP_THEIR_TEXT:
                parts = [value]
            case ast.Call(ast.Name("dict" | "list" | "sorted" | "set"), arguments, keywords):
                parts = [*arguments, *(keyword.value for keyword in keywords)]
        for part in parts:
            yield from self.strings(part, followed)

    def text(self, node: ast.expr) -> str | None:
        """The string, if the node builds one, with `_UNKNOWN` for what is no literal."""
        match node:
            case ast.Constant(str(text)):
                return text
            case ast.JoinedStr(parts):
                return "".join(map(self._part, parts))
            case ast.BinOp(ast.Constant(str(text)), ast.Add(), right):
                return text + self._part(right)
            case ast.BinOp(ast.Constant(str(text)), ast.Mod(), right):
                return text.replace("%s", self._part(right))
            case ast.Call(ast.Attribute(ast.Constant(str(text)), "format"), [argument]):
                return text.replace("{}", self._part(argument))
        return None

    def _part(self, node: ast.expr) -> str:
        node = node.value if isinstance(node, ast.FormattedValue) else node
        if isinstance(node, ast.Name) and len(self.values[node.id]) == 1:
            node = self.values[node.id][0]
        return str(node.value) if isinstance(node, ast.Constant) else _UNKNOWN
