"""Names the line at which two sides part, and the known change or moved library behind it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from jaxcompat._catalog import describe, index, libraries, messages
from jaxcompat._catalog.model import Entry, FlagDefault, Member
from jaxcompat._catalog.paths import package
from jaxcompat._catalog.releases import release
from jaxcompat._project.python.code import Code, code_of
from jaxcompat._project.python.tree import UnparsableError
from jaxcompat._revive import known
from jaxcompat._verify.model import Place, Side
from jaxcompat._verify.notebook import SavedNotebook

_FRAME = re.compile(
    r'^ *File "(.+)", line (\d+)|^([^\s:]+\.py):(\d+): \w+|^ *Cell In ?\[(\d+)\], line (\d+)',
    re.MULTILINE,
)
_ERROR = re.compile(r"^(?:E +)?([\w.]*(?:Error|Exception)\b.*)$", re.MULTILINE)
_MOST_CHANGES = 3
_RARE_CONDITIONS = re.compile(r"b?float16|complex|jaxpr|grad")
_OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv",
    ast.Mod: "mod", ast.Pow: "pow", ast.MatMult: "matmul",
}  # fmt: skip


class Cause(NamedTuple):
    file: str
    line: int
    code: str
    old: str
    new: str
    entries: list[Entry]
    libraries: list[str]
    """Sentences about the libraries that differ between the sides, and are called there."""

    @property
    def explanations(self) -> list[str]:
        return [*map(describe.what_changed, self.entries), *self.libraries]


class Explainer:
    def __init__(self, old: Side, new: Side, notebook: SavedNotebook | None) -> None:
        self._old, self._new, self._notebook = old, new, notebook

    def at(self, place: Place, old: str, new: str) -> Cause:
        file, text, node, code = self._read(place)
        path = code.names.resolve(node.func) if code and isinstance(node, ast.Call) else None
        evidence = f"{text} {old} {new}"
        # An operator says little, since any type may have it.
        of_operator = self._changes_to_operation(node, path)
        entries = [*self._changes_to(path or ""), *(e for e in of_operator if _fits(e, evidence))]
        entries += (
            messages.changes_behind(new.removeprefix("raises ")) if new.startswith("raises") else []
        )
        packages = [place.callee or "", package(path) if path else ""]
        found = _likeliest(list(dict.fromkeys(entries)), evidence)
        return Cause(file, place.line, text, old, new, found, self._moved(packages, path))

    def of_traceback(self, text: str) -> Cause | None:
        """For an error that only today's side has."""
        errors, place = _ERROR.findall(text), None
        packages: list[str] = []
        for found in _FRAME.finditer(text):
            name, line = filter(None, found.groups())
            if found[5]:
                place, packages = Place(f"cell {name}", int(line)), []
            elif inner := re.search(r"site-packages/(\w+)", name):
                packages.append(inner[1])
            elif (file := self._new.code / name).is_relative_to(self._new.code) and file.is_file():
                place, packages = Place(file.relative_to(self._new.code).as_posix(), int(line)), []
        if place is None:
            return None
        error = errors[-1] if errors else "an error"
        packages += re.findall(r"(?:module|from) '(\w+)", error)
        cause = self.at(place, "returns", f"raises {error}")
        return cause._replace(libraries=self._moved(packages, None))

    def _read(self, place: Place) -> tuple[str, str, ast.AST | None, Code | None]:
        """The file's name for the user, the code there, its node, and the file's names."""
        cell = self._notebook and self._notebook.cells.get(place.file)
        path = self._notebook.path if self._notebook and cell else self._new.code / place.file
        name = f"{path.name}, cell {cell.number}" if cell else place.file
        with suppress(OSError, UnparsableError, IndexError):
            code = code_of(path.read_bytes(), path.name)
            own = cell.python() if cell else code.source.text
            above = code.source.text[: max(0, code.source.text.find(own))].count("\n")
            nodes = code.tree.all(ast.Call, ast.BinOp, ast.Subscript, ast.Compare)
            node = next((each for each in nodes if _span(each, above) == place.span), None)
            text = code.source.of(node) if node else own.splitlines()[place.line - 1]
            return name, " ".join(text.split())[:200], node, code
        return name, "", None, None

    def _has_changed(self, entry: Entry) -> bool:
        if entry.package != "jax":
            return entry.changes_results and entry.is_old_for(release(self._old.jax))
        ends = release(self._old.jax), release(self._new.jax)
        return entry.changes_results and entry.is_old_on(ends[0]) and entry.is_changed_on(ends[1])

    def _changes_to(self, path: str) -> Iterator[Entry]:
        yield from filter(self._has_changed, index.at(path) if "." in path else ())
        for each in index.in_namespace(index.PROCESS_WIDE):
            governed = each.governs if isinstance(each, FlagDefault) else ()
            if any(f"{path}.".startswith(f"{name}.") for name in governed) and self._has_changed(
                each
            ):
                yield each

    def _changes_to_operation(self, node: ast.AST | None, path: str | None) -> Iterator[Entry]:
        name = None
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not path:
            name = node.func.attr
        elif isinstance(node, ast.BinOp):
            name = f"__{_OPERATORS.get(type(node.op))}__"
        elif isinstance(node, ast.Subscript):
            name = "__getitem__"
        members = (e for e in index.in_namespace(index.PROCESS_WIDE) if isinstance(e, Member))
        return (each for each in members if each.name == name and self._has_changed(each))

    def _moved(self, packages: list[str], path: str | None) -> list[str]:
        sentences = []
        for name in dict.fromkeys(known.distribution_of(each) or each for each in packages):
            old, new = self._old.libraries.get(name), self._new.libraries.get(name)
            if old and new and old != new and name not in ("jax", "jaxlib"):
                sentences.append(f"The original has {name} {old}, and today's side has {new}.")
                for change in libraries.at(path or ""):
                    if change.is_old_on(release(old)) and change.is_changed_on(release(new)):
                        sentences.append(change.what_changed)
        return sentences


def _likeliest(entries: list[Entry], evidence: str) -> list[Entry]:
    """A change that needs a rare condition is named only if nothing else explains the values."""
    visible = [each for each in entries if not each.is_of_rounding]
    founded = [each for each in visible if _fits(each, evidence)] or visible
    return sorted(founded, key=lambda each: not isinstance(each, FlagDefault))[:_MOST_CHANGES]


def _fits(entry: Entry, evidence: str) -> bool:
    conditions = _RARE_CONDITIONS.findall(describe.what_changed(entry))
    return not conditions or any(each in evidence for each in conditions)


def _span(node: ast.expr, lines_above: int) -> tuple[int, ...]:
    end = (node.end_lineno or 0) - lines_above
    return node.lineno - lines_above, node.col_offset, end, node.end_col_offset or 0
