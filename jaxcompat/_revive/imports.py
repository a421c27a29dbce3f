"""Which modules a project imports from outside itself. The code is parsed, never run."""

from __future__ import annotations

import ast
import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from jaxcompat._project.declared.python_source import parse_python
from jaxcompat._revive.known import BY_IMPORT

_NOT_SOURCE = re.compile(r"\..*|__pycache__|node_modules|site-packages|build|dist|docs?")
_SIDE = re.compile(r"(^|[/_])(tests?|conftest|examples?|benchmarks?|setup)([/_.]|$)")
_IMPORT_LINE = re.compile(r"^[ \t]*(from [\w.]+ import [\w, ]*\w|import [\w., ]*\w)", re.MULTILINE)
_ONCE_STANDARD = """
    aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 parser pipes
    smtpd sndhdr telnetlib uu __builtin__ cPickle cStringIO StringIO urllib2 jaxcompat __main__
"""
STANDARD = sys.stdlib_module_names | set(_ONCE_STANDARD.split())
_NOT_OUTSIDE = STANDARD | {""}


class Import(NamedTuple):
    module: str
    """With the name that a `from` import takes, which may be no module."""
    file: Path
    is_eager: bool
    """It runs whenever its file is imported."""
    is_reached: bool = False
    """It runs whenever one of the project's scripts does."""


def _is_side(path: str) -> bool:
    """Whether it holds tests, examples or the like."""
    return bool(_SIDE.search(path))


def packages_in(root: Path, files: Iterable[Path]) -> list[Path]:
    """The project's top-level packages, less those of tests and examples."""
    folders = sorted(file.parent for file in files if file.name == "__init__.py")
    return [f for f in folders if f.parent in (root, root / "src") and not _is_side(f.name)]


def source_files(root: Path) -> list[Path]:
    found = []
    for folder, folders, names in os.walk(root):
        is_environment = "pyvenv.cfg" in names or "conda-meta" in folders
        folders[:] = [] if is_environment else [f for f in folders if not _NOT_SOURCE.fullmatch(f)]
        if not is_environment:
            found += [Path(folder, name) for name in names if name.endswith((".py", ".ipynb"))]
    return sorted(path for path in found if path.is_file())


class Imports(NamedTuple):
    outside: list[Import]
    own_names: set[str]
    """The names under which the project imports its top folder as a package."""


def imports_of(root: Path, files: list[Path], scripts: Iterable[Path]) -> Imports:
    """`scripts` are what will be run. With none, the topmost files and packages may be."""
    imports = {file: list(_imports_in(file)) for file in files if file != root / "setup.py"}
    layout = _Layout(root, files, [each for found in imports.values() for each in found])
    waiting = list(scripts) or layout.scripts()
    reached: set[Path] = set()
    while waiting:
        if (file := waiting.pop()) not in reached:
            reached.add(file)
            for each in imports.get(file, ()):
                waiting += layout.files_of(each) if each.is_eager else ()
    outside = [
        each._replace(is_reached=each.is_eager and file in reached)
        for file, found in imports.items()
        for each in found
        if each.module.partition(".")[0] not in _NOT_OUTSIDE and not layout.files_of(each)
    ]
    return Imports(outside, layout.own_names)


class _Layout:
    def __init__(self, root: Path, files: list[Path], imports: list[Import]) -> None:
        self._root, self._files = root, set(files)
        self._homes: dict[str, set[Path]] = defaultdict(set)
        for file in files:
            if file.suffix == ".py":
                for path in (file.with_suffix(""), *file.parents):
                    if path != root and path.is_relative_to(root):
                        self._homes[path.name].add(path.parent)
        self.own_names = self._names_of_the_root(imports)

    def _names_of_the_root(self, imports: list[Import]) -> set[str]:
        """Many repositories are run from the folder above, as `python -m name.train`."""
        members: dict[str, set[str]] = defaultdict(set)
        for package, member, *_ in (e.module.split(".") for e in imports if "." in e.module):
            if package not in _NOT_OUTSIDE and package not in BY_IMPORT:
                members[package].add(member)
        names = set()
        for package, used in members.items():
            ours = [name for name in used if self._root in self._homes.get(name, ())]
            # A download or a second clone has another name than the repository.
            is_renamed = len(ours) == len(used) > 1
            is_named = ours and package == self._root.name.replace("-", "_")
            if (is_named or is_renamed) and not self._homes.get(package):
                names.add(package)
        return names

    def scripts(self) -> list[Path]:
        found = [
            file
            for file in self._files
            if not _is_side(file.relative_to(self._root).as_posix())
            and file.name != "__init__.py"
            and (file.parent == self._root or not self._is_package(file.parent))
        ]
        depth = min((len(file.parts) for file in found), default=0)
        topmost = [file for file in found if len(file.parts) == depth]
        return topmost + [each / "__init__.py" for each in packages_in(self._root, self._files)]

    def _is_package(self, folder: Path) -> bool:
        return folder / "__init__.py" in self._files

    def files_of(self, found: Import) -> list[Path]:
        """The project's files and folders that an import runs. Empty if it is not the project's."""
        parts = found.module.lstrip(".").split(".")
        if level := len(found.module) - len(found.module.lstrip(".")):
            homes = set(found.file.parents[level - 1 : level])
        elif parts[0] in self.own_names:
            homes, parts = {self._root}, parts[1:] or ["__init__"]
        elif parts[0] in BY_IMPORT:
            # `backends/torch.py`, or a folder of examples named `flax`, does not hide the library.
            near = {self._root, self._root / "src"}
            near |= {folder for folder in found.file.parents if not self._is_package(folder)}
            homes = {
                home
                for home in self._homes[parts[0]] & near
                if self._is_package(home / parts[0])
                or found.file != home / f"{parts[0]}.py" in self._files
            }
        else:
            homes = self._homes[parts[0]]
        paths = [home.joinpath(*parts[: n + 1]) for home in homes for n in range(len(parts))]
        return [file for path in paths for file in (path / "__init__.py", Path(f"{path}.py"))]


def _imports_in(file: Path) -> Iterator[Import]:
    for code in _pieces_of_code(file):
        tree = _parsed(code)
        if tree is None:
            # Magics, or Python 2: the import lines can still be read.
            text = code if isinstance(code, str) else code.decode(errors="replace")
            lines = map(_parsed, _IMPORT_LINE.findall(text))
            tree = ast.Module([line.body[0] for line in lines if line], [])
        yield from _unguarded(tree, file)


def _pieces_of_code(file: Path) -> list[str] | list[bytes]:
    try:
        if file.suffix == ".py":
            return [file.read_bytes()]
        cells = json.loads(file.read_bytes())["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (OSError, ValueError, LookupError, TypeError):
        return []


def _parsed(code: str | bytes) -> ast.Module | None:
    try:
        return parse_python(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _unguarded(tree: ast.AST, file: Path) -> Iterator[Import]:
    """Leaves out the imports whose failure the code survives, and those for type checkers."""
    waiting = [(tree, True)]
    while waiting:
        node, is_eager = waiting.pop()
        match node:
            case ast.Import(names):
                yield from (Import(alias.name, file, is_eager) for alias in names)
            case ast.ImportFrom(module, names, level):
                prefix = "." * level + (f"{module}." if module else "")
                for alias in names:
                    yield Import((prefix + alias.name).removesuffix(".*"), file, is_eager)
            case ast.Try(body, [_, *_] as handlers):
                insists = all(isinstance(each.body[-1], ast.Raise) for each in handlers)
                waiting += [(child, is_eager) for child in body if insists]
            case ast.If(ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
                pass
            case ast.stmt() | ast.Module():
                is_eager = is_eager and isinstance(node, ast.Module | ast.With | ast.ClassDef)
                waiting += [(child, is_eager) for child in ast.iter_child_nodes(node)]
