"""Finds the files that declare requirements, and hands each to the reader of its format."""

from __future__ import annotations

import importlib
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from jaxcompat._project.declared.model import Declared, Included, Source
from jaxcompat._project.files import OnError, Unreadable, is_regular, names_in

_READERS = {
    r"pyproject\.toml": "tables.read_pyproject",
    r"setup\.py": "setup_script.read_setup_script",
    r"setup\.cfg": "tables.read_setup_cfg",
    r"pipfile": "tables.read_pipfile",
    r"pipfile\.lock": "locks.read_pipfile_lock",
    r"(poetry|pdm|uv)\.lock": "locks.read_toml_lock",
    r"(.*(requirement|constraints).*|(pip[-_])?(reqs?|deps|freeze))\.(txt|in|pip|lock)": (
        "pip_text.read_requirements"
    ),
    r"(.*[-_.])?(env|environment|conda|requirements)([-_.].*)?\.ya?ml": (
        "tables.read_conda_environment"
    ),
    r"(.*\.)?(docker|container)file([-_.].*)?": "pip_text.read_dockerfile",
    r".*\.ipynb": "pip_text.read_notebook",
}
_FOLDERS = re.compile(
    r"\.?(requirements?|envs?|environments?|conda|docker|devcontainer|binder|install|setup"
    r"|notebooks?|colabs?|docs?|examples?|tests?)",
    re.IGNORECASE,
)
_ENDINGS = (".toml", "setup.py", ".cfg", ".lock", ".txt", ".in", ".pip", ".yml", ".yaml", ".ipynb")
_OPTIONAL = re.compile(
    r"(?<![a-z])(dev(el(op(ment)?)?)?|test(s|ing)?|docs?|examples?|lint(ing)?|ci|extras?|optional"
    r"|benchmarks?|rtd|build|release)(?![a-z])"
)


def _warn(problem: Unreadable) -> None:
    warnings.warn(f"jaxcompat {problem}", stacklevel=2)


def requirements_of(root: Path, on_error: OnError = _warn) -> list[Declared]:
    """All that the project in `root` declares. What cannot be read goes to `on_error`."""
    return requirements_in(declaring_files(root), root, on_error)


def declaring_files(root: Path) -> list[Path]:
    """Those in `root`, and in the folders directly below it where such files are kept."""
    names = names_in(root)
    paths = [root / name for name in declaring_names(root, names)]
    for folder in (root / name for name in sorted(filter(_FOLDERS.fullmatch, names))):
        paths += [folder / name for name in declaring_names(folder, names_in(folder))]
    return list(filter(is_regular, paths))


def declaring_names(folder: Path, names: Iterable[str]) -> list[str]:
    """Those of the folder's names that declare requirements, in order."""
    lists = (".txt", ".in") if folder.name.lower().startswith("requirement") else ()
    likely = (name for name in names if name.endswith(_ENDINGS) or "file" in name)
    return sorted(name for name in likely if name.endswith(lists) or _reader_of(name))


def requirements_in(files: Iterable[Path], root: Path, on_error: OnError = _warn) -> list[Declared]:
    """What these files of the project in `root` declare, with the files that they include."""
    roles = {path: _role(path, root) for path in files}
    read: set[tuple[str, bool]] = set()

    def declared_in(path: Path, is_optional: bool, is_constraint: bool) -> Iterator[Declared]:
        if (key := (os.path.realpath(path), is_constraint)) in read:
            return
        read.add(key)
        for each in _read(path):
            if isinstance(each, Unreadable):
                on_error(each)
            elif isinstance(each, Included):
                included = Path(os.path.normpath(each.file))
                yield from declared_in(included, is_optional, is_constraint or each.is_constraint)
            else:
                yield each._replace(
                    is_optional=is_optional or each.is_optional, is_constraint=is_constraint
                )

    # A file that both a required and an optional one include is required.
    ordered = sorted(roles, key=lambda path: roles[path])
    return [each for path in ordered for each in declared_in(path, *roles[path])]


def _role(path: Path, root: Path) -> tuple[bool, bool]:
    """Whether the file's name makes it optional, and whether a list of constraints."""
    below = path.relative_to(root) if path.is_relative_to(root) else Path(path.name)
    name = (below.parent if path.suffix == ".ipynb" else below).as_posix().lower()
    return bool(_OPTIONAL.search(name)), "constraints" in name


def _read(path: Path) -> list[Declared | Unreadable | Included]:
    module, _, function = (_reader_of(path.name) or "pip_text.read_requirements").partition(".")
    reader = getattr(importlib.import_module(f"{__package__}.{module}"), function)
    try:
        if path.exists() and not path.is_file():
            return [Unreadable(path, "it is not a regular file")]
        return list(reader(Source(path)))
    except OSError as error:
        return [Unreadable.from_error(path, error)]
    except (ValueError, SyntaxError, RecursionError) as error:
        return [Unreadable(path, " ".join(str(error).split()))]
    except (AttributeError, TypeError):
        return [Unreadable(path, "it does not have the layout that its name calls for")]


def _reader_of(name: str) -> str | None:
    name = name.lower()
    if name.endswith((".py", ".md", ".png", ".jpg", ".npy")) and name != "setup.py":
        return None
    return next((reader for form, reader in _READERS.items() if re.fullmatch(form, name)), None)
