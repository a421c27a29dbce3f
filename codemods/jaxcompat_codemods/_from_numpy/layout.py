"""Which files an import leads to, and which files may import a given one."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from jaxcompat._catalog.paths import is_library
from jaxcompat._project.files import code_in, walk
from jaxcompat._project.root import package_of, project_of

_TEST_FOLDERS = ("tests", "test")
_USERS = (*_TEST_FOLDERS, "examples", "scripts", "notebooks")


class Layout:
    """A module goes by its path without a suffix, which also serves for a folder."""

    def __init__(self, given: Iterable[Path]) -> None:
        self._exists = cache(Path.exists)
        self._package_of = cache(package_of)
        self._roots = cache(self._find_roots)
        self._root_of = cache(self._find_root_of)
        # A script may reach any of these by changing `sys.path`.
        self._given_roots = list(dict.fromkeys(self.top(file).parent for file in given))

    def top(self, file: Path) -> Path:
        """The outermost package that holds the file, or else the file's own module."""
        package = self._package_of(file.parent / "__init__.py")
        return package if self.is_in_package(file) else file.with_suffix("")

    def is_in_package(self, file: Path) -> bool:
        return self._exists(file.parent / "__init__.py")

    def is_test(self, file: Path) -> bool:
        if file.stem.startswith("test_") or file.stem.endswith("_test") or file.stem == "conftest":
            return True
        return file.parent.name in _TEST_FOLDERS and any(file.parent.glob("test_*.py"))

    def file_of(self, module: Path) -> Path | None:
        files = (module / "__init__.py", Path(f"{module}.py"))
        return next(filter(self._exists, files), None)

    def is_module(self, module: Path) -> bool:
        return bool(self.file_of(module)) or self._exists(module)

    def start(self, importer: Path, dotted: str) -> tuple[Path, list[str]] | None:
        """The first module of an imported path and the parts after it, if it is in the project."""
        level = len(dotted) - len(dotted.lstrip("."))
        parts = list(filter(None, dotted.split(".")))
        if level:
            return (importer.parents[level - 1], parts) if level <= len(importer.parents) else None
        root = self._root_of(self.top(importer).parent, parts[0])
        return (root / parts[0], parts[1:]) if root else None

    def files_on_the_way(self, importer: Path, dotted: str) -> Iterator[Path]:
        if start := self.start(importer, dotted):
            first, rest = start
            modules = (first.joinpath(*rest[:size]) for size in range(len(rest) + 1))
            yield from filter(None, map(self.file_of, modules))

    def possible_importers(self, tops: Iterable[Path]) -> set[Path]:
        """The files in these packages, beside them, and in their projects' tests and examples."""
        deep = {top for top in tops if top.is_dir()}
        roots = {root for top in tops for root in self._roots(top.parent)}
        deep |= {root / name for root in roots for name in _USERS}
        listings = [each for root in roots for each in islice(walk(root), 1)]
        listings += [each for folder in deep for each in walk(folder)]
        return {file for each in listings for file in code_in(each)}

    def _find_roots(self, folder: Path) -> list[Path]:
        """Where absolute imports start for the scripts and packages in a folder."""
        project = project_of(folder)
        return [
            folder,
            *[folder.parent] * (folder.name in (*_USERS, "src")),
            project,
            project / "src",
        ]

    def _find_root_of(self, folder: Path, name: str) -> Path | None:
        if name in sys.stdlib_module_names or is_library(name):
            return None
        for root in (*self._roots(folder), *self._given_roots):
            if self.file_of(root / name) or any((root / name).glob("*.py")):
                return root
        return None
