"""The steps of `jaxcompat verify`, in order: choose the two sides, build them, and judge."""

from __future__ import annotations

import importlib.metadata
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp

from packaging.utils import canonicalize_name

from jaxcompat._catalog.releases import Release, release
from jaxcompat._era import era_of
from jaxcompat._matrix.real_jax import jax_of
from jaxcompat._revive import RevivalError, known, revival
from jaxcompat._revive.dating import Dating
from jaxcompat._revive.environment import DEFAULT_FOLDER, LOCK, Environment, one_at_a_time
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.ladder import top_python
from jaxcompat._revive.lock import read_lock
from jaxcompat._revive.request import Request
from jaxcompat._verify import Undecided, original
from jaxcompat._verify.judging import Judge
from jaxcompat._verify.migration import Earlier, earlier_code
from jaxcompat._verify.model import Run, Side, Tolerance
from jaxcompat._verify.notebook import SavedNotebook
from jaxcompat._verify.original import Original
from jaxcompat._verify.plain import Plain
from jaxcompat._verify.report import Report, Verdict
from jaxcompat._verify.results import Terms, outcomes_of
from jaxcompat._verify.running import Runner

_MIGRATED = ".venv-migrated"


@dataclass
class Task:
    request: Request
    words: list[str]
    cwd: Path
    terms: Terms = Terms(Tolerance(1e-4, 1e-6))  # noqa: RUF009
    seconds: float | None = 60
    script: Path | None = None
    """Set for `verify SCRIPT`, which can use the JAX that is installed beside jaxcompat."""
    python: Path | None = None
    """The user's own interpreter with the old JAX."""
    venv: Path | None = None
    before: str | None = None
    shared: set[Path] = field(default_factory=set)


def verify(task: Task, say: Callable[[str], None]) -> Report:
    work = Path(mkdtemp(prefix="jaxcompat-verify-")).resolve()
    verification = _Verification(task, work, say)
    try:
        with one_at_a_time(task.request.root):
            verification.carry_out()
    except (Undecided, RevivalError, OSError) as error:
        verification.report.verdict = Verdict.CANNOT_TELL
        verification.report.why = str(error).removesuffix(".")
    finally:
        for part in ("copies", "uv"):
            shutil.rmtree(work / part, ignore_errors=True)
    report = verification.report
    if report.verdict.exit_status and any(work.iterdir()):
        report.kept = work
    else:
        shutil.rmtree(work, ignore_errors=True)
    return report


class _Verification:
    def __init__(self, task: Task, work: Path, say: Callable[[str], None]) -> None:
        self._task, self._request, self._say = task, task.request, say
        self._runner = Runner(work, task.request.root, task.cwd, task.words, task.shared)
        (work / "uv").mkdir()
        self._uv = Uv(work / "uv")
        self._dating: Dating | None = None
        self.report = Report(task.terms.tolerance)

    def carry_out(self) -> None:
        task = self._task
        notebooks = [task.cwd / word for word in task.words[:2] if word.endswith(".ipynb")]
        notebook = SavedNotebook(notebooks[0]) if notebooks else None
        earlier = earlier_code(task.request.root, task.before)
        given = self._given_side(task.python, earlier) if task.python else None
        today = self._migrated_side() if earlier else self._revived_side()

        def judge() -> Judge:
            new = Judge(self._runner, task.terms, task.seconds, notebook, self._say)
            self.report = new.report
            return new

        if not (notebook and notebook.has_numbers) or given:
            self._against_the_original(judge(), today, given, earlier)
            return
        try:
            judge().against_saved_outputs(notebook, today)
        except Undecided as error:
            self.report.verdict, self.report.why = Verdict.CANNOT_TELL, str(error)
        if (saved := self.report).verdict.exit_status:
            self._say("the saved outputs do not show that all is well, so the original is asked")
            try:
                self._against_the_original(judge(), today, None, earlier)
                where = saved.difference and f"differ in {saved.difference.where}"
                self.report.notes.append(
                    f"the saved outputs {where or f'cannot tell: {saved.why}'}"
                )
            except (Undecided, RevivalError) as error:
                self.report = saved
                saved.notes.append(f"the original could not confirm this: {error}")

    def _against_the_original(
        self, judge: Judge, today: Side, given: Side | None, earlier: Earlier | None
    ) -> None:
        if earlier:
            judge.report.notes.append(f"the original code is that of commit {earlier.commit[:8]}")
        if given:
            judge.against_the_original(judge.run(given, "original"), today, release(given.jax))
            return
        request, root = self._request, self._request.root
        if earlier:
            request = replace(request, root=earlier.code, as_of=request.as_of or earlier.as_of)
        plain = Plain(root / original.DEFAULT_FOLDER, root, self._uv, self._say)
        old = Original(request, self._dating, plain, self._uv, self._say)
        old.build()
        run, notes = judge.run(old.side, "original"), old.notes
        first = run
        with suppress(RevivalError):
            while (errors := _errors_in(run)) and old.mend(errors):
                run = judge.run(old.side, "original")
        if _errors_in(run) and old.is_a_substitute:
            old.forget()
        if _errors_in(run) and run.side.jax != first.side.jax:
            run = first
        else:
            notes = old.notes
        judge.report.notes += notes
        judge.against_the_original(run, today, old.era)

    def _era(self, earlier: Earlier | None) -> Release:
        as_of = self._request.as_of or (earlier.as_of if earlier else None)
        try:
            era = era_of(self._task.script or self._request.root, as_of)
        except ValueError as error:
            raise Undecided(str(error)) from None
        if era.release is None:
            raise Undecided(f"the code gets the {era}. Name an older release with --as-of")
        return era.release

    def _given_side(self, python: Path, earlier: Earlier | None) -> Side:
        era, found = self._era(earlier), jax_of(python)
        if found is None or release(found) != era:
            advice = f"; to compare on that one, pass --as-of {found}" if found else ""
            raise Undecided(
                f"{python} has {f'JAX {found}' if found else 'no JAX'}, not {era}{advice}"
            )
        return Side(
            f"JAX {found}", python, found, {}, earlier.code if earlier else self._request.root
        )

    def _revived_side(self) -> Side:
        task, root = self._task, self._request.root
        folder = task.venv or root / DEFAULT_FOLDER
        if task.script and not folder.exists() and (side := self._installed_side()):
            return side
        environment = Environment(folder, root)
        revival.revive(self._request, environment, False, self._say)
        lock = read_lock(folder / LOCK)
        self._request, self._dating = (
            self._request.after(environment.record["options"]),
            lock.dating,
        )
        libraries = {each.name: each.version for each in lock.libraries}
        name = f"JAX {libraries['jax']} under jaxcompat"
        return Side(name, environment.python, libraries["jax"], libraries, root)

    def _installed_side(self) -> Side | None:
        """None if the script needs a library that is not installed beside jaxcompat."""
        request = self._request
        libraries: dict[str, str] = {
            canonicalize_name(each.name or ""): each.version
            for each in importlib.metadata.distributions()
        }
        used = request.survey(request.sources())[0].used
        if {*map(known.same_package, used)} - {*map(known.same_package, libraries)}:
            return None
        launcher = [
            "-m",
            "jaxcompat",
            "run",
            *(["--as-of", request.as_of] if request.as_of else []),
        ]
        with suppress(Undecided):
            self._request = replace(request, as_of=request.as_of or str(self._era(None)))
        name, jax = f"JAX {libraries['jax']} under jaxcompat", libraries["jax"]
        return Side(name, Path(sys.executable), jax, libraries, request.root, launcher)

    def _migrated_side(self) -> Side:
        """As a stranger would install the project: from its requirements, and without jaxcompat."""
        request, uv = self._request, self._uv
        plain = Plain(request.root / _MIGRATED, request.root, uv, self._say)
        needs, declared = request.survey(request.sources())
        if not plain.serves(request.root, needs.signature()):
            self._say("building an environment for the migrated code")
            with plain.environment.removed_on_failure():
                plain.build_todays(request.root, needs, top_python(uv, False, True, self._say))
                plain.save(request.root, needs.signature())
        if any(each.name.startswith("jaxcompat") for each in declared):
            ours = plain.environment.site_packages / "jaxcompat"
            shutil.copytree(Path(__file__).parents[1], ours, dirs_exist_ok=True)
        libraries = plain.record["libraries"]
        name = f"JAX {libraries['jax']}, migrated"
        return Side(name, plain.environment.python, libraries["jax"], libraries, request.root)


def _errors_in(run: Run) -> str:
    """What shows that the environment does not serve the command. Empty if it does."""
    outcomes = outcomes_of(run)
    if outcomes and "passed" not in outcomes.values():
        return "\n".join(row[3] for row in run.log("tests"))
    return run.errors or "killed" if run.has_crashed else ""
