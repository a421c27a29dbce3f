"""Findings and diffs for a person at a terminal."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from jaxcompat_codemods._files.document import Place
from jaxcompat_codemods._results import PlacedDoubt, PlacedFinding, Problem, shown

_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_CI_COMMAND = re.compile(r"##(?=(?:vso)?\[)")  # GitHub and Azure obey these anywhere in a line.
_CHANGED_NAME = re.compile(r"`([\w.]+)` changed in ")
_MOST_PLACES = 3
_MOST_CHANGES = 3
_HEADINGS = {
    "": "",
    "error": "These fail:",
    "result": "These behave differently:",
    "warning": "These work, with a warning:",
}
_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def plain(text: str) -> str:
    """Text from a user's file, unable to break the line or to drive the terminal."""
    escaped = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
    return _CI_COMMAND.sub(r"#\\x23", escaped)


def finding_lines(findings: list[PlacedFinding]) -> Iterator[str]:
    """What will break comes first."""
    is_mixed = len({each.effect for each in findings}) > 1
    for effect, heading in _HEADINGS.items():
        lines = [finding_line(each) for each in findings if each.effect == effect]
        yield from [heading] * bool(is_mixed and lines) + lines


def finding_line(finding: PlacedFinding) -> str:
    rule = click.style(finding.rule, fg="red", bold=True)
    mark = click.style(" [*]", fg="cyan") if finding.fixable else ""
    return f"{location(finding.path, finding.place)}: {rule}{mark} {plain(finding.description)}"


def shim_lines(findings: Iterable[PlacedFinding]) -> Iterator[str]:
    note = click.style("note", fg="cyan", bold=True)
    remarks = (PlacedDoubt(each.path, each.place, each.description) for each in findings)
    return gathered(f"{note}: now through jaxcompat.", remarks)


def gathered(label: str, remarks: Iterable[PlacedDoubt]) -> Iterator[str]:
    """A line for each message, with the first few of its places."""
    places = defaultdict(list)
    for remark in remarks:
        places[remark.message].append(remark)
    for message, (first, *others) in _with_long_histories_cut(places):
        listed = [location(each.path, each.place) for each in others[: _MOST_PLACES - 1]]
        listed += [f"{len(others) - len(listed)} more"] * (len(others) > len(listed))
        also = f" Also at {', '.join(listed)}." if listed else ""
        yield f"{location(first.path, first.place)}: {label} {plain(message)}{also}"


def _with_long_histories_cut(
    places: dict[str, list[PlacedDoubt]],
) -> Iterator[tuple[str, list[PlacedDoubt]]]:
    """A name such as `JaxprEqn.params` changed in a dozen releases, all at the same places."""
    histories = defaultdict(list)
    for message, remarks in places.items():
        name = found[1] if (found := _CHANGED_NAME.match(message)) else message
        where = tuple((each.path, each.place) for each in remarks)
        histories[name, where].append(message)
    for (name, _), (first, *others) in histories.items():
        if len(others) < _MOST_CHANGES:
            yield from ((message, places[message]) for message in (first, *others))
        else:
            yield f"{first} `jaxcompat explain {name}` has {len(others)} more.", places[first]


def problem_line(problem: Problem) -> str:
    level, colour = ("error", "red") if problem.is_error else ("warning", "yellow")
    where = location(problem.path, problem.place)
    return f"{where}: {click.style(level, fg=colour, bold=True)}: {plain(problem.reason)}"


def coloured_diff(diff: bytes) -> str:
    lines = [plain(line.rstrip("\r")) for line in diff.decode(errors="replace").split("\n")[:-1]]
    header = [click.style(line, bold=True) for line in lines[:2]]
    body = [click.style(line, fg=_DIFF_COLOURS.get(line[0])) for line in lines[2:]]
    return "".join(line + "\n" for line in header + body)


def name_of(file: Path) -> str:
    name = plain(shown(file))
    # GitHub Actions takes a line that starts with `::` for a command.
    return "./" * name.lstrip().startswith("::") + name


def location(file: Path, place: Place | None) -> str:
    path = click.style(name_of(file), bold=True)
    if place is None:
        return path
    cell = "" if place.cell is None else f":cell {place.cell}"
    return f"{path}{cell}:{place.shown.line}:{place.shown.column}"
