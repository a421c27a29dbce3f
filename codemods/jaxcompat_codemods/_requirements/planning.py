"""Decides which files of requirements to edit: only those whose code is all migrated."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

from jaxcompat._catalog.dates import LIBRARIES
from jaxcompat._catalog.paths import COMPANIONS
from jaxcompat._project import root
from jaxcompat._project.declared import Declarations, Declared, declarations_in, files
from jaxcompat._project.files import pass_over
from jaxcompat_codemods._files import storage
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._model import Options
from jaxcompat_codemods._output.diff import unified_diff
from jaxcompat_codemods._record import is_migrated, users_of_jax
from jaxcompat_codemods._requirements import advice
from jaxcompat_codemods._requirements.editing import Edited, edited
from jaxcompat_codemods._requirements.needs import Goal, Need, need_of
from jaxcompat_codemods._results import (
    FileResult,
    Problem,
    Requirements,
    RequirementsEdit,
    shown,
)
from jaxcompat_codemods._settings import Configuration, absolute

# pip-compile and its like say so at the top, and hashes hold for one version only.
_COMPILED = re.compile(rb"--hash[= ]|^#.*\b(auto-?|@)generated\b", re.IGNORECASE | re.MULTILINE)
_ON_JAX = frozenset(["jax", "jaxlib", *COMPANIONS, *LIBRARIES])


def scope_of(file: Path) -> Path:
    """The folder, script or notebook that a file of requirements speaks for."""
    is_code = file.suffix in (".py", ".ipynb") and not files.is_manifest(file)
    if is_code:
        return file
    folders = root.project_folders(file.parent)
    return next(filter(root.is_marked, folders), folders[-1])


class Planner:
    def __init__(
        self,
        named: list[Path],
        results: list[FileResult],
        problems: list[Problem],
        options: Mapping[Path, Options],
        configuration: Configuration,
    ) -> None:
        self._named = list(map(absolute, named))
        self._results = {each.path: each for each in results}
        every = [*problems, *(problem for each in results for problem in each.problems)]
        self._failed = {each.path for each in every if each.is_error}
        self._options, self._configuration = options, configuration
        self._plan = Requirements()
        self._in_scope = cache(self._results_in)
        self._why_not_yet = cache(self._reason_to_wait)

    def plan(self, paths: list[Path]) -> Requirements:
        declarations = declarations_in(paths, Path.cwd(), pass_over)
        by_file = defaultdict(list)
        for each in declarations.requirements:
            by_file[each.file].append(each)
        for file, declared in by_file.items():
            goal = self._goal_of(scope_of(file))
            # A part of the repository that has nothing to do with JAX keeps its NumPy.
            if goal and not _ON_JAX.isdisjoint([*goal.imported, *(e.name for e in declared)]):
                self._add(file, declared, goal, declarations)
        for scope in {scope_of(file) for file in by_file} or self._named:
            near = [
                e for f, own in by_file.items() if scope.is_relative_to(scope_of(f)) for e in own
            ]
            goal = self._goal_of(scope)
            for sentence, is_dead_end in advice.limits(goal, near) if goal else ():
                self._plan.advice.append(sentence)
                self._plan.has_dead_end |= is_dead_end
        self._plan.advice = list(dict.fromkeys(self._plan.advice))
        return self._plan

    def _results_in(self, scope: Path) -> list[FileResult]:
        holds = cache(lambda folder: folder.is_relative_to(scope))  # Asking of each file is slow.
        results = self._results.items()
        return [each for path, each in results if path == scope or holds(root.folder_of(path))]

    def _goal_of(self, scope: Path) -> Goal | None:
        """A folder with no code, such as `docs`, installs the project around it."""
        own = self._in_scope(scope) or self._in_scope(root.project_of(scope))
        if not own:
            return None
        # The outermost file has the settings of the scope itself.
        options = self._options[min((each.path for each in own), key=lambda path: len(path.parts))]
        floor = max((each.floor.release for each in own if each.floor), default=None)
        imported = {name for each in own for name in each.packages}
        return Goal(options, floor, any(each.change for each in own), imported)

    def _add(
        self, file: Path, declared: list[Declared], goal: Goal, declarations: Declarations
    ) -> None:
        if file.suffix == ".lock" or any(each.is_lock for each in declared):
            if any(need_of(e._replace(is_lock=False), goal) for e in declared if e.pin):
                self._plan.advice.append(advice.stale_lock(file))
                self._plan.covered.update((file, each.name) for each in declared)
            return
        need = partial(_need_unless_tested, goal=goal, tested=_tested_versions(declared, goal))
        needs = {each: found for each in declared if (found := need(each))}
        if not needs:
            return
        self._plan.covered.update((file, each.name) for each in needs)
        reason = self._why_not_yet(scope_of(file)) or self._why_not_ours(file)
        try:
            data = b"" if reason else self._after_the_code(file)
        except FileError as error:
            reason = error.reason
        if not reason and not files.is_manifest(file) and _COMPILED.search(data):
            self._plan.advice.append(advice.stale_lock(file))
        elif not reason and (result := edited(file, data, need)):
            self._plan.edits.append(_edit(file, result))
            moved = [old for old, _ in result.pairs]
            self._plan.advice += advice.after_moving(moved, goal, declarations)
        else:
            reason = reason or "an edit cannot be placed in it for certain"
            self._plan.advice.append(f"Left {shown(file)} as it is, since {reason}.")
            self._plan.advice += (advice.by_hand(*each) for each in needs.items())

    def _after_the_code(self, file: Path) -> bytes:
        """setup.py, or a script with its own requirements, is code too."""
        data, result = storage.read(file), self._results.get(file)
        return result.change.applied_to(data) if result and result.change else data

    def _why_not_ours(self, file: Path) -> str | None:
        if files.holds_commands(file):
            return "its requirements are part of a command"
        top = root.project_of(scope_of(file).parent if scope_of(file) == file else scope_of(file))
        if not file.resolve().is_relative_to(top.resolve()):
            return "it lies outside the project"
        return "it is excluded" if self._configuration.excludes(file, False) else None

    def _reason_to_wait(self, scope: Path) -> str | None:
        own = self._in_scope(scope)
        is_named = any(scope.is_relative_to(each) for each in self._named)
        if root.is_shared(scope) or not (own or is_named):
            return "it serves code that was not named"
        if any(self._options[each.path].select for each in own):
            return "only some rules were applied"
        if failed := sorted(each for each in self._failed if each.is_relative_to(scope)):
            return f"{shown(failed[0])} could not be handled"
        others = [] if is_named else users_of_jax(scope.resolve(), self._configuration)
        read = {root.real_path(each.path) for each in own}
        if to_do := [each for each in others if each not in read and not is_migrated(each)]:
            return f"{shown(min(to_do))} is still to be migrated"
        if any(each.findings for each in own) and not any(each.change for each in own):
            return "the code is unchanged and has findings"
        return None


def _tested_versions(declared: list[Declared], goal: Goal) -> bool:
    """Whether the file pins a JAX from the supported range for tests, as for the oldest."""
    target = [each for each in goal.options.target[:-1] if not goal.floor or each >= goal.floor]
    pins = (each for each in declared if each.name == "jax" and each.pin and each.is_optional)
    return any(str(each) in pin.specifier for pin in pins for each in target)


def _need_unless_tested(declared: Declared, goal: Goal, tested: bool) -> Need | None:
    return None if tested and declared.pin else need_of(declared, goal)


def _edit(file: Path, result: Edited) -> RequirementsEdit:
    change = result.change
    # To git, UTF-16 is binary, and no patch applies to it.
    is_text = change.encoding.startswith("utf-8")
    name = shown(file.resolve())
    diff = unified_diff(name, result.text, change.splices, change.encoding) if is_text else b""
    lines = [(old.line, advice.spelled(old), advice.spelled(new)) for old, new in result.pairs]
    return RequirementsEdit(file, scope_of(file), change, diff, lines)
