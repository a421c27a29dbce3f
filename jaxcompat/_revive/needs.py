"""What to install for a project, from what it declares, what it imports and what the user adds."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from jaxcompat._project.declared import Declared
from jaxcompat._revive import known
from jaxcompat._revive.imports import STANDARD, Import

_JAX_OR_ITS_DRIVERS = re.compile(r"jaxcompat|jax-(cuda|rocm).*|nvidia-.*-cu\d+|libtpu.*")
_FREEZE = 20
"""A file with this many pins and nothing else lists somebody's whole environment."""


@dataclass
class Need:
    name: str
    origin: str
    extras: set[str] = field(default_factory=set)
    url: str | None = None
    is_expendable: bool = False
    """The project may work without it, so a failure to install it is only reported."""


@dataclass
class Needs:
    wanted: dict[str, Need] = field(default_factory=dict)
    limits: dict[str, tuple[SpecifierSet, str]] = field(default_factory=dict)
    """The versions that the project allows, and where it says so."""
    forced: dict[str, SpecifierSet] = field(default_factory=dict)
    """The versions that the user asked for."""
    excluded: set[str] = field(default_factory=set)
    modules: dict[str, bool] = field(default_factory=dict)
    """What the project imports from its libraries, and whether its scripts are sure to."""
    packages: list[Path] = field(default_factory=list)
    """The folders of the project's own packages."""
    own_names: set[str] = field(default_factory=set)
    """The names under which the project imports its top folder."""
    notes: list[str] = field(default_factory=list)

    def add(self, name: str, origin: str, is_expendable: bool = True) -> Need:
        """Gives the need that stands for `name`. One that is excluded is not kept."""
        same = (n for n in self.wanted if known.same_package(n) == known.same_package(name))
        need = self.wanted.get(next(same, name)) or Need(name, origin, is_expendable=True)
        need.is_expendable &= is_expendable
        return need if name in self.excluded else self.wanted.setdefault(need.name, need)

    def leave_out(self, need: Need, why: str) -> None:
        del self.wanted[need.name]
        self.excluded.add(need.name)
        self.notes.append(f"{need.name} ({need.origin}) is left out: {why}")

    def signature(self) -> object:
        """What decides the environment. Where in the project it is said does not."""
        wanted = [(need.name, sorted(need.extras), need.url) for need in self.wanted.values()]
        limits = {name: versions for name, (versions, _) in self.limits.items()} | self.forced
        names = sorted(self.excluded), sorted(self.own_names)
        return sorted(wanted), sorted(map(str, limits.items())), names

    def add_from_user(self, requirement: Requirement) -> None:
        name = canonicalize_name(requirement.name)
        need = self.add(name, "--with", is_expendable=False)
        need.extras |= requirement.extras
        need.url = requirement.url
        if requirement.specifier:
            self.forced[need.name] = requirement.specifier


def needs_of(
    root: Path, declared: Iterable[Declared], imports: list[Import], excluded: set[str]
) -> Needs:
    needs = Needs(excluded=excluded)
    declared = [e for e in map(_as_on_the_index, filter(_names_a_source, declared)) if _applies(e)]
    _add_limits(needs, declared, root)
    frozen = _frozen_files(declared)
    used = {known.distribution_of(each.module) for each in imports}
    reached = {known.distribution_of(each.module) for each in imports if each.is_reached}
    unused = known.DISTRIBUTIONS - reached - (used & known.ON_JAX)
    for each in declared:
        is_asked_for = not (each.is_optional or each.is_constraint or each.is_lock)
        if is_asked_for:
            is_casual = each.file in frozen or each.is_conda or not _is_a_list(each.file)
            _add_declared(needs, each, root, is_casual or each.name in unused)
    _add_imported(needs, imports, {each.name: each for each in reversed(declared)}, root)
    return needs


def _names_a_source(declared: Declared) -> bool:
    """On the index, a conda package's name or a folder's may belong to anyone."""
    is_known = known.RENAMED.get(declared.name, declared.name) in known.DISTRIBUTIONS
    return is_known or not (declared.is_conda or _is_on_another_machine(declared))


def _is_on_another_machine(declared: Declared) -> bool:
    return declared.url is not None and urlsplit(declared.url).scheme in ("file", "")


def _as_on_the_index(declared: Declared) -> Declared:
    if name := known.RENAMED.get(declared.name):
        is_versioned_apart = declared.name == "sklearn" or declared.name.endswith("-nightly")
        versions = SpecifierSet() if is_versioned_apart else declared.specifier
        return declared._replace(name=name, specifier=versions)
    if declared.url is None:
        return declared
    url = urlsplit(declared.url)
    owner, _, repository = url.path.lstrip("/").partition("/")
    # A branch has moved on since; the release of the day is what it held.
    is_commit = re.search(r"[@/][0-9a-f]{7,40}\b", repository)
    is_released = owner in known.UPSTREAM_OWNERS and declared.name in known.DISTRIBUTIONS
    is_elsewhere = _is_on_another_machine(declared)
    if is_elsewhere or declared.name in known.STACK or (is_released and not is_commit):
        return declared._replace(url=None)
    return declared._replace(url=re.sub(r"^(git\+)?git://", "git+https://", declared.url))


def _applies(declared: Declared) -> bool:
    is_needless = declared.name in STANDARD or declared.name in ("enum34", "pip", "pkg-resources")
    if is_needless or _JAX_OR_ITS_DRIVERS.fullmatch(declared.name):
        return False
    try:
        return declared.marker is None or declared.marker.evaluate({"extra": ""})
    except ValueError:
        return True


def _add_limits(needs: Needs, declared: list[Declared], root: Path) -> None:
    """A lock or pin says the most. Ranges add up, unless they are for docs or the like."""
    for each in sorted(declared, key=lambda d: (d.is_optional, not d.is_lock, not d.pin)):
        if each.specifier and each.name not in needs.limits:
            needs.limits[each.name] = each.specifier, _place(each, root)
        elif each.specifier and not each.is_optional:
            versions, place = needs.limits[each.name]
            if not any(clause.operator == "==" for clause in versions):
                needs.limits[each.name] = versions & each.specifier, place


def _frozen_files(declared: list[Declared]) -> set[Path]:
    pins: dict[Path, list[bool]] = defaultdict(list)
    for each in declared:
        pins[each.file].append(bool(each.pin))
    return {file for file, are_pins in pins.items() if sum(are_pins) >= _FREEZE}


def _is_a_list(file: Path) -> bool:
    """As opposed to the commands of a notebook or a Dockerfile."""
    return file.suffix != ".ipynb" and "dockerfile" not in file.name.lower()


def _add_declared(needs: Needs, declared: Declared, root: Path, is_expendable: bool) -> None:
    need = needs.add(declared.name, _place(declared, root), is_expendable)
    need.url = need.url or declared.url
    if declared.name not in known.STACK:
        need.extras |= declared.extras


def _add_imported(
    needs: Needs, imports: list[Import], declared: dict[str, Declared], root: Path
) -> None:
    unknown: dict[str, str] = {}
    large: dict[str, str] = {}
    for each in sorted(imports, key=lambda each: not each.is_reached):
        package = each.module.partition(".")[0]
        file = each.file.relative_to(root).as_posix()
        name = known.distribution_of(each.module) or canonicalize_name(package)
        if name in needs.excluded:
            continue
        if name not in known.DISTRIBUTIONS and name not in declared:
            unknown.setdefault("google.colab" if "google.colab" in each.module else package, file)
        elif name in known.LARGE and not each.is_reached and name not in needs.wanted:
            large.setdefault(name, file)
        elif name not in known.STACK:
            need = needs.add(name, f"imported by {file}")
            if name in declared and need.origin.startswith("imported"):
                need.url = declared[name].url
            if each.is_eager:
                needs.modules.setdefault(each.module, each.is_reached)
    needs.notes += [
        f"{name} is large, and is left out since only files such as {file} import it; "
        f"`--with {name}` adds it"
        for name, file in large.items()
    ]
    needs.notes += [
        f"{file} imports {module}, for which no distribution is known; "
        "if it is missing, add one with `--with NAME`"
        for module, file in unknown.items()
    ]


def _place(declared: Declared, root: Path) -> str:
    file = declared.file.relative_to(root) if declared.file.is_relative_to(root) else declared.file
    return f"{file.as_posix()}:{declared.line}"
