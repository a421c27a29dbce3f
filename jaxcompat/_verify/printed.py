"""Compares two texts: numbers within a tolerance, and all else to the letter.

The Nth line of one form is paired with the Nth of that form in the other text. That takes linear
time, and a line that only one text has upsets no other.
"""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from jaxcompat._verify.lines import NUMBER, Line
from jaxcompat._verify.model import (
    ABSENT,
    WHOLE,
    Comparison,
    Gap,
    Tolerance,
    looks_computed,
    relative_error,
)

_MAY_BE_A_TIME = re.compile(
    r"time|sec|took|elapsed|dur|wall|speed|throughput|\b(eta|[fs]ps|dt|pid|mem\w*|ram)\b"
    r"|\d ?([mnuµ]?s|min\w*|h|[KMG]i?B)\b|/ ?s\b",
    re.IGNORECASE,
)
# No result goes by these names, and a library that measures them has a clock of its own.
_BEFORE_A_TIME = re.compile(
    r"(\btook|elapsed( time)?|\beta|wall.?time|tests? in|per.sec\w*)\W*$", re.I
)
_AFTER_A_TIME = re.compile(r"(it|steps?|examples?|samples?|img) / s|s / (it|step|epoch)")
_DIGITS_THAT_SHOW_ROUNDING, _STEPS_OF_A_SERIES = 4, 2


@dataclass
class Texts:
    """Call `compare` once."""

    source: str
    old: Sequence[Line]
    new: Sequence[Line]
    tolerance: Tolerance
    are_whole: tuple[bool, bool] = (True, True)
    """Whether each comes from a run that ended by itself."""
    counts_alone: Callable[[Line], bool] = lambda line: True
    """Whether a line is evidence even if the other text has none of its form."""
    is_ordered: bool = True

    def compare(self, into: Comparison) -> None:
        old, new = _numbered(self.old), _numbered(self.new)
        partners = {key: new[key] for key in old if key in new}
        last = list(partners)[-1:]
        # What a stopped run had yet to print is not missing.
        ends = (
            math.inf if self.are_whole[1] else old[last[0]].number if last else 0,
            math.inf
            if self.are_whole[0]
            else max((n.number for n in partners.values()), default=0),
        )
        lone_old, lone_new = (
            [
                k
                for k, e in side.items()
                if k not in partners and e.number < end and self.counts_alone(e)
            ]
            for side, end in zip((old, new), ends, strict=True)
        )
        gaps = list(self._out_of_order(partners, old)) if self.is_ordered else []
        leftover = _pair(lone_old, lone_new)
        partners |= {key: new[other] for key, other in leftover.items()}
        lone, taken = set(lone_old), set(leftover.values())
        for key, line in old.items():
            if key in partners:
                into.lengths[self.source, key[0]] += 1
                into.counts["lines"] += 1
                gaps += self._between(key[1], line, partners[key], into.counts)
            elif key in lone:
                gaps.append(self._whole(key, line, None))
        gaps += [self._whole(key, None, new[key]) for key in lone_new if key not in taken]
        into.gaps += gaps

    def _out_of_order(self, partners: dict[Key, Line], old: dict[Key, Line]) -> Iterator[Gap]:
        in_new_order = sorted(partners, key=lambda key: partners[key].number)
        for key, other in zip(partners, in_new_order, strict=True):
            if key != other:
                where = f"{self.source}, line {old[key].number}"
                yield Gap(
                    (self.source, "order", WHOLE), 0, where, old[key].text, partners[other].text
                )
                return

    def _whole(self, key: Key, old: Line | None, new: Line | None) -> Gap:
        line = old or new
        assert line
        before, after = (each.text if each else ABSENT for each in (old, new))
        where, may_vary = (
            f"{self.source}, line {line.number}",
            bool(_MAY_BE_A_TIME.search(line.text)),
        )
        return Gap((self.source, key[0], WHOLE), key[1], where, before, after, may_vary=may_vary)

    def _between(self, step: int, old: Line, new: Line, counts: Counter[str]) -> Iterator[Gap]:
        if len(old.form) != len(new.form):
            yield self._whole((old.form, step), old, new)
            return
        may_have_times = _MAY_BE_A_TIME.search(old.text)
        numbers = [
            piece
            for column, piece in enumerate(old.pieces)
            if old.form[column] == NUMBER and not (may_have_times and _is_a_time(old, column))
        ]
        fractions = [abs(float(each)) for each in numbers if not _is_whole(each)]
        # A short number is a result too if its line comes again and again.
        results = sum(step >= _STEPS_OF_A_SERIES or looks_computed(each) for each in fractions)
        counts.update(numbers=len(numbers), results=results)
        if old.pieces == new.pieces:
            return
        largest = max(filter(math.isfinite, fractions), default=0) * ("[" in old.form)
        where = f"{self.source}, line {old.number}"
        for column, (before, after) in enumerate(zip(old.pieces, new.pieces, strict=True)):
            if before == after:
                continue
            series = self.source, old.form, column
            near = " ".join(old.pieces[max(0, column - 4) : column + 3])
            gap = Gap(series, step, where, _around(old, before), _around(new, after))
            if old.form[column] != NUMBER or new.form[column] != NUMBER:
                yield gap._replace(may_vary=True)
            elif not _is_a_time(old, column):
                gap = gap._replace(may_vary=bool(_MAY_BE_A_TIME.search(near)))
                yield from self._numbers(gap, before, after, largest)

    def _numbers(self, gap: Gap, before: str, after: str, largest: float) -> Iterator[Gap]:
        old, new = float(before), float(after)
        if _is_whole(before) and _is_whole(after):
            # Whole numbers are counts, indices and keys, where near is wrong.
            if Decimal(before) != Decimal(after):
                yield gap._replace(error=relative_error(old, new) or math.ulp(1))
        elif error := relative_error(old, new):
            is_tolerated, is_last_digit = self.tolerance.allows(old, new, largest), False
            if math.isfinite(error):
                digits = [Decimal(each).as_tuple() for each in (before, after)]
                unit = 10.0 ** min(300, *(int(each.exponent) for each in digits))
                is_last_digit = abs(old - new) < 1.5 * unit and unit < 1
                is_long = max(len(each.digits) for each in digits) >= _DIGITS_THAT_SHOW_ROUNDING
                is_tolerated |= is_last_digit and is_long and self.tolerance.relative > 0
            gap = gap._replace(error=error, is_of_fractions=True)
            yield gap._replace(is_tolerated=is_tolerated, is_last_digit=is_last_digit)


Key = tuple[tuple[str, ...], int]


def _numbered(lines: Sequence[Line]) -> dict[Key, Line]:
    seen: Counter[tuple[str, ...]] = Counter()
    numbered = {}
    for line in lines:
        numbered[line.form, seen[line.form]] = line
        seen[line.form] += 1
    return numbered


def _pair(old: list[Key], new: list[Key]) -> dict[Key, Key]:
    """Lines of one length first, since they are likely to differ in a word. Then any others."""
    waiting: dict[int, deque[Key]] = defaultdict(deque)
    for key in new:
        waiting[len(key[0])].append(key)
    pairs = {key: waiting[len(key[0])].popleft() for key in old if waiting[len(key[0])]}
    taken = set(pairs.values())
    rest = (key for key in new if key not in taken)
    return pairs | dict(zip((key for key in old if key not in pairs), rest, strict=False))


def _is_whole(number: str) -> bool:
    return number.lstrip("+-").isdigit()


def _is_a_time(line: Line, column: int) -> bool:
    before, after = line.pieces[max(0, column - 4) : column], line.pieces[column + 1 : column + 4]
    return bool(_BEFORE_A_TIME.search(" ".join(before)) or _AFTER_A_TIME.match(" ".join(after)))


def _around(line: Line, piece: str, reach: int = 70) -> str:
    start = max(0, line.text.find(piece) - reach) if len(line.text) > 2 * reach else 0
    text = line.text[start : start + 2 * reach]
    return "..." * (start > 0) + text + "..." * (start + len(text) < len(line.text))
