"""What to install for a project, from what it declares, what it imports and what the user adds."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from jaxcompat._project.declared import Declared
from jaxcompat._revive import RevivalError, known, origins, quirks
from jaxcompat._revive.imports import STANDARD, Import
from jaxcompat._revive.lock import Library

_JAX_OR_ITS_DRIVERS = re.compile(r"jaxcompat|jax-(cuda|rocm).*|nvidia-.*-cu\d+|libtpu.*")
_VARIANT = re.compile(r"requirements[-_.].+\.txt|.+[-_.]requirements\.txt")
_A_LIST = 3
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
    tie: origins.Tie | None = None


@dataclass
class Needs:
    wanted: dict[str, Need] = field(default_factory=dict)
    limits: dict[str, tuple[SpecifierSet, str]] = field(default_factory=dict)
    """The versions that the project allows, and where it says so."""
    side_limits: set[str] = field(default_factory=set)
    """The libraries that only an extra, or a list for tests or docs, limits."""
    forced: dict[str, SpecifierSet] = field(default_factory=dict)
    """The versions that the user asked for."""
    excluded: set[str] = field(default_factory=set)
    modules: dict[str, bool] = field(default_factory=dict)
    """What the project imports from its libraries, and whether its scripts are sure to."""
    guarded: set[str] = field(default_factory=set)
    """What it imports, and can do without."""
    attributes: set[str] = field(default_factory=set)
    """What its scripts read from those modules."""
    read_on_import: set[str] = field(default_factory=set)
    """The attributes without which they cannot start."""
    used: set[str] = field(default_factory=set)
    """The libraries that the command may import."""
    has_command: bool = False
    needs_numpy_1_at: str | None = None
    parts: dict[str, Path] = field(default_factory=dict)
    """The libraries that it names by their folders."""
    packages: list[Path] = field(default_factory=list)
    """The folders of the project's own packages."""
    own_names: set[str] = field(default_factory=set)
    """The names under which the project imports its top folder."""
    source_roots: list[Path] = field(default_factory=list)
    """The other folders of the project that its scripts expect on the path."""
    notes: list[str] = field(default_factory=list)

    def add(self, name: str, origin: str, is_expendable: bool = True) -> Need:
        """Gives the need that stands for `name`. One that is excluded is not kept."""
        same = (n for n in self.wanted if known.same_package(n) == known.same_package(name))
        need = self.wanted.get(next(same, name)) or Need(name, origin, is_expendable=True)
        need.is_expendable &= is_expendable
        return need if name in self.excluded else self.wanted.setdefault(need.name, need)

    def try_the_tool(self, module: str) -> None:
        """One that runs the command is today's, and may not load beside the project's pins."""
        if self.has_command and known.distribution_of(module) not in self.excluded:
            self.modules.setdefault(module, True)

    def is_sure_to_import(self, name: str) -> bool:
        return any(sure and known.distribution_of(m) == name for m, sure in self.modules.items())

    def leave_out(self, need: Need, why: str) -> None:
        del self.wanted[need.name]
        self.excluded.add(need.name)
        self.notes.append(f"{need.name} ({need.origin}) is left out: {why}")

    def honour_ties(self, configured: Callable[[], list[str]]) -> None:
        """Stops, rather than take a namesake from elsewhere. `configured` gives uv's indexes."""
        for need in list(self.wanted.values()):
            if need.tie and (fault := need.tie.fault(need.name, configured)):
                if not need.is_expendable or need.name in self.used:
                    raise RevivalError(f"cannot install {need.name} ({need.origin}): {fault}")
                self.leave_out(need, fault)

    def signature(self) -> object:
        """What decides the environment. Where in the project it is said does not."""
        wanted = [(need.name, sorted(need.extras), need.url) for need in self.wanted.values()]
        limits = {name: str(versions) for name, (versions, _) in self.limits.items()}
        forced = {name: str(versions) for name, versions in self.forced.items()}
        names = sorted(self.excluded), sorted(self.used), bool(self.needs_numpy_1_at)
        return sorted(wanted), sorted(limits.items()), sorted(forced.items()), names

    def are_met_by(self, libraries: list[Library]) -> bool:
        versions = {each.name: each.version for each in libraries}
        vital = [name for name, need in self.wanted.items() if not need.is_expendable]
        return all(name in versions for name in (*vital, *self.used & self.wanted.keys())) and all(
            limit.contains(versions[name], prereleases=True)
            for name, (limit, _) in self.limits.items()
            if name in known.ON_JAX and versions.get(name)
        )

    def hold(self, libraries: list[Library], earlier_limits: dict[str, str]) -> None:
        """Keeps a lock's releases, bar those that the project or the user has changed since."""
        for each in libraries:
            limit = str(self.limits[each.name][0]) if each.name in self.limits else None
            is_changed = each.name not in known.STACK and limit != earlier_limits.get(each.name)
            if not (is_changed or each.name in self.forced or each.name in self.excluded):
                need = self.add(each.name, "the lock")
                need.origin = need.origin if need.origin == "--with" else "the lock"
                if each.url and not need.url:
                    need.url = each.url
                elif each.version and not need.url:
                    self.forced[need.name] = SpecifierSet(f"=={each.version}")

    def add_from_user(self, requirement: Requirement) -> None:
        name = canonicalize_name(requirement.name)
        self.excluded.discard(name)
        # The user's build takes the place of the project's, which has the same files.
        for twin in [n for n in self.wanted if known.same_package(n) == known.same_package(name)]:
            self.wanted[name] = replace(self.wanted.pop(twin), name=name)
            self.used = {name if each == twin else each for each in self.used}
        need = self.add(name, "--with", is_expendable=False)
        need.origin, need.tie = "--with", None
        self.parts.pop(name, None)
        need.extras |= requirement.extras
        need.url = requirement.url
        if requirement.specifier:
            self.forced[need.name] = requirement.specifier


def needs_of(
    root: Path,
    declared: Iterable[Declared],
    imports: list[Import],
    excluded: set[str],
    is_open: bool,
) -> Needs:
    """`is_open` says that a command may run anything, and not only the scripts that were named."""
    needs = Needs(excluded=excluded)
    declared = list(declared)
    needs.parts = {n: p for n, p in origins.parts_of(declared, root).items() if n not in excluded}
    ties = origins.ties_of(declared, root)
    needs.excluded |= needs.parts.keys()
    declared = [each for each in origins.on_the_index(declared, root) if _applies(each)]
    frozen = _frozen_files(declared)
    tools = known.PARTS_OF_TOOLS if is_open else known.PARTS_OF_TOOLS | known.WORKBENCH
    tools |= {each.name for each in declared if not is_open and known.FOR_DOCS.fullmatch(each.name)}
    tools -= {_name_of(each) for each in imports if each.may_be_reached}
    declared = [each for each in declared if each.name not in tools]
    _add_limits(needs, declared, root)
    every, imports = imports, [each for each in imports if each.when in ("eager", "lazy")]
    used = {known.distribution_of(each.module) for each in imports if each.may_be_reached}
    reached = {known.distribution_of(each.module) for each in imports if each.is_reached}
    unused = known.DISTRIBUTIONS - reached - (used & known.ON_JAX)
    # The large ones load each other in ways that no import shows.
    is_narrowed = not all(each.may_be_reached for each in imports)
    idle = known.LARGE if is_narrowed and used.isdisjoint(known.LOAD_LARGE_ONES) else ()
    out_of_reach = {(each.file, _name_of(each)) for each in every if not each.may_be_reached}
    certain = {_name_of(each) for each in every if each.is_reached}
    unused |= set(map(_name_of, every)) - certain - known.DISTRIBUTIONS
    # If each import has its distribution, one that nothing imports may be a slip of the pen.
    names = {each.name for each in declared}
    if not is_open and certain <= names | known.DISTRIBUTIONS:
        unused |= names - certain - known.DISTRIBUTIONS
    variants = set() if is_open else _unused_variants(declared, imports)
    for each in declared:
        is_asked_for = not (each.is_optional or each.is_constraint or each.is_lock)
        is_asked_for &= each.file not in variants
        # Another notebook installs that for itself.
        is_asked_for &= (each.file, each.name) not in out_of_reach
        if is_asked_for and each.name.removesuffix("-cpu") not in idle:
            is_casual = each.file in frozen or each.is_conda or each.is_stray
            _add_declared(needs, each, root, is_casual or each.name in unused)
    # What the authors left off their list and import only on demand, they did without.
    has_a_list = len(needs.wanted.keys() - known.STACK) >= _A_LIST
    in_reach = [
        each
        for each in imports
        if each.may_be_reached and not (has_a_list and each.is_aside and _is_a_backend(each, needs))
    ]
    _add_imported(needs, in_reach, {each.name: each for each in reversed(declared)}, root)
    outside = [e for e in every if known.distribution_of(e.module) not in known.STACK]
    needs.guarded = {e.module for e in outside if e.when == "guarded" and e.may_be_reached}
    needs.guarded -= needs.modules.keys()
    needs.attributes = {e.module for e in outside if e.when == "attribute" and e.is_reached}
    needs.attributes -= needs.modules.keys() | needs.guarded
    for each in declared:
        # A manifest names a branch, and its lock the commit that the authors had.
        if each.is_lock and each.url and (need := needs.wanted.get(each.name)) and need.url:
            need.url = each.url
    for name in ties.keys() & needs.wanted.keys():
        needs.wanted[name].tie = ties[name]
    # No other library may bring a namesake from the public index.
    needs.excluded |= {name for name in ties.keys() - needs.wanted.keys() if not ties[name].indexes}
    return needs


def _name_of(found: Import) -> str:
    """Its distribution's if that is known, or else what a declaration would call it."""
    return known.distribution_of(found.module) or canonicalize_name(found.module.partition(".")[0])


def _is_a_backend(found: Import, needs: Needs) -> bool:
    name = known.distribution_of(found.module)
    return bool(name) and name not in {*needs.wanted, *known.ON_JAX, *quirks.STEADY}


def _applies(declared: Declared) -> bool:
    is_needless = declared.name in STANDARD or declared.name in ("enum34", "pip", "pkg-resources")
    return not (is_needless or _JAX_OR_ITS_DRIVERS.fullmatch(declared.name))


def _add_limits(needs: Needs, declared: list[Declared], root: Path) -> None:
    """A lock or pin says the most. Ranges add up, unless they are for docs or the like."""
    for each in sorted(declared, key=lambda d: (d.is_optional, not d.is_lock, not d.pin)):
        if each.specifier and each.name not in needs.limits:
            needs.limits[each.name] = each.specifier, _place(each, root)
            needs.side_limits |= {each.name} if each.is_optional and not each.is_lock else set()
        elif each.specifier and not each.is_optional:
            versions, place = needs.limits[each.name]
            if not any(clause.operator == "==" for clause in versions):
                needs.limits[each.name] = versions & each.specifier, place


def _frozen_files(declared: list[Declared]) -> set[Path]:
    pins: dict[Path, list[bool]] = defaultdict(list)
    for each in declared:
        pins[each.file].append(bool(each.pin))
    return {file for file, are_pins in pins.items() if sum(are_pins) >= _FREEZE}


def _unused_variants(declared: list[Declared], imports: list[Import]) -> set[Path]:
    """Lists such as `requirements-atari.txt`, which add nothing that the command imports."""
    names: dict[Path, set[str]] = defaultdict(set)
    for each in declared:
        names[each.file].add(each.name)
    imported = {_name_of(each) for each in imports if each.may_be_reached}
    return {
        file
        for file in names
        if _VARIANT.fullmatch(file.name) and (plain := file.with_name("requirements.txt")) in names
        if imported.isdisjoint(names[file] - names[plain])
    }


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
        name = _name_of(each)
        if name in needs.excluded:
            continue
        if name not in known.DISTRIBUTIONS and name not in declared:
            unknown.setdefault("google.colab" if "google.colab" in each.module else package, file)
            # A declared distribution may have it under another name.
            if each.is_reached:
                needs.modules[each.module] = True
        elif name not in known.DISTRIBUTIONS and declared[name].is_optional and not each.is_reached:
            continue
        elif name in known.LARGE and not each.is_reached and name not in needs.wanted:
            large.setdefault(name, file)
        elif name not in known.STACK:
            need = needs.add(name, f"imported by {file}")
            if name in declared and need.origin.startswith("imported"):
                need.url = declared[name].url
            needs.used.add(need.name)
            if each.when == "eager":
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
