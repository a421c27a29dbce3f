"""The lines around the findings: what was done, and what is left for the user."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from jaxcompat._catalog.releases import OLDEST_SUPPORTED, Release, release
from jaxcompat_codemods._files.declarations import lower_bound
from jaxcompat_codemods._output import proof
from jaxcompat_codemods._output.text import gathered, location, name_of, plain
from jaxcompat_codemods._results import ExcludingPin, PlacedFinding, Report

if TYPE_CHECKING:
    from packaging.specifiers import Specifier

_DOUBT_HEADINGS = {
    "real": "These changes strike only for some run-time values, which the source does not show:",
    "remote": "These need values that nothing in the project points to:",
    "rounding": "These change only the last digits:",
}


def _eras(report: Report) -> Iterator[str]:
    by_release = defaultdict(list)
    for era in sorted(report.eras):
        by_release[era.release].append(era)
    for written_for, (first, *others) in by_release.items():
        what = "the code" if first.path == Path.cwd() else name_of(first.path)
        also = f" and {len(others)} more" * bool(others and first.path != Path.cwd())
        hinges = f" That choice matters to {', '.join(first.hinges)}." * bool(first.hinges)
        yield f"Took {what}{also} as written for JAX {written_for}: {plain(first.reason)}.{hinges}"


def run_time_changes(report: Report) -> Iterator[str]:
    for weight, heading in _DOUBT_HEADINGS.items():
        if doubts := [each for each in report.doubts if each.weight == weight]:
            yield heading
            yield from gathered("run-time-change", doubts)


def _doubts(report: Report) -> Iterator[str]:
    def places(*weights: str) -> set[object]:
        return {(each.path, each.place) for each in report.doubts if each.weight in weights}

    if rounded := places("rounding"):
        yield f"Results are rounded otherwise in {_counted(len(rounded), 'place')}."
    real, remote = places("real"), places("remote") - places("real")
    unlikely = f", and are unlikely to in {len(remote)} more" * bool(remote)
    if real:
        unreached = {(each.path, each.place) for each in report.doubts if not each.has_run}
        way_out = (
            f"The run did not reach {len(unreached & real)} of the former. Review them"
            if report.proof
            else "Let `jaxcompat migrate --run COMMAND` try them, or review them"
        )
        yield (
            f"Run-time values may meet a change in {_counted(len(real), 'place')}{unlikely}; "
            f"`--verbose` lists them. {way_out} and then pass `--ignore run-time-change`."
        )
    elif remote:
        yield (
            f"Unusual run-time values would meet a change in {_counted(len(remote), 'place')}; "
            "`--verbose` lists them."
        )


def summary(report: Report) -> Iterator[str]:
    yield from _eras(report)
    if report.pins:
        yield "These pins exclude the target:"
        yield from (f"  {plain(pin_line(pin))}" for pin in report.pins)
    yield from counts(report)
    for record in report.records:
        yield f"Noted the code's age and what is migrated in {name_of(record)}: commit that too."
    if report.proof:
        yield from proof.lines(report.proof)
    yield from _doubts(report)
    yield from _requirements(report)


def _requirements(report: Report) -> Iterator[str]:
    floor = report.floor
    if floor:
        yield (
            f"The {'migrated ' * bool(report.changed)}code needs JAX {floor.release} or newer, "
            f"for {floor.cause} at {location(floor.path, floor.place)}."
        )
    lowest = floor.release if floor else OLDEST_SUPPORTED
    # Code that is left as it was may well run on a release that is too old to be supported.
    outdated = [each for each in report.ranges if lower_bound(each) < lowest]
    outdated *= bool(floor or report.changed)
    outdated += [each.pin for each in report.pins if each.pin not in outdated]
    outdated = [e for e in outdated if (e.file, e.name) not in report.requirements.covered]
    for edit in report.requirements.edits:
        verb = "changed" if report.mode == "write" else "would change"
        for line, old, new in edit.lines:
            yield f"In {name_of(edit.path)}:{line}, {verb} `{old}` to `{new}`."
    yield from map(plain, report.requirements.advice)
    for each in (each for each in outdated if not each.is_lock):
        exclusions = sorted(str(e) for e in each.specifier if _excludes_a_later_one(e, lowest))
        was, wanted = (
            f"{each.name}{each.specifier}",
            ",".join([f"{each.name}>={lowest}", *exclusions]),
        )
        yield f"In {name_of(each.file)}:{each.line}, change `{was}` to `{wanted}`."
    if report.old_dependencies:
        yield (
            f"These dependencies still need old JAX: {plain(', '.join(report.old_dependencies))}. "
            "Upgrade them, or start the program with `jaxcompat run`."
        )
    if report.needs_jaxcompat:
        verb = "imports" if report.mode == "write" else "would import"
        todo = (
            "it is already a dependency" if report.declares_jaxcompat else "add it as a dependency"
        )
        yield f"The migrated code {verb} jaxcompat: {todo}."
    elif report.changed:
        yield "The edits use plain JAX, and need no dependency on jaxcompat."


def _excludes_a_later_one(clause: Specifier, lowest: Release) -> bool:
    return clause.operator == "!=" and release(clause.version.removesuffix(".*"))[:2] >= lowest[:2]


def counts(report: Report) -> Iterator[str]:
    fixed, remaining = report.fixed, report.remaining
    failed = {problem.path for problem in report.problems if problem.is_error}
    read = _counted(sum(file.path not in failed for file in report.files), "file")
    if report.changed:
        verb = "Fixed" if report.mode == "write" else "Would fix"
        where = f"{len(report.changed)} of {read}"
        yield f"{verb} {_counted(len(fixed), 'finding')} in {where}{_by_rule(fixed)}."
    if remaining and report.mode == "check":
        yield f"{_counted(len(remaining), 'finding')} in {read}{_by_rule(remaining)}."
        if fixable := sum(finding.fixable for finding in remaining):
            yield f"[*] `jaxcompat migrate` fixes {fixable} of them."
    elif remaining:
        yield f"{_counted(len(remaining), 'finding')} left{_by_rule(remaining)}."
    elif report.changed:
        yield from ["No findings left."] * (not report.doubts)
    elif report.files or failed:
        yield f"Nothing to change in {read}."
    else:
        yield "No Python files found."
    if failed:
        yield f"{_counted(len(failed), 'file')} could not be handled, and did not change."


def pin_line(excluding: ExcludingPin) -> str:
    pin, excluded = excluding
    if len(excluded) > 3:
        releases = f"{len(excluded)} releases between {excluded[0]} and {excluded[-1]}"
    else:
        releases = ", ".join(map(str, excluded))
    return f"{name_of(pin.file)}:{pin.line}: {pin.name} {pin.specifier} excludes {releases}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _by_rule(findings: list[PlacedFinding]) -> str:
    rules = Counter(finding.rule for finding in findings).most_common()
    return f" ({', '.join(f'{count} {rule}' for rule, count in rules)})" if rules else ""
