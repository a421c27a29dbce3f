"""Which modules a project imports from outside itself, and which of them a command reaches."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from jaxcompat._revive.known import BY_IMPORT
from jaxcompat._revive.reading import When, read

_SIDE = re.compile(r"(^|[/_])(tests?|conftest|examples?|benchmarks?|setup)([/_.]|$)")
_LOADS_BY_NAME = re.compile(
    r"importlib\.(import_module|util)|(runpy|pkgutil|pydoc|subprocess|gin)\b|os\.system"
    r"|ml_collections\.config_flags|hydra\.utils\.(instantiate|call|get_(class|\w*method|object))"
)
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
    when: When
    is_reached: bool = False
    """It runs whenever one of the project's scripts does."""
    may_be_reached: bool = True
    """It can run under the command that was named, or none was."""
    is_aside: bool = False
    """A command was named, and this is in a function or a branch of some other file."""


def is_a_test(file: Path) -> bool:
    return bool(re.fullmatch(r"test_.*\.py|.*_test\.py", file.name))


def _is_side(path: str) -> bool:
    """Whether it holds tests, examples or the like."""
    return bool(_SIDE.search(path))


def packages_in(root: Path, files: Iterable[Path]) -> list[Path]:
    """The project's top-level packages, less those of tests and examples."""
    folders = sorted(file.parent for file in files if file.name == "__init__.py")
    return [f for f in folders if f.parent in (root, root / "src") and not _is_side(f.name)]


class Imports(NamedTuple):
    outside: list[Import]
    own_names: set[str]
    """The names under which the project imports its top folder as a package."""
    source_roots: list[Path]
    """The other folders from which a script imports, as its author's editor let it."""
    reached: set[Path]
    needs_numpy_1_at: str | None
    """A place that the command may reach."""
    read_on_import: set[str]
    """The attributes without which the scripts cannot start."""


def imports_of(root: Path, files: list[Path], scripts: list[Path], is_open: bool) -> Imports:
    """`scripts` will be run. If `is_open`, so may any other, above all the topmost ones."""
    readings = {file: read(file) for file in files if file != root / "setup.py"}
    imports = {
        file: [Import(module, file, when) for module, when in reading.uses]
        for file, reading in readings.items()
    }
    every = [each for found in imports.values() for each in found]
    layout = _Layout(root, files, [each for each in every if each.when != "attribute"])
    above_tests = {folder for each in scripts if is_a_test(each) for folder in each.parents}
    conftests = [each / "conftest.py" for each in above_tests]

    def reached_by(*kinds: When) -> set[Path]:
        waiting, reached = [*scripts, *conftests, *(layout.scripts() if is_open else ())], set()
        while waiting:
            if (file := waiting.pop()) not in reached:
                reached.add(file)
                waiting += [folder / "__init__.py" for folder in file.parents[:1]]
                for each in imports.get(file, ()):
                    waiting += layout.files_of(each) if each.when in kinds else ()
        return reached

    sure, possible = reached_by("eager"), reached_by("eager", "lazy", "guarded")
    is_any = is_open or any(e.file in possible and _LOADS_BY_NAME.match(e.module) for e in every)
    outside = [
        each._replace(
            is_reached=each.when in ("eager", "attribute") and each.file in sure,
            is_aside=not is_open and each.when == "lazy" and each.file not in scripts,
            may_be_reached=each.file in possible or is_any,
        )
        for each in every
        if each.module.partition(".")[0] not in _NOT_OUTSIDE and not layout.files_of(each)
    ]
    places = (
        file.relative_to(root).as_posix() + f":{line}" * (file.suffix == ".py")
        for file in files
        if file in possible and file in readings and (line := readings[file].needs_numpy_1_at)
    )
    names = {e.module.partition(".")[0] for e in every if e.file in sure and e.when == "eager"}
    roots = {layout.source_root(script, name) for script in scripts for name in names}
    source_roots = sorted(filter(None, roots), reverse=True)
    on_import = {path for file in sure & readings.keys() for path in readings[file].read_on_import}
    return Imports(outside, layout.own_names, source_roots, sure, next(places, None), on_import)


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

    def source_root(self, script: Path, name: str) -> Path | None:
        """The nearest folder above a script that has a module the path lacks, or the only one."""
        homes = self._homes.get(name, set())
        is_found = homes & {script.parent, self._root, self._root / "src"}
        if is_found or name in _NOT_OUTSIDE or name in BY_IMPORT:
            return None
        others = [folder for folder in homes if not self._is_package(folder)]
        above = (folder for folder in script.parents if folder in homes)
        return next(above, others[0] if len(others) == 1 else None)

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
