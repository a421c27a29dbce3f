"""The syntax tree of a unit, indexed in one walk."""

from __future__ import annotations

import ast
import typing
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, TypeVar

from jaxcompat._project.declared.python_source import parse_python
from jaxcompat._project.python.source import Source

Node = TypeVar("Node", bound=ast.AST)

NOT_A_LITERAL = object()
TOO_DEEP = "the code is nested too deeply"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)

_MAX_DEPTH = 3000  # About where newer Pythons stop. Work on a node grows with its depth.
_LEAVES = {
    *("ctx", "op", "ops", "conversion", "is_async", "simple", "level", "type_comment"),
    *("arg", "asname", "module", "name", "rest"),
}
_ANNOTATED = (ast.arg, ast.AnnAssign)
_PARTS_OF_A_TYPE = (ast.Subscript, ast.Tuple, ast.List, ast.BinOp)
_HOLDS_TYPES = {*_ANNOTATED, *_PARTS_OF_A_TYPE, *FUNCTIONS}
_GENERICS = {name for name in typing.__all__ if name[0].isupper()} - {"Annotated", "Literal"}


class UnparsableError(Exception):
    """A cell is not Python that this interpreter can read."""

    def __init__(self, reason: str, cell: int = 0, line: int = 1, column: int = 1) -> None:
        super().__init__(reason, cell, line, column)
        self.reason, self.cell, self.line, self.column = reason, cell, line, column


def parse(code: str, cell: int = 0, lines_above: int = 0) -> ast.Module:
    """The nodes' line numbers count the lines above, and an error's do not."""
    try:
        return parse_python("\n" * lines_above + code)
    except SyntaxError as error:
        if lines_above:
            parse(code, cell)
        raise UnparsableError(error.msg, cell, error.lineno or 1, error.offset or 1) from None
    except ValueError as error:
        raise UnparsableError(str(error), cell) from None
    except (RecursionError, MemoryError):
        raise UnparsableError(TOO_DEEP, cell) from None


def parse_expression(code: str) -> ast.expr | None:
    try:
        body = parse(code).body
    except UnparsableError:
        return None
    return body[0].value if len(body) == 1 and isinstance(body[0], ast.Expr) else None


def last_name(node: ast.AST) -> str:
    """`c` for `a.b.c` and for `c`; empty for other expressions."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def string(node: ast.AST | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def literal(node: ast.AST | None) -> Any:
    """The value of a literal, or NOT_A_LITERAL."""
    try:
        return ast.literal_eval(node)  # type: ignore[arg-type]
    except (ValueError, TypeError, RecursionError):
        return NOT_A_LITERAL


def module_of(statement: ast.ImportFrom) -> str:
    return "." * statement.level + (statement.module or "")


def split_dotted(node: ast.AST | None) -> tuple[ast.Name | None, list[str]]:
    """The name that starts `a.b.c`, and the attributes after it."""
    attributes = []
    while isinstance(node, ast.Attribute):
        attributes.append(node.attr)
        node = node.value
    return (node, attributes[::-1]) if isinstance(node, ast.Name) else (None, [])


def is_none(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def items_of(node: ast.AST | None) -> list[ast.expr]:
    """The items of a list or tuple that is written out. Any other node has none."""
    return node.elts if isinstance(node, ast.List | ast.Tuple) else []


def start_of(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end_of(node: Any) -> tuple[int, int]:
    return node.end_lineno, node.end_col_offset


class _ChildFields(dict[type, tuple[str, ...]]):
    def __missing__(self, kind: Any) -> tuple[str, ...]:
        # Lists can also hold None and strings, which have no fields.
        fields = getattr(kind, "_fields", ())
        is_alias = kind.__name__ == "TypeAlias"
        self[kind] = tuple(name for name in fields if name not in _LEAVES or is_alias)
        return self[kind]


_CHILD_FIELDS = _ChildFields()


class Tree:
    """Annotations written as strings are part of the tree, as children of their string."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.root = ast.Module(body=[], type_ignores=[])
        for number, cell in enumerate(source.cells):
            above = source.line_number(source.cell_starts[number]) - 1 if number else 0
            self.root.body += parse(cell, number, above).body
        self.parents: dict[ast.AST, ast.AST] = {}
        self.names: dict[str, list[ast.Name]] = defaultdict(list)
        self.attributes: dict[str, list[ast.Attribute]] = defaultdict(list)
        self.strings: list[ast.Constant] = []
        self._by_type: dict[type, list[Any]] = defaultdict(list)
        self._index(self.root)
        self._index_quoted_annotations()

    def _index(self, top: ast.AST) -> None:
        # The one loop that sees every node: nothing recurses, and the commonest types come first.
        parents, names, attributes = self.parents, self.names, self.attributes
        by_type, child_fields = self._by_type, _CHILD_FIELDS
        name_type, attribute_type, constant_type = ast.Name, ast.Attribute, ast.Constant
        queue: list[Any] = [top]
        for node in queue:
            kind = type(node)
            if kind is name_type:
                names[node.id].append(node)
            elif kind is attribute_type:
                attributes[node.attr].append(node)
                parents[child := node.value] = node
                queue.append(child)
            elif kind is constant_type:
                if type(node.value) is str:
                    self.strings.append(node)
            else:
                by_type[kind].append(node)
                for field in child_fields[kind]:
                    value = getattr(node, field)
                    if type(value) is list:
                        for child in value:
                            parents[child] = node
                            queue.append(child)
                    elif value is not None:
                        parents[value] = node
                        queue.append(value)
        deepest = next(node for node in reversed(queue) if isinstance(node, ast.AST))
        if sum(1 for _ in self.ancestors(deepest)) > _MAX_DEPTH:
            raise UnparsableError(TOO_DEEP)

    def _index_quoted_annotations(self) -> None:
        for node in list(self.strings):
            if type(self.parents[node]) not in _HOLDS_TYPES or not self.is_annotation(node):
                continue
            text, written = str(node.value), self._source.of(node)
            quote_size = (len(written) - len(text)) // 2
            is_plain = quote_size in (1, 3) and written[quote_size:-quote_size] == text
            if is_plain and (expression := parse_expression(text)):
                _shift(expression, node.lineno, node.col_offset + quote_size)
                self.parents[expression] = node
                self._index(expression)

    def all(self, *kinds: type[Node]) -> list[Node]:
        """The nodes of these types. Names, attributes and strings have indexes of their own."""
        found: list[Node] = []
        for kind in kinds:
            found += self._by_type.get(kind, ())
        return found

    @cached_property
    def words(self) -> str:
        """Every name and attribute once, as a text that is quick to search."""
        return " ".join([*self.names, *self.attributes])

    def ancestors(self, node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Each enclosing node, innermost first, with its child on the way to `node`."""
        while (parent := self.parents.get(node)) is not None:
            yield parent, node
            node = parent

    def statement(self, node: ast.AST) -> ast.stmt:
        while not isinstance(node, ast.stmt):
            node = self.parents[node]
        return node

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements that run in sequence with this one."""
        parent = self.parents[statement]
        blocks = (getattr(parent, field, None) for field in ("finalbody", "orelse", "body"))
        return next(b for b in blocks if b and start_of(b[0]) <= start_of(statement))

    def dominates(self, statement: ast.stmt, node: ast.AST) -> bool:
        """Whether `statement` has run whenever control reaches `node`."""
        return end_of(statement) <= start_of(node) <= end_of(self.block(statement)[-1])

    def is_annotation(self, node: ast.AST) -> bool:
        """Whether the node stands for a type in an annotation or in one of `typing`'s generics."""
        child, parent = node, self.parents.get(node)
        while isinstance(parent, _PARTS_OF_A_TYPE):
            if isinstance(parent, ast.Subscript) and child is parent.slice:
                generic = last_name(parent.value)
                if generic in _GENERICS:
                    return True
                if not _holds_type(generic, child, node):
                    return False
            child, parent = parent, self.parents[parent]
        if isinstance(parent, _ANNOTATED):
            return child is parent.annotation
        if isinstance(parent, FUNCTIONS):
            return child is parent.returns
        return isinstance(parent, ast.Constant)

    def enclosing_strings(self, node: ast.AST) -> list[ast.expr]:
        """The f-strings and quoted annotations that the node is written in."""
        found: list[ast.expr] = []
        for parent, _ in self.ancestors(node):
            if isinstance(parent, ast.stmt):
                break
            if isinstance(parent, ast.JoinedStr | ast.Constant):
                found.append(parent)
        return found


def _holds_type(generic: str, arguments: ast.expr, node: ast.AST) -> bool:
    if generic == "Annotated" and isinstance(arguments, ast.Tuple):
        return start_of(node) < end_of(arguments.elts[0])
    return generic != "Literal"


def _shift(expression: ast.expr, line: int, column: int) -> None:
    node: Any
    for node in ast.walk(expression):
        if hasattr(node, "lineno"):
            node.col_offset += column if node.lineno == 1 else 0
            node.end_col_offset += column if node.end_lineno == 1 else 0
    ast.increment_lineno(expression, line - 1)
