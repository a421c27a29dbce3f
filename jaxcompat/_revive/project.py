"""Installs the project itself, so that its files are used where they are and none is written."""

from __future__ import annotations

import importlib.metadata
import os
import shutil
from pathlib import Path

from jaxcompat._revive.environment import Environment
from jaxcompat._revive.installer import Uv, UvError

_LARGEST_SOURCE = 5_000_000
_ROOT_AS_PACKAGE = """\
__path__ = __spec__.submodule_search_locations = [{!a}]
__package__, __file__ = __name__, __path__[0] + "/__init__.py"
if __import__("os").path.isfile(__file__):
    exec(compile(__import__("pathlib").Path(__file__).read_bytes(), __file__, "exec"))
"""


def install_project(root: Path, names: set[str], environment: Environment, uv: Uv) -> list[str]:
    """`names` are those that stand for the whole of `root`. Gives notes for the user."""
    folders = [root / "src", root] if (root / "src").is_dir() else [root]
    notes = []
    if _is_packaged(root):
        try:
            built = _build(root, environment, uv)
        except UvError as error:
            notes.append(f"the project does not build, so it is only put on the path:\n{error}")
        else:
            if home := _home_of(built, [*folders, *root.glob("[!.]*/")]):
                _remove_modules(built)
                folders.append(home)
            else:
                notes.append("the project's build makes files, so a copy of it is installed")
    folders += _name_the_root(root, names, environment.folder / "project-names")
    lines = "".join(f"{folder}\n" for folder in dict.fromkeys(folders) if "\n" not in str(folder))
    (environment.site_packages / "revived-project.pth").write_text(lines, encoding="utf-8")
    return notes


def _name_the_root(root: Path, names: set[str], folder: Path) -> list[Path]:
    """The folder above is not put on the path: whatever else is there would be importable."""
    shutil.rmtree(folder, ignore_errors=True)
    for name in names:
        folder.mkdir(exist_ok=True)
        (folder / f"{name}.py").write_text(_ROOT_AS_PACKAGE.format(str(root)), encoding="ascii")
    return [folder] if names else []


def _is_packaged(root: Path) -> bool:
    pyproject = root / "pyproject.toml"
    text = pyproject.read_bytes() if pyproject.is_file() else b""
    return (root / "setup.py").is_file() or b"[project]" in text or b"[build-system]" in text


def _build(root: Path, environment: Environment, uv: Uv) -> importlib.metadata.Distribution:
    """From a copy, since build scripts write beside themselves."""
    copy = uv.scratch / "project" / root.name

    def left_out(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if not _is_source(Path(folder, name), root)]

    shutil.copytree(root, copy, symlinks=True, ignore=left_out)
    if (root / ".git" / "objects").is_dir():
        # Versions are often taken from git, which can borrow its objects.
        (copy / ".git/objects/info").mkdir(parents=True)
        (copy / ".git/objects/info/alternates").write_bytes(os.fsencode(root / ".git/objects"))
    try:
        uv.install(environment.python, [copy.as_uri()])
    except UvError:
        # Old scripts import the project, its libraries, or names that Python has dropped.
        uv.install(environment.python, [copy.as_uri()], "--no-build-isolation")
    installed = importlib.metadata.distributions(path=[str(environment.site_packages)])
    marker = f"{uv.scratch.name}/project/"
    return next(each for each in installed if marker in (each.read_text("direct_url.json") or ""))


def _is_source(path: Path, root: Path) -> bool:
    if path.is_symlink():
        return True
    if path.is_dir():
        return path != root / ".git" / "objects" and not os.path.exists(path / "pyvenv.cfg")  # noqa: PTH110
    return path.is_file() and path.stat().st_size < _LARGEST_SOURCE


def _modules(built: importlib.metadata.Distribution) -> list[importlib.metadata.PackagePath]:
    """The installed files, less metadata and scripts."""
    return [f for f in built.files or () if not f.parts[0].endswith((".dist-info", ".."))]


def _home_of(built: importlib.metadata.Distribution, folders: list[Path]) -> Path | None:
    """The project's folder that holds every installed file."""
    files = [file for file in _modules(built) if file.suffix != ".pyc"]
    return next((f for f in folders if all((f / file).is_file() for file in files)), None)


def _remove_modules(built: importlib.metadata.Distribution) -> None:
    site_packages = Path(str(built.locate_file("")))
    for file in _modules(built):
        (site_packages / file).unlink(missing_ok=True)
        for folder in (site_packages / parent for parent in file.parents[:-1]):
            if not any(folder.iterdir()):
                folder.rmdir()
