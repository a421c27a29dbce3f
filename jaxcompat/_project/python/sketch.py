"""What the text of a module shows without being parsed, at a small part of the cost.

A sketch may show too much, such as an import in a docstring, but never too little.
"""

from __future__ import annotations

import ast
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from jaxcompat._project.python.names import Import
from jaxcompat._project.python.tree import UnparsableError, parse

_LONGEST_LINE = 1000
# Each pattern starts with plain text, which `re` finds many times faster than it does `\b`.
_IMPORT = re.compile(r"import\b(?<!\wimport)(?: *\((?:#.*\n|[^()#])*\)|(?:\\\n|[^\n#;\"'])*)")
_BEFORE_IMPORT = re.compile(r"(?:.*[;:])?\s*(?P<prompt>>>>|\.\.\.)?\s*(?P<source>from\b.*)?")
_ATTRIBUTE = re.compile(r"\.[\s\\]*(?:#.*\n\s*)*(\w+)")


class Mention(NamedTuple):
    """An imported name with the attributes that follow it, as a dotted path."""

    path: str
    is_open: bool
    """The value is not called or indexed here, so other code may take more attributes from it."""
    is_starred: bool = False
    """All the names in the module are imported, so that they need no dot."""


class Sketch:
    def __init__(self, text: str) -> None:
        # Python reads a name in its normal form, and takes any of three line ends.
        text = unicodedata.normalize("NFKC", text)
        self.text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self.imports: list[Import] = []
        self.imports_of_examples: list[Import] = []
        """Those that follow a doctest's prompt."""
        self.is_complete = True
        """False if something looks like an import statement and could not be read."""
        self._others: list[str] = []
        self._read_imports()

    def _read_imports(self) -> None:
        text, done = self.text, 0
        for found in _IMPORT.finditer(text):
            line = text.rfind("\n", 0, found.start()) + 1
            if text.endswith("\\\n", 0, line) or found.start() - line > _LONGEST_LINE:
                self.is_complete = False
                continue
            if not (before := _BEFORE_IMPORT.fullmatch(text, line, found.start())):
                continue
            imports = _imports_in((before["source"] or "") + found[0])
            self.is_complete &= bool(imports)
            (self.imports_of_examples if before["prompt"] else self.imports).extend(imports)
            self._others.append(text[done : found.start() - len(before["source"] or "")])
            done = found.end()
        self._others.append(text[done:])

    @cached_property
    def _without_imports(self) -> str:
        return "\n".join(self._others)

    @cached_property
    def attributes(self) -> set[str]:
        """Every word that follows a dot."""
        return set(_ATTRIBUTE.findall(self._without_imports))

    def mentions(self, imported: Import) -> Iterator[Mention]:
        """The import itself, and each different use of the name that it binds."""
        is_starred = imported.name == "*"
        yield Mention(imported.loads, is_open=is_starred, is_starred=is_starred)
        if not is_starred:
            for attributes, closing in set(_uses_of(imported.name).findall(self._without_imports)):
                yield Mention(imported.path + attributes, is_open=not closing)


@lru_cache(maxsize=4096)  # A project's files repeat the same few statements.
def _imports_in(statement: str) -> tuple[Import, ...]:
    try:
        (node,) = parse(statement).body
    except UnparsableError:
        return ()
    assert isinstance(node, ast.Import | ast.ImportFrom)
    return tuple(Import(node, alias) for alias in node.names)


@lru_cache(maxsize=1024)
def _uses_of(name: str) -> re.Pattern[str]:
    return re.compile(rf"{name}\b(?<!\w{name})((?:\.\w+)*)([(\[]?)")
