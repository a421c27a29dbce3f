"""Makes the runs that a verdict needs, and no others, and reaches it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from jaxcompat._catalog.releases import Release, release
from jaxcompat._verify import Undecided
from jaxcompat._verify.cause import Cause, Explainer
from jaxcompat._verify.model import Comparison, Gap, Run, Side
from jaxcompat._verify.notebook import SavedNotebook
from jaxcompat._verify.report import Report, Shown, Verdict
from jaxcompat._verify.results import EXIT_STATUS, TEST, Terms, compare_results, outcomes_of
from jaxcompat._verify.running import Manner, Runner
from jaxcompat._verify.values import RAISED, TRACED, compare_values
from jaxcompat._verify.weighing import Weighed, weigh

_FAST_MATH = (
    "--xla_cpu_enable_fast_math=true --xla_cpu_fast_math_honor_nans=true "
    "--xla_cpu_fast_math_honor_infs=true"
)
# Each rounds otherwise, and is as right. A jaxlib that lacks an option stops at once.
_OTHER_ROUNDINGS = (f"{_FAST_MATH} --xla_cpu_max_isa=SSE4_2", _FAST_MATH)
_PLAINLY = Manner()
_TO_CATCH_UP = 3
"""How many times the limit a side may take to get as far as the other did."""


class Judge:
    """Its methods raise Undecided."""

    def __init__(
        self,
        runner: Runner,
        terms: Terms,
        seconds: float | None,
        notebook: SavedNotebook | None,
        say: Callable[[str], None],
    ) -> None:
        self._runner, self._terms, self._seconds = runner, terms, seconds
        self._notebook, self._say = notebook, say
        self.report = Report(terms.tolerance)

    def run(
        self, side: Side, name: str, why: str = "", manner: Manner = _PLAINLY, times: int = 1
    ) -> Run:
        self._say(f"running on {side.name}{why}")
        return self._runner.run(side, name, manner, self._seconds and self._seconds * times)

    def against_the_original(self, old: Run, side: Side, era: Release) -> None:
        _insist_that_it_ran(old)
        new = self.run(side, "today", times=_times_to_match(old))
        if old.status is None and new.status is not None:
            old = self.run(old.side, "original", ", for longer", times=_TO_CATCH_UP)
        self.report.sides = Shown.of(old), Shown.of(new)
        _insist_that_it_ran(old)
        results = self._weighed(old, new, _PLAINLY, lambda a, b: compare_results(a, b, self._terms))
        counts = self.report.counts = results.comparison.counts
        self.report.notes += results.comparison.notes
        explainer = Explainer(old.side, side, self._notebook)
        unexplained = [gap for gap in results.by_chance if not gap.may_vary]
        has_evidence = results.has_results or counts["tests"]
        failure = next((e for e in results.real if e.series[0] in (EXIT_STATUS, TEST)), None)
        if failure and (cause := explainer.of_traceback(_traceback_for(failure, new))):
            self._differ(failure, cause)
            self.report.notes.append(
                f"`jaxcompat revive --original -- COMMAND` runs it on {old.side.name}, on the CPU"
            )
        elif results.real or results.sudden or unexplained or not has_evidence:
            self._look_inside(results, old, new, explainer)
        else:
            self._agree(results)
        self._mind_the_stand_in(release(old.side.jax), era)

    def against_saved_outputs(self, notebook: SavedNotebook, side: Side) -> None:
        new = self.run(side, "today")
        self.report.sides = Shown("the saved outputs"), Shown.of(new)

        def compare(first: Run, second: Run) -> Comparison:
            return compare_results(first, second, self._terms)

        # Whatever the notebook left to chance had other seeds in its day.
        again = Manner(seed=1, hurries=True)
        results = weigh(
            notebook.compare(new, self._terms),
            lambda: compare(new, self.run(side, "today-again", " again", again)),
            lambda: self._with_other_rounding(new, _PLAINLY, compare),
        )
        self.report.counts = counts = results.comparison.counts
        by_chance = [gap for gap in results.by_chance if not gap.may_vary]
        if gaps := results.real + results.sudden:
            gap = gaps[0]._replace(old=gaps[0].new, new=gaps[0].old)
            self._differ(gap, None)
            if doubt := notebook.doubt or (not results.real and "rounding alone moves them as far"):
                raise Undecided(f"the notebook's outputs differ, but {doubt}")
        elif new.status:
            cause = Explainer(side, side, notebook).of_traceback(new.errors)
            self._differ(Gap((EXIT_STATUS,), 0, EXIT_STATUS, "0", str(new.status)), cause)
            raise Undecided(
                f"the notebook stops here, perhaps for want of a file: {_last_error(new)}"
            )
        elif by_chance:
            where = notebook.as_users_name(by_chance[0].where)
            raise Undecided(f"{where} is left to chance, and the saved outputs had other seeds")
        elif counts["numbers"] <= len(results.by_chance):
            raise Undecided("no saved number was reached")
        else:
            self._agree(results)

    def _weighed(
        self, old: Run, new: Run, manner: Manner, compare: Callable[[Run, Run], Comparison]
    ) -> Weighed:
        def repeated() -> Comparison:
            again = manner._replace(hurries=True)
            why = " again, to see what is never the same twice"
            name = f"{old.folder.name}-again"
            return compare(old, self.run(old.side, name, why, again, _times_to_match(old)))

        return weigh(
            compare(old, new), repeated, lambda: self._with_other_rounding(new, manner, compare)
        )

    def _with_other_rounding(
        self, run: Run, manner: Manner, compare: Callable[[Run, Run], Comparison]
    ) -> Comparison | None:
        for flags in _OTHER_ROUNDINGS:
            name, why = f"{run.folder.name}-rounded-otherwise", ", to see what rounding alone does"
            rounding = manner._replace(xla_flags=flags)
            other = self.run(run.side, name, why, rounding, _times_to_match(run))
            if not other.has_crashed and "Unknown flag" not in other.errors:
                return compare(run, other)
        return None

    def _traced(self, old: Side, new: Side, manner: Manner) -> Weighed:
        name, why = "-eager" if manner.is_eager else "-traced", ", watching each call"
        why += " without jit" * manner.is_eager
        runs = (
            self.run(old, f"original{name}", why, manner),
            self.run(new, f"today{name}", why, manner),
        )
        return self._weighed(
            *runs, manner, lambda a, b: compare_values(a, b, self._terms.tolerance)
        )

    def _look_inside(self, results: Weighed, old: Run, new: Run, explainer: Explainer) -> None:
        values = self._traced(old.side, new.side, Manner(traces=True))
        counts = results.comparison.counts
        counts["values"] = values.comparison.counts["values"]
        order = {id(gap): position for position, gap in enumerate(values.comparison.gaps)}
        wild = next((gap for gap in values.by_chance if not gap.may_vary), None)
        partings = [gap for gap in values.real if not wild or order[id(gap)] < order[id(wild)]]
        if wild and not partings:
            assert wild.place
            cause = explainer.at(wild.place, "", "")
            raise Undecided(
                f"two runs of the original already part at {cause.file}:{cause.line}: "
                f"{cause.code}. It depends on the clock, the system or other threads; a fixed "
                "seed may help"
            )
        shown = results.real + results.sudden
        if not (shown or results.has_results):
            # Only the values can tell. A dtype or a caught error that no value shows is no result.
            partings = [
                e for e in partings if not (e.may_vary or {TRACED, RAISED} & {*e.series[1:]})
            ]
            shown = [gap._replace(where="a value inside the program") for gap in partings[:1]]
        is_slight = all(gap.is_last_digit for gap in results.real) and counts["values"]
        has_grown = values.grown and all(gap.error < float("inf") for gap in results.real)
        if not shown:
            self._agree_if_there_is_evidence(results, values, old, new)
        elif partings:
            self._differ(shown[0], self._first_cause(partings, old.side, new.side, explainer))
        elif has_grown or (is_slight and not results.sudden):
            results.grown += shown
            self._agree(results)
        elif results.real:
            place = results.real[0].place
            self._differ(results.real[0], place and explainer.at(place, "", ""))
        else:
            self.report.difference = self._named(shown[0])
            raise Undecided("the numbers differ, but rounding alone moves them as far")

    def _first_cause(
        self, partings: list[Gap], old: Side, new: Side, explainer: Explainer
    ) -> Cause:
        first = partings[0]
        assert first.place
        cause = explainer.at(first.place, first.old, first.new)
        is_a_step = first.step and first.place.callee in ("jax", "jaxlib", "jaxcompat")
        if is_a_step and not cause.explanations:
            # It may be a jitted step, whose inner values exist only without `jit`.
            with suppress(Undecided):
                inner = self._traced(old, new, Manner(traces=True, is_eager=True)).real[:1]
                if inner and inner[0].place:
                    return explainer.at(inner[0].place, inner[0].old, inner[0].new)
        return cause

    def _agree_if_there_is_evidence(
        self, results: Weighed, values: Weighed, old: Run, new: Run
    ) -> None:
        counts, is_whole = results.comparison.counts, None not in (old.status, new.status)
        if values.sudden and not results.has_results:
            raise Undecided("the command prints no result, and rounding alone moves its values far")
        if not (is_whole or results.has_results or values.has_results):
            raise Undecided("the runs gave no result before they were stopped; raise --seconds")
        if not (counts["values"] or counts["numbers"] > len(results.by_chance)):
            if any(not gap.may_vary for gap in results.by_chance):
                raise Undecided("two runs of the original differ in every result")
            if not (counts["lines"] or counts["files"]):
                raise Undecided("the command prints nothing, so there is nothing to compare")
        self._agree(results, values)

    def _agree(self, *all_weighed: Weighed) -> None:
        results = all_weighed[0]
        roundings = filter(None, (each.largest_rounding for each in all_weighed))
        largest = max(roundings, key=lambda gap: gap.error, default=None)
        self.report.verdict = Verdict.ROUNDING if largest else Verdict.SAME
        if results.grown:
            first = self._named(results.grown[0])
            self.report.why = (
                f"it passes the tolerance in {first.where}, with {first.old!r} against "
                f"{first.new!r}. Rounding that grows over the steps accounts for that"
            )
        elif largest:
            self.report.why = f"the largest relative difference is {largest.error:.1e}"
        elif any(each.was_stopped for each in self.report.sides):
            self.report.why = "that holds for as far as both runs got"
        if left_out := len(results.by_chance):
            self.report.counts["numbers"] -= min(left_out, self.report.counts["numbers"])
            where = self._named(results.by_chance[0]).where
            self.report.notes.append(
                f"what differs between two runs on one side was left out: {where}"
                + f" and {left_out - 1} more" * (left_out > 1)
            )

    def _differ(self, gap: Gap, cause: Cause | None) -> None:
        self.report.verdict = Verdict.DIFFERENT
        self.report.difference, self.report.cause = self._named(gap), cause

    def _named(self, gap: Gap) -> Gap:
        return (
            gap._replace(where=self._notebook.as_users_name(gap.where)) if self._notebook else gap
        )

    def _mind_the_stand_in(self, jax: Release, era: Release) -> None:
        """Where another release stood in for the project's own, it may be the one that is off."""
        entries = self.report.cause.entries if self.report.cause else []
        if any(
            each.package == "jax" and each.is_old_on(jax) != each.is_old_on(era) for each in entries
        ):
            raise Undecided(f"JAX {jax} stood in for {era}, and the two differ in just this")


def _times_to_match(run: Run) -> int:
    return 1 if run.status is None else _TO_CATCH_UP


def _insist_that_it_ran(run: Run) -> None:
    if run.has_crashed:
        raise Undecided(f"the command fails on {run.side.name} itself: {_last_error(run)}")
    if (outcomes := outcomes_of(run)) and "passed" not in outcomes.values():
        raise Undecided(f"no test passes on {run.side.name} itself")


def _last_error(run: Run) -> str:
    lines = [line for line in run.errors.splitlines() if line.strip()]
    errors = [line for line in lines if line.partition(":")[0].endswith(("Error", "Exception"))]
    return (errors or lines or [f"it ended with signal {-(run.status or 0)}"])[-1][:300]


def _traceback_for(failure: Gap, run: Run) -> str:
    if failure.series[0] != TEST:
        return run.errors if run.has_crashed else ""
    # A test that was not run belongs to a file that could not be collected.
    name = str(failure.series[1])
    reports = (row for row in run.log("tests") if row[0] in (name, name.partition("::")[0]))
    return "\n".join(f"{row[3]}\n{row[2]}" for row in reports)
