"""What the other files of a project bind and import. They are read once in a process, never run."""

# ruff: noqa: PTH113, PTH118, PTH123, PTH202
from __future__ import annotations

import ast
import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from importlib.util import decode_source
from pathlib import Path

from jaxcompat._catalog.paths import joined, last_part
from jaxcompat._project.cache import note
from jaxcompat._project.files import names_in, walk
from jaxcompat._project.python.scopes import bound_name
from jaxcompat._project.python.tree import (
    FUNCTIONS,
    UnparsableError,
    is_none,
    module_of,
    parse,
    split_dotted,
)
from jaxcompat._project.searching import matcher

_LARGEST_FILE = 1_000_000
_WORD = re.compile(r"\w+|\*")
_IMPORT = re.compile(r"import[ \t]+(\([^)]*\)|(?:\\\n|[^\n])*)")
_ALIASING = re.compile(r" = [A-Za-z_][\w.]*[ \t]*[#\n]")
_LONG_STRING = re.compile(r'""".*?"""', re.DOTALL)
_DEFINITION = re.compile(r"^(?:def|class) (\w+).*\n(?:[ \t)#].*\n|\n)*", re.MULTILINE)
_FROM_IMPORT = re.compile(r"from[ \t]+([\w.]+)[ \t]+" + _IMPORT.pattern)
_IMPORTED = re.compile(r"([\w.]+)(?:\s+as\s+(\w+))?")
_PAIR = re.compile(r"\b(\w+)\.(?=(\w+))")


class Neighbour:
    """The top level of one module."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._matched: dict[str, bool] = {}

    def re_export(self, name: str) -> str | None:
        """The path that the module imports or aliases under this name."""
        return self._paths.get(name) if name in self._possible_re_exports else None

    def may_re_export(self, name: str) -> bool:
        return name in self._possible_re_exports or "*" in self._possible_re_exports

    @property
    def re_exports(self) -> set[str]:
        """The names that the module imports or aliases, with `*` if it has a star import."""
        if self.stars:
            return {"*"}
        return {name for name in self._possible_re_exports if self._paths.get(name)}

    def matches(self, pattern: str) -> bool:
        if pattern not in self._matched:
            self._matched[pattern] = matcher(pattern)(self._text)
        return self._matched[pattern]

    @cached_property
    def imported(self) -> list[str]:
        """The paths that it seems to import, at any level. Relative ones keep their dots."""
        taken = _FROM_IMPORT.findall(self._text)
        paths = [joined(m, name) for m, names in taken for name, _ in _IMPORTED.findall(names)]
        whole = _IMPORT.findall(_FROM_IMPORT.sub("", self._text))
        paths += (path for names in whole for path, _ in _IMPORTED.findall(names))
        return paths + [module for module, names in taken if "*" in names]

    @property
    def bound(self) -> Collection[str]:
        """The names that the module binds at its top level."""
        return self._paths.keys()

    @cached_property
    def stars(self) -> list[str]:
        """The modules that it imports `*` from, the last first."""
        if "*" not in self._possible_re_exports:
            return []
        imports = (each for each in self._statements if isinstance(each, ast.ImportFrom))
        return [module_of(each) for each in imports if each.names[0].name == "*"][::-1]

    @cached_property
    def _possible_re_exports(self) -> set[str]:
        """These names are found without parsing, so most modules never need to be parsed."""
        text = self._text
        places = (match.start() for match in _ALIASING.finditer(text))
        aliases = (text[text.rfind("\n", 0, place) + 1 : place].lstrip() for place in places)
        return {*_WORD.findall(" ".join(_IMPORT.findall(text))), *aliases}

    @cached_property
    def _statements(self) -> list[ast.stmt]:
        pending: list[ast.AST] = [*_top_level(self._text)[::-1]]
        found = []
        while pending:
            node = pending.pop()
            if isinstance(node, ast.If | ast.Try | ast.ExceptHandler | ast.With):
                pending += reversed(list(ast.iter_child_nodes(node)))
            elif isinstance(node, ast.stmt):
                found.append(node)
        return found

    @cached_property
    def _paths(self) -> dict[str, str | None]:
        """The path of each name, or None for a name that is defined here or in several ways."""
        paths: dict[str, str | None] = {}
        for statement in self._statements:
            for name, path in _bindings(statement, paths):
                paths[name] = path if paths.get(name, path) == path else None
        return paths


def _top_level(text: str) -> list[ast.stmt]:
    """Parsing is slow and most of a module is bodies, so it is first tried without them."""
    outline = _DEFINITION.sub(r"def \1(): pass\n", _LONG_STRING.sub("''", text))
    for attempt in (outline, text):
        with suppress(UnparsableError):
            return parse(attempt).body
    return []


def _bindings(
    statement: ast.stmt, known: dict[str, str | None]
) -> Iterator[tuple[str, str | None]]:
    if isinstance(statement, ast.Import):
        for alias in statement.names:
            yield bound_name(alias), alias.name if alias.asname else bound_name(alias)
    elif isinstance(statement, ast.ImportFrom):
        for alias in statement.names:
            yield bound_name(alias), joined(module_of(statement), alias.name)
    elif isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
        yield statement.name, None
    elif isinstance(statement, ast.Assign | ast.AnnAssign) and not is_none(statement.value):
        root, attributes = split_dotted(statement.value)
        start = root and known.get(root.id)
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        for target in targets:
            if isinstance(target, ast.Name):
                yield target.id, ".".join([start, *attributes]) if start else None


def _text_of(file: str) -> str:
    """A file that cannot be read counts as empty here, and is reported when it is checked."""
    note(file)
    try:
        if not os.path.isfile(file) or os.path.getsize(file) > _LARGEST_FILE:
            return ""
        with open(file, "rb") as stream:
            return decode_source(stream.read())
    except (OSError, SyntaxError, ValueError):
        return ""


@lru_cache(maxsize=1024)
def listing(folder: str) -> frozenset[str]:
    note(folder)
    return frozenset(names_in(Path(folder)))


def has(folder: str, name: str) -> bool:
    """Looks for one name without listing the folder, whose other entries may come and go."""
    note(path := os.path.join(folder, name))
    return os.path.lexists(path)


@lru_cache(maxsize=512)
def neighbour(file: str) -> Neighbour:
    return Neighbour(_text_of(file))


class Importers:
    """The files in `root`, and anywhere below `folders`."""

    def __init__(self, root: str, folders: tuple[str, ...]) -> None:
        found = [(root, list(listing(root)))]
        for top in folders:
            note(top)
            for each in walk(Path(top)):
                found.append((str(each.folder), each.files))
                for name in each.folders:
                    note(os.path.join(each.folder, name))
        files = (os.path.join(each, n) for each, names in found for n in names if n.endswith(".py"))
        self._texts = [_text_of(file) for file in files]
        self._taken: dict[int, set[str]] = {}
        self._held: dict[str, bool] = {}

    def hold(self, pattern: str) -> bool:
        """Whether the text of any of them matches."""
        if pattern not in self._held:
            self._held[pattern] = any(map(matcher(pattern), self._texts))
        return self._held[pattern]

    def take(self, module: str, name: str) -> bool:
        """Whether any of them imports or spells `module.name`; `*` stands for any name.

        Only the last part of a module's name is compared, so this errs towards yes.
        """
        for number, text in enumerate(self._texts):
            if module in text and (name == "*" or name in text):
                if number not in self._taken:
                    self._taken[number] = set(_taken_by(text))
                if f"{module}.{name}" in self._taken[number]:
                    return True
        return False


importers = lru_cache(maxsize=2)(Importers)


def _taken_by(text: str) -> Iterator[str]:
    for module, names in _FROM_IMPORT.findall(text):
        words = _WORD.findall(text if "*" in names else names)
        yield from (f"{last_part(module)}.{word}" for word in {"*", *words})
    modules = {}
    for names in _IMPORT.findall(text):
        for path, alias in _IMPORTED.findall(names):
            modules[alias or last_part(path)] = last_part(path)
    yield from (f"{module}.*" for module in modules.values())
    for holder, attribute in set(_PAIR.findall(text)):
        yield f"{modules.get(holder, holder)}.{attribute}"
