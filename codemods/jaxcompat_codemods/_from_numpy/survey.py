"""Finds the files that must be judged together: those that import each other."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from jaxcompat._project.python.tree import UnparsableError
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._files import formats, storage
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._from_numpy.codebase import Codebase, File, Treatment, imports, read
from jaxcompat_codemods._from_numpy.guards import obstacle
from jaxcompat_codemods._from_numpy.layout import Layout
from jaxcompat_codemods._model import Unit

_IMPORT_LINE = re.compile(r"^.*\bimport\b.*", re.MULTILINE)


def units(paths: Iterable[Path]) -> dict[Path, Unit]:
    """Files that cannot be read are left out. The run itself names those that were given."""
    found = {}
    for path in paths:
        if (kind := formats.kind_of(path)) in ("module", "notebook"):
            with suppress(FileError, RecursionError):
                document = formats.parse(formats.decode(storage.read(path), kind)[0], kind)
                cells = tuple(cell.python for cell in document.cells)
                formats.check_size(sum(map(len, cells)), formats.SOURCE_LIMIT)
                found[path] = Unit(cells, kind, path)
    return found


def alone(module: Module) -> Codebase:
    return Codebase([_file(module, True, False, False)], Layout([]))


def codebases(given: Mapping[Path, Unit]) -> Iterator[Codebase]:
    """Those that hold a given file and have arrays in them."""
    layout = Layout(given)
    modules, ties = _read_connected(given, layout)
    seen: set[Path] = set()
    for first in (path for path in given if path in modules and path not in seen):
        seen.add(first)
        group = [first]
        for path in group:
            group += sorted(new := ties[path] - seen)
            seen |= new
        files = [
            _file(modules[path], path in given, layout.is_test(path), layout.is_in_package(path))
            for path in sorted(group)
            if path in modules
        ]
        if any(imports(file.module, each) for file in files for each in ("numpy", "jax.numpy")):
            yield Codebase(files, layout)


def _file(module: Module, is_given: bool, is_test: bool, is_in_package: bool) -> File:
    treatment = Treatment.ADAPT if is_test else Treatment.PORT
    if not is_given or imports(module, "jax.numpy") or obstacle(module):
        treatment = Treatment.READ
    return File(module, treatment, is_given, is_test, is_in_package)


def _read_connected(
    given: Mapping[Path, Unit], layout: Layout
) -> tuple[dict[Path, Module], dict[Path, set[Path]]]:
    """The given files, what they import and what imports them; and the imports, both ways."""
    modules: dict[Path, Module] = {}
    ties: dict[Path, set[Path]] = defaultdict(set)
    nearby = units(layout.possible_importers({layout.top(path) for path in given}) - set(given))
    by_imported_word: dict[str, list[Path]] = defaultdict(list)
    for path, unit in nearby.items():
        lines = " ".join(_IMPORT_LINE.findall("\n".join(unit.cells)))
        for word in {*re.findall(r"\w+", lines), layout.top(path).name}:
            by_imported_word[word].append(path)

    pending, tried = list(given), set()
    while pending:
        if (path := pending.pop()) in tried:
            continue
        tried.add(path)
        unit_or_none = given.get(path) or nearby.get(path) or units([path]).get(path)
        with suppress(UnparsableError, RecursionError):
            if unit_or_none:
                modules[path] = read(unit_or_none)
                for each in modules[path].names.imports.values():
                    for other in layout.files_on_the_way(path, each.loads):
                        ties[path].add(other)
                        ties[other].add(path)
                pending += [*ties[path], *by_imported_word.pop(layout.top(path).name, ())]
    return modules, ties
