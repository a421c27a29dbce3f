"""Sorts the gaps between two runs into chance, rounding and real differences."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import accumulate

from jaxcompat._verify.model import WHOLE, Comparison, Gap
from jaxcompat._verify.results import EXIT_STATUS, TEST

_MARGIN = 10
"""How much further apart than two roundings of one side the two sides may be."""
_LARGE = 1e-2


@dataclass
class Weighed:
    comparison: Comparison
    real: list[Gap] = field(default_factory=list)
    grown: list[Gap] = field(default_factory=list)
    """Rounding explains them, and they are small or began small."""
    sudden: list[Gap] = field(default_factory=list)
    """They are large from the first, and rounding alone moves them as far."""
    by_chance: list[Gap] = field(default_factory=list)
    """Two runs on one side differ there too."""

    @property
    def has_results(self) -> bool:
        """Whether anything was compared besides settings, and what is never the same twice."""
        return self.comparison.counts["results"] > sum(e.is_of_fractions for e in self.by_chance)

    @property
    def largest_rounding(self) -> Gap | None:
        tolerated = (gap for gap in self.comparison.gaps if gap.is_tolerated)
        return max([*tolerated, *self.grown], key=lambda gap: gap.error, default=None)


def weigh(
    comparison: Comparison,
    repeated: Callable[[], Comparison],
    rounded_otherwise: Callable[[], Comparison | None],
) -> Weighed:
    """Each of the two further comparisons costs a run, and is made only if there is need."""
    weighed = Weighed(comparison)
    gaps = [gap for gap in comparison.gaps if not gap.is_tolerated]
    if gaps:
        is_by_chance = _chance_in(repeated())
        weighed.by_chance = list(filter(is_by_chance, gaps))
        gaps = [gap for gap in gaps if not is_by_chance(gap)]
    has_ended_otherwise = any(gap.series[0] == EXIT_STATUS for gap in gaps)
    may_be_rounding = any(math.isfinite(gap.error) or gap.series[0] == TEST for gap in gaps)
    control = rounded_otherwise() if may_be_rounding and not has_ended_otherwise else None
    spreads = _Spreads(control or Comparison())
    parted: set[tuple[Hashable, ...]] = set()
    has_run_wild = False
    for gap in gaps:
        if has_run_wild and gap.series in spreads.moved:
            weighed.grown.append(gap)
        elif not spreads.explains(gap):
            # A word or a count may follow from numbers that have parted, and yet be the same twice.
            may_follow = has_run_wild and not gap.is_of_fractions and gap.series[0] != TEST
            (weighed.sudden if may_follow else weighed.real).append(gap)
        elif gap.error < _LARGE or gap.step > 1 or gap.series in parted or gap.series[0] == TEST:
            weighed.grown.append(gap)
            parted.add(gap.series)
            # From here on the two are different trajectories, and anything may follow.
            has_run_wild |= _LARGE < gap.error < math.inf and not (
                weighed.real or gap.is_last_digit
            )
        else:
            weighed.sudden.append(gap)
    return weighed


def _chance_in(repeated: Comparison) -> Callable[[Gap], bool]:
    gaps = [gap for gap in repeated.gaps if not gap.is_tolerated]
    places, counts = {(e.series, e.step) for e in gaps}, Counter(gap.series for gap in gaps)

    def is_by_chance(gap: Gap) -> bool:
        whole = (*gap.series[:-1], WHOLE)
        # A random count or digit is sometimes the same twice.
        is_mostly = counts[gap.series] * 3 > repeated.lengths[gap.series[:-1]]
        # The second run may have been stopped before it came to a time.
        is_unreached = not repeated.lengths[gap.series[:-1]]
        if is_unreached and gap.may_vary and math.isfinite(gap.error):
            return True
        return is_mostly or (gap.series, gap.step) in places or (whole, gap.step) in places

    return is_by_chance


class _Spreads:
    """How far rounding alone had moved each series by each step."""

    def __init__(self, control: Comparison) -> None:
        self._gaps: dict[tuple[Hashable, ...], list[Gap]] = defaultdict(list)
        for gap in sorted(control.gaps, key=lambda gap: gap.step):
            self._gaps[gap.series[:-1]].append(gap)
        self._furthest = {
            series: list(accumulate((e.error * (not e.is_last_digit) for e in gaps), max))
            for series, gaps in self._gaps.items()
        }
        self.moved = {gap.series for gap in control.gaps}

    def explains(self, gap: Gap) -> bool:
        if gap.series not in self.moved:
            return False
        # Rounding may set in somewhat later in one pair of runs than in another.
        series, horizon = gap.series[:-1], gap.step + gap.step // 2 + (gap.step > 0)
        known = bisect_right(self._gaps[series], horizon, key=lambda each: each.step)
        if not known:
            return False
        return gap.is_last_digit or gap.error <= _MARGIN * self._furthest[series][known - 1]
