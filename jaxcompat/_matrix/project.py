"""What a user's project needs installed beside JAX."""

from __future__ import annotations

import json
import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from jaxcompat._matrix import ourselves
from jaxcompat._matrix.environments import Environment
from jaxcompat._project.declared import Declarations, Declared, declarations_in, declaring_files
from jaxcompat._project.files import Unreadable, is_regular, text_of
from jaxcompat._project.toml import parse_toml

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

    @property
    def arguments_for_pip(self) -> list[str]:
        return [
            word
            for each in self.requirements
            for word in (each.split(maxsplit=1) if each.startswith("-") else [each])
        ]

    def allows(self, environment: Environment) -> bool:
        return environment.jax in self.jax and bool(self._pythons_for(environment))

    def _pythons_for(self, environment: Environment) -> list[str]:
        wanted = self.pythons
        return [p for p in environment.pythons if f"{p}.0" in wanted or f"{p}.99" in wanted]


def read_project(folder: Path, command: Sequence[str], also: Sequence[str]) -> Project:
    """Raises ValueError for a pyproject.toml that cannot be read."""
    lists = [form.format(name) for name in _FOR_TESTS + _FOR_DEVELOPERS for form in _LISTS]
    names = [name for name in (*_DECLARATIONS, *lists) if is_regular(folder / name)]
    files = {name: text_of(folder / name) for name in names}

    def refuse(problem: Unreadable) -> None:
        """The installer reports the rest of what cannot be read, if it matters."""
        if problem.file == folder / "pyproject.toml" and not problem.line:
            raise ValueError(f"pyproject.toml: {problem.cause}")

    declarations = declarations_in(declaring_files(folder, refuse), folder, refuse)
    packaged = {folder / name for name in _DECLARATIONS[:3]}
    settings = parse_toml(files.get("pyproject.toml", ""))
    metadata = settings.get("project", {})
    limits = (each.specifier for each in declarations.pythons if each.file in packaged)
    pythons = SpecifierSet(",".join(map(str, limits)))
    # What developers install is only a stand-in, since tests need little of it.
    named = (_named(each, declarations, files) for each in (_FOR_TESTS, _FOR_DEVELOPERS))
    extras, others = next(filter(any, named), ([], []))

    requirements = list(also)
    if metadata or "build-system" in settings or "setup.py" in files:
        requirements.append(f"-e .[{','.join(extras)}]" if extras else "-e .")
    elif "requirements.txt" in files:
        requirements.append("-r requirements.txt")
    requirements += others
    if "pytest" in command[:3] or (command[:2] == ["jaxcompat", "run"] and "pytest" in command):
        requirements.append("pytest")
    declared = declarations.requirements
    if metadata.get("name") != "jaxcompat":
        requirements += ourselves.needed(folder, command, declared)
    # A requirements file often pins one release, where the package itself allows many.
    own = [each for each in declared if each.name == "jax" and each.file in packaged]
    required = [each for each in own if not (each.is_optional or each.is_constraint)]
    bounds = (each.specifier for each in required if not each.marker)
    jax = SpecifierSet(",".join(map(str, bounds)))
    return Project(folder, tuple(dict.fromkeys(requirements)), pythons, json.dumps(files), jax)


def _named(
    names: Sequence[str], declarations: Declarations, files: Collection[str]
) -> tuple[list[str], list[str]]:
    """The extras of these names, and the requirements in the groups and files of these names."""
    extras = [name for name in names if name in declarations.extras]
    grouped = (each for each in declarations.requirements if not each.groups.isdisjoint(names))
    # A developer's own choice of JAX would contradict the release under test.
    others = [_line(each) for each in grouped if each.name not in ("jax", "jaxlib")]
    paths = (form.format(name) for name in names for form in _LISTS)
    return extras, others + [f"-r {path}" for path in paths if path in files]


def _line(declared: Declared) -> str:
    extras = f"[{','.join(sorted(declared.extras))}]" if declared.extras else ""
    version = f" @ {declared.url} " if declared.url else declared.specifier
    marker = f"; {declared.marker}" if declared.marker else ""
    return f"{declared.name}{extras}{version}{marker}"
