"""What a run found, as the output formats read it."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from jaxcompat._catalog.releases import Release
from jaxcompat._project.declared import Declared
from jaxcompat_codemods._files.document import Place
from jaxcompat_codemods._files.storage import Change
from jaxcompat_codemods._model import Effect, Weight

Mode = Literal["check", "diff", "write"]


def shown(path: Path) -> str:
    """Relative to the working folder if it is inside, and with forward slashes."""
    return str(path).removeprefix(f"{Path.cwd()}".rstrip(os.sep) + os.sep).replace(os.sep, "/")


class PlacedFinding(NamedTuple):
    path: Path
    place: Place
    rule: str
    message: str
    replacement: str
    fixable: bool
    uses_shim: bool
    effect: Effect = ""

    @property
    def description(self) -> str:
        return f"{self.message} {self.replacement}".strip()


class PlacedDoubt(NamedTuple):
    path: Path
    place: Place
    message: str
    has_run: bool = False
    weight: Weight = "real"


class PlacedFloor(NamedTuple):
    release: Release
    path: Path
    place: Place
    cause: str


class Problem(NamedTuple):
    """A file that could not be handled or, as a warning, a part of one that was not read."""

    path: Path
    reason: str
    place: Place | None = None
    is_error: bool = True


class FileResult(NamedTuple):
    path: Path
    findings: tuple[PlacedFinding, ...] = ()
    problems: tuple[Problem, ...] = ()
    change: Change | None = None
    diff: bytes = b""
    needs_jaxcompat: bool = False
    run_time_changes: frozenset[str] = frozenset()
    doubts: tuple[PlacedDoubt, ...] = ()
    floor: PlacedFloor | None = None
    packages: frozenset[str] = frozenset()
    digest: str = ""
    answers: tuple[tuple[str, ...], ...] = ()
    """These two tell the cache what the result rests on."""


class Dated(NamedTuple):
    """A file, folder or distribution that was found to be old."""

    path: Path
    release: Release
    reason: str
    hinges: tuple[str, ...]


class ExcludingPin(NamedTuple):
    pin: Declared
    excluded: tuple[Release, ...]


class RequirementsEdit(NamedTuple):
    path: Path
    scope: Path
    """The folder or script that the file speaks for."""
    change: Change
    diff: bytes
    lines: list[tuple[int, str, str]]
    """The number of each, with the old and the new requirement in pip's syntax."""


@dataclass
class Requirements:
    """What `migrate` does about the requirements that hold a project back."""

    edits: list[RequirementsEdit] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    covered: set[tuple[Path, str]] = field(default_factory=set)
    """Each file and package that an edit or a piece of advice is about."""
    has_dead_end: bool = False


class Attempt(NamedTuple):
    """One run of the user's command."""

    status: int
    output: str
    tests: dict[str, str | None] | None
    """If it ran pytest: why each test did not pass, or None for one that did."""

    @property
    def passed(self) -> set[str]:
        return {name for name, fault in (self.tests or {}).items() if fault is None}


class Proof(NamedTuple):
    """How a command fared under jaxcompat before the edits, and without it after them."""

    before: Attempt
    after: Attempt | None

    @property
    def broken(self) -> dict[str, str]:
        """Why each test that passed before no longer does."""
        if self.after is None:
            return {}
        faults, names = self.after.tests or {}, sorted(self.before.passed - self.after.passed)
        return {name: faults.get(name) or "it did not run" for name in names}

    @property
    def holds(self) -> bool:
        before, after = self.before, self.after
        if after is None or (after.status and not before.status):
            return False
        if before.tests is None:
            return before.status == 0 and before.output == after.output
        return bool(before.passed) and not self.broken


@dataclass
class Report:
    mode: Mode
    files: list[FileResult]
    other_problems: list[Problem] = field(default_factory=list)
    pins: list[ExcludingPin] = field(default_factory=list)
    ranges: list[Declared] = field(default_factory=list)
    """The project's own requirements of JAX that have a lower bound."""
    requirements: Requirements = field(default_factory=Requirements)
    declares_jaxcompat: bool = False
    old_dependencies: list[str] = field(default_factory=list)
    """The installed packages that need old JAX themselves."""
    proof: Proof | None = None
    has_old_code: bool = False
    eras: list[Dated] = field(default_factory=list)
    records: list[Path] = field(default_factory=list)
    """Those in which this run noted the era and what is still to do."""
    output: bytes = b""
    """The migrated text of standard input."""

    @property
    def findings(self) -> list[PlacedFinding]:
        return [finding for file in self.files for finding in file.findings]

    @property
    def fixed(self) -> list[PlacedFinding]:
        """What this run dealt with, in the files or in its diff."""
        return [] if self.mode == "check" else [f for f in self.findings if f.fixable]

    @property
    def remaining(self) -> list[PlacedFinding]:
        return [f for f in self.findings if self.mode == "check" or not f.fixable]

    @property
    def through_shim(self) -> list[PlacedFinding]:
        """Fixes that import jaxcompat, where the user may prefer to write the modern way."""
        return [finding for finding in self.fixed if finding.uses_shim]

    @property
    def problems(self) -> list[Problem]:
        return self.other_problems + [problem for file in self.files for problem in file.problems]

    @property
    def changed(self) -> list[Path]:
        return [file.path for file in self.files if file.change]

    @property
    def needs_jaxcompat(self) -> bool:
        return any(file.needs_jaxcompat for file in self.files)

    @property
    def run_time_changes(self) -> list[str]:
        notes = {change for file in self.files for change in file.run_time_changes}
        return sorted(notes | {doubt.message for doubt in self.doubts})

    @property
    def doubts(self) -> list[PlacedDoubt]:
        is_proven = self.proof is not None and self.proof.holds
        doubts = (doubt for file in self.files for doubt in file.doubts)
        return [doubt for doubt in doubts if not (is_proven and doubt.has_run)]

    @property
    def floor(self) -> PlacedFloor | None:
        floors = (file.floor for file in self.files if file.floor)
        return max(floors, key=lambda floor: floor.release, default=None)

    @property
    def exit_code(self) -> int:
        if any(problem.is_error for problem in self.problems):
            return 2
        # Code that has been migrated raises the same doubts, and must be able to pass `check`.
        is_in_doubt = self.mode != "check" and any(d.weight == "real" for d in self.doubts)
        has_failed = self.proof and self.proof.after and not self.proof.holds
        has_diff = self.mode == "diff" and (self.changed or self.requirements.edits)
        is_held_back = (self.old_dependencies and not self.proof) or self.requirements.has_dead_end
        return int(bool(self.remaining or is_in_doubt or has_failed or has_diff or is_held_back))
