"""Installs the project itself, so that its files are used where they are and none is written."""

from __future__ import annotations

import ast
import importlib.metadata
import os
import re
import shutil
import subprocess
from contextlib import suppress
from datetime import date
from pathlib import Path

from jaxcompat._revive import built_files
from jaxcompat._revive.environment import Environment
from jaxcompat._revive.installer import Uv, UvError
from jaxcompat._revive.needs import Needs

_LARGEST_SOURCE = 5_000_000
_MOST_FILES_WITHOUT_CODE = 1000
_ROOT_AS_PACKAGE = """\
__path__ = __spec__.submodule_search_locations = [
    str(__import__("pathlib").Path(__file__).resolve().parent.joinpath({!a}).resolve())
]
__package__, __file__ = __name__, __path__[0] + "/__init__.py"
if __import__("os").path.isfile(__file__):
    exec(compile(__import__("pathlib").Path(__file__).read_bytes(), __file__, "exec"))
"""
_LAUNCHER = """#!/bin/sh
here=$(dirname -- "$(realpath -- "$0")")
exec "$here/python" "$here/../project-scripts/${0##*/}" "$@"
"""


def install_project(
    root: Path, needs: Needs, environment: Environment, uv: Uv, day: date
) -> list[str]:
    """With the libraries that it names by their folders. Gives notes for the user."""
    folders, notes, copied = [], [], set[str]()
    for top in (root, *needs.parts.values()):
        homes = [top / "src", top] if (top / "src").is_dir() else [top]
        what = "the project" if top == root else top.name
        if _is_packaged(top):
            try:
                built = _build(top, root if top.is_relative_to(root) else top, environment, uv, day)
            except UvError as error:
                notes.append(f"{what} does not build, so it is only put on the path:\n{error}")
            else:
                _make_scripts_run(built)
                if home := _home_of(built, [*homes, *top.glob("[!.]*/"), root]):
                    _remove_modules(built)
                    homes.append(home)
                else:
                    notes.append(f"{what}'s build makes files, so a copy of it is installed")
                    copied |= {file.parts[0] for file in _modules(built) if file.parent.name}
        folders += homes
    folders += needs.source_roots
    site_packages = environment.site_packages
    routes = [environment.route_to(folder, site_packages) for folder in dict.fromkeys(folders)]
    if stand_ins := _name_the_root(root, needs.own_names, environment):
        routes.append(os.path.relpath(stand_ins.resolve(), site_packages.resolve()))
    lines = "".join(f"{route}\n" for route in routes if "\n" not in route)
    if copied:
        shutil.copyfile(built_files.__file__, site_packages / "_revived_built_files.py")
        lines += f"import _revived_built_files as b; b.serve(*{sorted(copied)!a})\n"
    (site_packages / "revived-project.pth").write_text(lines, encoding="utf-8")
    return notes


def _name_the_root(root: Path, names: set[str], environment: Environment) -> Path | None:
    """The folder above is not put on the path: whatever else is there would be importable."""
    folder = environment.folder / "project-names"
    shutil.rmtree(folder, ignore_errors=True)
    for name in names:
        folder.mkdir(exist_ok=True)
        code = _ROOT_AS_PACKAGE.format(environment.route_to(root, folder))
        (folder / f"{name}.py").write_text(code, encoding="ascii")
    return folder if names else None


def _is_packaged(root: Path) -> bool:
    pyproject = root / "pyproject.toml"
    text = pyproject.read_bytes() if pyproject.is_file() else b""
    return (root / "setup.py").is_file() or b"[project]" in text or b"[build-system]" in text


def _build(
    top: Path, root: Path, environment: Environment, uv: Uv, day: date
) -> importlib.metadata.Distribution:
    """From a copy of all of `root`, since build scripts write beside themselves and read above."""
    copy = uv.scratch / "project" / str(len(list(uv.scratch.glob("project/*")))) / root.name
    ignored = _ignored_by_git(root)

    def left_out(folder: str, names: list[str]) -> list[str]:
        has_code = any(name.endswith(".py") for name in names)
        if len(names) > _MOST_FILES_WITHOUT_CODE and not has_code:
            return names
        paths = (Path(folder, name) for name in names)
        return [path.name for path in paths if path in ignored or not _is_source(path)]

    shutil.copytree(root, copy, symlinks=True, ignore=left_out)
    _lend_history(root, copy)
    # A folder that is linked or ignored is not in the copy, and must not be built where it is.
    part = copy / top.relative_to(root)
    if not (part.is_dir() and part.resolve().is_relative_to(copy.resolve())):
        return _build(top, top, environment, uv, day)
    while True:
        try:
            uv.install(environment.python, [part.as_uri()])
        except UvError as error:
            if error.has_stalled:
                raise
            if _free_setuptools(part / "pyproject.toml"):
                continue
            uv.install_the_old_way(environment.python, part.as_uri(), day)
        break
    installed = importlib.metadata.distributions(path=[str(environment.site_packages)])
    marker = f"{uv.scratch.name}/project/{copy.parent.name}/"
    return next(each for each in installed if marker in (each.read_text("direct_url.json") or ""))


def _free_setuptools(pyproject: Path) -> bool:
    """Whether it dropped a limit on setuptools, whose old releases fail on today's Python."""
    text = pyproject.read_bytes() if pyproject.is_file() else b""
    freed, count = re.subn(rb"""(["'])setuptools *[<>=~!][^"';]*\1""", b'"setuptools"', text)
    if count:
        # The copy may hold a link to the user's file.
        pyproject.unlink()
        pyproject.write_bytes(freed)
    return count > 0


def _ignored_by_git(root: Path) -> set[Path]:
    """Less single Python files, since builds often read a generated `_version.py`.

    The set is empty for another user's checkout, whose settings git refuses to read.
    """
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z"]
    try:
        listed = subprocess.run(
            [*command, "--others", "--ignored", "--exclude-standard", "--directory"],
            cwd=root,
            capture_output=True,
        ).stdout
    except OSError:
        return set()
    names = map(os.fsdecode, listed.split(b"\0"))
    return {root / name for name in names if not name.endswith(".py")}


def _lend_history(root: Path, copy: Path) -> None:
    """Builds often take their version from git.

    The copy is ours, so git would trust its settings and hooks. It gets none of the project's.
    """
    own = root / ".git"
    if own.is_file():
        own = root / os.fsdecode(own.read_bytes()).removeprefix("gitdir:").strip()
    shared = own
    if (own / "commondir").is_file():
        shared = own / os.fsdecode((own / "commondir").read_bytes()).strip()
    if (shared / "objects").is_dir():
        (copy / ".git/objects/info").mkdir(parents=True)
        (copy / ".git/objects/info/alternates").write_bytes(os.fsencode(shared / "objects"))
        with suppress(OSError):
            shutil.copytree(shared / "refs", copy / ".git/refs")
        for file in (own / "HEAD", own / "index", shared / "packed-refs", shared / "shallow"):
            with suppress(OSError):
                shutil.copyfile(file, copy / ".git" / file.name)


def _make_scripts_run(built: importlib.metadata.Distribution) -> None:
    """`pip install -e .` used to give Python each of `scripts`, even one with no `#!` line."""
    for file in built.files or ():
        if file.parts[0] == ".." and file.parent.name == "bin":
            script = Path(str(file.locate()))
            if not (code := script.read_bytes()).startswith(b"#!"):
                with suppress(SyntaxError, ValueError):
                    ast.parse(code)
                    kept = script.parent.parent / "project-scripts"
                    kept.mkdir(exist_ok=True)
                    script.replace(kept / script.name)
                    script.write_text(_LAUNCHER, encoding="ascii")
                    script.chmod(0o755)


def _is_source(path: Path) -> bool:
    if path.name == ".git":
        return False
    if path.is_symlink():
        return True
    if path.is_dir():
        return not os.path.exists(path / "pyvenv.cfg")  # noqa: PTH110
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
