"""Makes a project's folder from a git URL, or from a published application."""

from __future__ import annotations

import importlib.metadata
import re
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from jaxcompat._revive import RevivalError, submodules
from jaxcompat._revive.credentials import without_credentials
from jaxcompat._revive.git import git
from jaxcompat._revive.index import Index, Query
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.metadata import requirements_in
from jaxcompat._revive.python import RUNNING

GIT_URL = re.compile(r"(git\+)?(https?|ssh|file)://\S+|\w+@[\w.-]+:\S+")
_MADE_HERE = "# Written by `jaxcompat revive --package`.\n"


def clone(url: str, parent: Path) -> Path:
    """Into a folder of the repository's name. A later call finds it there, and leaves it be."""
    address = url.removeprefix("git+")
    _, at, revision = (urlsplit(address).path if "://" in address else "").partition("@")
    address = address.removesuffix(at + revision).rstrip("/")
    folder = parent / re.split(r"[/:]", address)[-1].removesuffix(".git")
    if revision.startswith("-") or folder.parent != parent or folder.name == "..":
        raise RevivalError(f"{url} does not name a repository")
    # The URL is noted apart from `origin`, which has no revision and which users change.
    if folder.exists():
        if not (folder / ".git").is_dir() or _noted(folder) != _note_for(url):
            raise RevivalError(f"{folder} exists; name it instead of the URL, or move it away")
        return folder
    with TemporaryDirectory(dir=parent, prefix=".jaxcompat-") as scratch:
        draft = Path(scratch, folder.name)
        git("clone", "--quiet", "--", address, draft, may_prompt=True)
        if revision:
            git("-C", draft, "checkout", "--quiet", revision, "--")
        submodules.fetch(draft)
        git("-C", draft, "config", "jaxcompat.source", _note_for(url))
        return draft.rename(folder)


def _note_for(url: str) -> str:
    return without_credentials(url.removeprefix("git+"))


def _noted(folder: Path) -> str:
    return git("-C", folder, "config", "--default", "", "--get", "jaxcompat.source")


def project_for(package: Requirement, parent: Path) -> tuple[Path, date | None]:
    """A folder that declares the package and what it needs, and imports it.

    Also gives the day of the release, unless the release's own limit on JAX dates it better.
    """
    name = canonicalize_name(package.name)
    if package.url:
        raise RevivalError("--package takes a name on an index; give a git URL without it")
    with TemporaryDirectory(prefix="jaxcompat-") as scratch:
        uv = Uv(Path(scratch))
        if (upload := Index(uv, RUNNING).find(Query(name, str(package.specifier)))) is None:
            raise RevivalError(f"no index has {package}")
        folder = parent / f"{name}-{upload.version}-revived"
        listed = folder / "requirements.txt"
        if folder.exists() and not (listed.is_file() and _MADE_HERE in listed.read_text("utf-8")):
            raise RevivalError(f"{folder} exists and was not made by `jaxcompat revive`")
        path = [str(uv.unpack_any(f"{name}=={upload.version}"))]
        release = next(iter(importlib.metadata.distributions(name=name, path=path)))
        needed = [each for each in requirements_in(release) if "extra" not in str(each.marker)]
        files = [file.parts for file in release.files or () if file.suffix == ".py"]
    tops = {parts[0].removesuffix(".py") for parts in files if parts[1:] in ((), ("__init__.py",))}
    modules = sorted(top for top in tops if top.isidentifier() and not top.startswith("test"))
    if not folder.exists():
        folder.mkdir()
        extras = f"[{','.join(sorted(package.extras))}]" if package.extras else ""
        lines = [f"{name}{extras}=={upload.version}", *map(str, needed)]
        listed.write_text(_MADE_HERE + "".join(f"{line}\n" for line in lines), encoding="utf-8")
        (folder / "import_it.py").write_text("".join(f"import {m}\n" for m in modules), "utf-8")
    clauses = (c for each in needed if each.name.lower() == "jax" for c in each.specifier)
    return folder, None if any(c.operator[0] in "<=~" for c in clauses) else upload.day
