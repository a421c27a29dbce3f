"""What a user's project needs installed beside JAX."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from jaxcompat._matrix import ourselves
from jaxcompat._matrix.environments import Environment
from jaxcompat._project.declared import Declared, requirements_of
from jaxcompat._project.declared.model import Source
from jaxcompat._project.declared.tables import by_name

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_DECLARATIONS = ("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt")
_FOR_TESTS = ("test", "testing", "tests")
_FOR_DEVELOPERS = ("dev", "develop")
_LISTS = (
    "requirements-{}.txt",
    "requirements_{}.txt",
    "{}-requirements.txt",
    "{}_requirements.txt",
    "requirements/{}.txt",
    "requirements/requirements-{}.txt",
    "{}/requirements.txt",
)


class Project(NamedTuple):
    folder: Path
    requirements: tuple[str, ...]
    pythons: SpecifierSet
    declarations: str
    """The text of the files that list its dependencies. When it changes, environments are stale."""
    jax: SpecifierSet
    """The releases that it says it works on."""

    def python_for(self, environment: Environment) -> str:
        """The running Python if it will do, since that one is certainly installed."""
        allowed = self._pythons_for(environment)
        running = "{}.{}".format(*sys.version_info)
        return running if running in allowed else (allowed or environment.pythons)[0]

    def allows(self, environment: Environment) -> bool:
        return environment.jax in self.jax and bool(self._pythons_for(environment))

    def _pythons_for(self, environment: Environment) -> list[str]:
        wanted = self.pythons
        return [p for p in environment.pythons if f"{p}.0" in wanted or f"{p}.99" in wanted]


def read_project(folder: Path, command: Sequence[str], also: Sequence[str]) -> Project:
    """Raises ValueError for a pyproject.toml that cannot be read."""
    lists = [form.format(name) for name in _FOR_TESTS + _FOR_DEVELOPERS for form in _LISTS]
    files = {
        name: Source(folder / name).text
        for name in (*_DECLARATIONS, *lists)
        if (folder / name).is_file()
    }
    try:
        settings = tomllib.loads(files.get("pyproject.toml", ""))
        metadata = settings.get("project", {})
        pythons = SpecifierSet(metadata.get("requires-python") or _python_requires(files))
        # What developers install is only a stand-in, since tests need little of it.
        extras, others = next(
            filter(
                any, (_named(n, folder, files, settings) for n in (_FOR_TESTS, _FOR_DEVELOPERS))
            ),
            ([], []),
        )
    except (AttributeError, TypeError, ValueError) as error:
        raise ValueError(f"pyproject.toml: {error}") from None

    requirements = list(also)
    if metadata or "build-system" in settings or "setup.py" in files:
        requirements.append(f"-e .[{','.join(extras)}]" if extras else "-e .")
    elif "requirements.txt" in files:
        requirements.append("-r requirements.txt")
    requirements += others
    if "pytest" in command[:3] or (command[:2] == ["jaxcompat", "run"] and "pytest" in command):
        requirements.append("pytest")
    # The installer reports what cannot be read, if it matters.
    declared = requirements_of(folder, on_error=lambda _: None)
    if metadata.get("name") != "jaxcompat":
        requirements += ourselves.needed(folder, command, declared)
    bounds = (each.specifier for each in declared if each.name == "jax" and _always_holds(each))
    jax = SpecifierSet(",".join(map(str, bounds)))
    return Project(folder, tuple(dict.fromkeys(requirements)), pythons, json.dumps(files), jax)


def _python_requires(files: Mapping[str, str]) -> str:
    text = files.get("setup.py", "") + files.get("setup.cfg", "")
    found = re.search(r"""python_requires *= *["']?(>= *[\d.]*\d)""", text)
    return found[1] if found else ""


def _always_holds(bound: Declared) -> bool:
    """A requirements file often pins one release, where the package itself allows many."""
    return bound.file.name in _DECLARATIONS[:3] and not (bound.is_optional or bound.marker)


def _named(
    names: Sequence[str], folder: Path, files: Mapping[str, str], settings: dict[str, Any]
) -> tuple[list[str], list[str]]:
    """The extras of these names, and the requirements in the groups and files of these names."""
    listed = settings.get("project", {}).get("optional-dependencies", {})
    # setup.py is never run here, so any key of that name counts. Installers pass over a wrong one.
    text = files.get("setup.py", "") + files.get("setup.cfg", "")
    extras = [
        n for n in names if n in listed or re.search(rf"""(?<![\w.-]){n}["']?\]? *[:=]""", text)
    ]
    grouped = [line for name in names for line in _group(name, folder, settings)]
    # A developer's own choice of JAX would contradict the release under test.
    others = [line for line in grouped if Requirement(line).name.lower() not in ("jax", "jaxlib")]
    paths = (form.format(name) for name in names for form in _LISTS)
    return extras, others + [f"-r {path}" for path in paths if path in files]


def _group(name: str, folder: Path, settings: dict[str, Any]) -> Iterator[str]:
    groups = {canonicalize_name(n): g for n, g in settings.get("dependency-groups", {}).items()}
    waiting = [canonicalize_name(name)]
    while waiting:
        for item in groups.pop(waiting.pop(), ()):
            if isinstance(item, str):
                yield item
            else:
                waiting.append(canonicalize_name(item.get("include-group")))
    tools = settings.get("tool", {})
    poetry = tools.get("poetry", {})
    table = poetry.get("group", {}).get(name, {}).get("dependencies", {})
    if name == "dev":
        yield from tools.get("uv", {}).get("dev-dependencies", ())
        table = {**poetry.get("dev-dependencies", {}), **table}
    for each in by_name(table, Source(folder / "pyproject.toml")) if table else ():
        if isinstance(each, Declared):
            version = f" @ {each.url} " if each.url else each.specifier
            marker = f"; {each.marker}" if each.marker else ""
            yield f"{each.name}[{','.join(sorted(each.extras))}]{version}{marker}".replace("[]", "")
