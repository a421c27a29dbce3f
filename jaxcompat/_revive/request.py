"""What the user asked for, and all that can be worked out from it without the network."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from jaxcompat._project.declared import (
    Declared,
    Unreadable,
    declaring_files,
    in_force,
    requirements_of,
)
from jaxcompat._project.files import code_below
from jaxcompat._project.root import project_folders, project_of
from jaxcompat._revive import known, quirks, submodules
from jaxcompat._revive.environment import DEFAULT_FOLDER
from jaxcompat._revive.imports import imports_of, is_a_test, packages_in
from jaxcompat._revive.needs import Needs, needs_of
from jaxcompat._revive.origins import with_their_parts
from jaxcompat._revive.testing import add_pytest, defines_tests

WHOLE = "."
_FOR_NOTEBOOKS = ("ipykernel", "ipywidgets")
_ONCE_EVERYWHERE = ("setuptools", "typing-extensions")
"""Libraries import these without declaring them, since pip or the old JAX brought them."""
_ASIDE = re.compile(r"(^|/)(\.[^/]*|docs?|build|dist)/")


@dataclass
class Request:
    root: Path
    added: list[str] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    stack: list[str] = field(default_factory=list)
    """The pins of JAX and what goes with it. Empty for the newest."""
    as_of: str | None = None
    python: str | None = None
    scripts: list[str] = field(default_factory=list)
    """The project's files that commands have named, and `WHOLE` if one named none."""

    def after(self, earlier: dict[str, Any]) -> Request:
        """Options hold for later runs, until another says otherwise about the same name."""
        named = {_name(text) for text in (*self.added, *self.without)}

        def kept(key: str) -> list[str]:
            return [text for text in earlier.get(key, ()) if _name(text) not in named]

        return replace(
            self,
            added=sorted(kept("added") + self.added),
            without=sorted(kept("without") + self.without),
            stack=self.stack or earlier.get("stack", []),
            as_of=self.as_of or earlier.get("as_of"),
            python=self.python or earlier.get("python"),
            scripts=sorted({*self.scripts, *(earlier and (earlier.get("scripts") or [WHOLE]))}),
        )

    @property
    def options(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "root"}

    def sources(self) -> list[Path]:
        """What is under `docs` counts only if a command has named it."""
        named = [path for path in (self.root / each for each in self.scripts) if path.is_file()]
        found = (
            f
            for f in code_below(self.root)
            if not _ASIDE.search(f.relative_to(self.root).as_posix())
        )
        return sorted({*found, *named})

    def survey(self, sources: list[Path]) -> tuple[Needs, list[Declared]]:
        scripts = [self.root / each for each in self.scripts if each != WHOLE]
        problems: list[Unreadable] = []
        listed = in_force(requirements_of(self.root, problems.append, scripts, sources))
        declared = with_their_parts(listed, self.root, problems.append)
        is_open = not scripts or WHOLE in self.scripts
        imports = imports_of(self.root, sources, scripts, is_open)
        packages = packages_in(self.root, sources)
        # A library may depend on the very project, whose release would then hide it.
        itself = {known.BY_IMPORT.get(each.name, "") for each in packages} & known.ON_JAX
        # A notebook often begins by installing the project that it belongs to.
        own = {canonicalize_name(each.name) for each in packages}
        itself |= {
            each.name
            for each in declared
            if each.file.suffix == ".ipynb"
            if each.name in own or (each.url and each.name == canonicalize_name(self.root.name))
        }
        excluded = {*map(_name, self.without), *itself}
        excluded -= set(map(_name, self.added))
        needs = needs_of(self.root, declared, imports.outside, excluded, is_open)
        needs.own_names, needs.source_roots = imports.own_names, imports.source_roots
        needs.read_on_import = imports.read_on_import
        needs.has_command = bool(scripts)
        needs.packages = [each for each in packages if each / "__init__.py" in imports.reached]
        needs.needs_numpy_1_at = imports.needs_numpy_1_at
        needs.notes[:0] = *map(str, problems), *submodules.notes_on_missing(self.root)
        for text in self.added:
            if _name(text) != "jaxcompat":
                needs.add_from_user(Requirement(text))
        _add_what_nobody_lists(needs)
        in_use = sources if is_open else scripts
        if tests := [*filter(is_a_test, in_use), *filter(defines_tests, scripts)]:
            conftests = (file for file in sources if file.name == "conftest.py")
            add_pytest(needs, self.root, declared, [*tests, *conftests])
        if any(file.suffix == ".ipynb" for file in in_use):
            for name in _FOR_NOTEBOOKS:
                needs.add(name, "the project has notebooks")
            needs.try_the_tool("IPython")
        return needs, declared


def _add_what_nobody_lists(needs: Needs) -> None:
    needs.add("packaging", "jaxcompat needs it")
    for name in _ONCE_EVERYWHERE:
        needs.add(name, "old environments had it")
    for name, users in quirks.NEEDED_WHEN_USED.items():
        used = (each for each in (*needs.modules, *needs.attributes) if each.startswith(users))
        if user := min(used, default=None):
            needs.add(name, f"{user} needs it")
    for name in needs.used & quirks.LOADED_LATER.keys():
        needs.modules.setdefault(quirks.LOADED_LATER[name], False)


def project_around(here: Path) -> Path:
    """An example is often run from its own folder, which says nothing of what it needs."""
    if (here / DEFAULT_FOLDER).exists() or declaring_files(here):
        return here
    above = (project_of(here), *project_folders(here))
    return next(filter(declaring_files, above), here)


def _name(requirement: str) -> str:
    return canonicalize_name(Requirement(requirement).name)
