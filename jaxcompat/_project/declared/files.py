"""Which files declare requirements, and what their names say about them."""

from __future__ import annotations

import re
import stat
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from jaxcompat._project.files import OnError, is_regular, names_in, pass_over
from jaxcompat._project.once import remembered

_NAMES_BY_FORMAT = {
    "pyproject": r"pyproject\.toml",
    "setup_script": r"setup\.py",
    "setup_cfg": r"setup\.cfg",
    "pipfile": r"pipfile",
    "pixi_manifest": r"pixi\.toml",
    "pipfile_lock": r"pipfile\.lock",
    "toml_lock": r"(poetry|pdm|uv)\.lock",
    "pylock": r"pylock\.([^.]+\.)?toml",
    "pixi_lock": r"pixi\.lock",
    "conda_lock": r"(.*[-_.])?conda-lock\.ya?ml",
    "list": (
        r"(.*[-_.])?(linux|osx|win)-\w+(\.conda)?\.lock|(conda[-_])?spec[-_](file|list)\.txt"
        r"|(.*(requirement|constraints).*|(pip[-_])?(reqs?|deps|freeze))\.(txt|in|pip|lock)"
    ),
    "environment": r"(.*[-_.])?(env|environment|conda|requirements)([-_.].*)?\.ya?ml",
    "dockerfile": r"(.*\.)?(docker|container)file([-_.](?!(py|md|png|ipynb)$).*)?",
}
_FORMAT = re.compile("|".join(f"(?P<{k}>{v})" for k, v in _NAMES_BY_FORMAT.items())).fullmatch
_LARGEST_SCRIPT = 10_000_000
_ENDINGS = (".toml", "setup.py", ".cfg", ".lock", ".txt", ".in", ".pip", ".yml", ".yaml")
_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "Pipfile", "pixi.toml")
_OWN_FOLDERS = r"\.?(requirements?|envs?|environments?|conda|install|setup)"
_FOLDERS = re.compile(
    _OWN_FOLDERS + r"|\.?(docker|devcontainer|binder|notebooks?|colabs?|docs?|examples?|tests?)"
    r"|scripts",
    re.IGNORECASE,
)
_OPTIONAL = re.compile(
    r"(?<![a-z])(dev(el(op(ment)?)?)?|test(s|ing)?|docs?|examples?|lint(ing)?|ci|extras?|optional"
    r"|bench(marks?)?|rtd|readthedocs|build|release|min(imum)?|lowest|old(est)?|legacy|backup)"
    r"(?![a-z])"
)
_SYSTEMS = {
    "darwin": r"mac(os)?x?|osx|darwin|apple|metal|m[1-4]",
    "win32": r"win(dows|32|64)?",
    "linux": r"linux|ubuntu",
}


class Role(NamedTuple):
    """The fields of `Declared` that a file's place decides."""

    is_optional: bool = False
    is_stray: bool = False
    is_constraint: bool = False


def declaring_files(root: Path, on_error: OnError = pass_over) -> list[Path]:
    """The files that declare requirements, in `root` and in its usual folders for them."""
    names = names_in(root)
    paths = [root / name for name in declaring_names(root, names)]
    for folder in (root / name for name in sorted(filter(_FOLDERS.fullmatch, names))):
        paths += [folder / name for name in declaring_names(folder, names_in(folder))]
    return [path for path in paths if is_regular(path, on_error)]


def declaring_names(folder: Path, names: Iterable[str]) -> list[str]:
    """The names that declare requirements, in order. Scripts and notebooks are left out."""
    lists = (".txt", ".in") if folder.name.lower().startswith("requirement") else ()
    likely = (name for name in names if name.endswith(_ENDINGS) or "file" in name or "File" in name)
    return sorted(name for name in likely if name.endswith(lists) or _FORMAT(name.lower()))


@remembered
def own_files(script: Path) -> list[Path]:
    """A script or notebook if it may declare something for itself, and the script's uv lock."""
    if script.suffix == ".ipynb":
        return [script] * is_regular(script)
    with suppress(OSError, ValueError):
        status = script.stat() if script.suffix in (".py", ".pyw", "") else None
        is_read = status and stat.S_ISREG(status.st_mode) and status.st_size <= _LARGEST_SCRIPT
        if is_read and b"# /// script" in script.read_bytes():
            return [script, *filter(is_regular, [Path(f"{script}.lock")])]
    return []


def folders_with_most(code: Collection[Path], root: Path) -> list[Path]:
    """The folders below `root` that hold at least half of the code, the outermost first."""
    counts: Counter[Path] = Counter()
    for folder, count in Counter(file.parent for file in code).items():
        counts.update(dict.fromkeys((folder, *folder.parents), count))
    most = (folder for folder, count in counts.items() if 2 * count >= len(code))
    return sorted(folder for folder in most if root in folder.parents)


def format_of(path: Path) -> str | None:
    """The file's format, or None if its name does not tell."""
    if path.name.endswith(".py.lock"):
        return "toml_lock"
    if found := _FORMAT(path.name.lower()):
        return found.lastgroup
    return {".py": "script", ".ipynb": "notebook"}.get(path.suffix)


def holds_commands(path: Path) -> bool:
    """Whether the file's requirements stand in commands such as `pip install`."""
    return format_of(path) in ("dockerfile", "notebook")


def role_of(path: Path, root: Path) -> Role:
    below = path.relative_to(root) if path.is_relative_to(root) else Path(path.name)
    is_code = path.name.endswith((".py", ".ipynb", ".py.lock"))
    name = (below.parent if is_code else below).as_posix().lower()
    is_apart = not all(re.fullmatch(_OWN_FOLDERS, part.lower()) for part in below.parent.parts)
    return Role(is_for_developers(name), is_apart or holds_commands(path), "constraints" in name)


def is_for_developers(name: str) -> bool:
    """Whether the name of a file or an extra suggests that only developers need it."""
    return bool(_OPTIONAL.search(name.lower()))


def is_manifest(path: Path) -> bool:
    """Whether it is where a packaging tool keeps what the project needs."""
    return path.name in _MANIFESTS


def system_of(path: Path) -> str | None:
    return None if path.suffix in (".py", ".ipynb") else system_named(path.name)


def system_named(name: str) -> str | None:
    """The `sys.platform` that a name such as `requirements-mac.txt` or `metal` is for."""
    words = re.split(r"[-_.]", name.lower())
    named = [each for each, form in _SYSTEMS.items() if any(re.fullmatch(form, w) for w in words)]
    return named[0] if len(named) == 1 else None
