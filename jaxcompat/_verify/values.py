"""Compares the values that the project's own calls and operations gave in two traced runs."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import Any, NamedTuple

from jaxcompat._verify.model import (
    WHOLE,
    Comparison,
    Gap,
    Place,
    Run,
    Tolerance,
    looks_computed,
    relative_error,
)

TRACED, RAISED = "traced", "raised"
_COARSE = {"bfloat16": 2e-2, "float16": 3e-3}

Leaf = tuple[str, list[int], list[float]]


class _Value(NamedTuple):
    site: str
    visit: int
    """0 while JAX traces the code, when only the dtype and the shape are known."""
    leaves: list[Leaf]
    is_of_jax: bool
    place: Place


def compare_values(old: Run, new: Run, tolerance: Tolerance) -> Comparison:
    found = Comparison()
    rows = old.log("values"), new.log("values")
    olds, news = ([_value(row) for row in each if row[1] != RAISED] for each in rows)
    partners = {(each.site, each.visit): each for each in news}
    histories = _histories(olds), _histories(news)
    raised = _only_raised(rows[0], rows[1]), _only_raised(rows[1], rows[0])
    # The package whose call last gave values that are built differently on the two sides.
    suspect = None
    callees = {each.place[:2]: each.place.callee for each in news if each.place.callee}
    for row in rows[0]:
        if row[1] == RAISED:
            place = raised[0].get(tuple(row[2] or ())) and Place(*row[2])
            if place and any(each.place[:2] == place[:2] for each in news):
                raised[0].pop(place[:2])
                found.gaps.append(_swallowed(place, f"raises {row[3]}, which is caught", "returns"))
            continue
        before = _value(row)
        after = partners.get((before.site, before.visit))
        if after is None:
            if error := raised[1].pop(before.place[:2], None):
                found.gaps.append(
                    _swallowed(before.place, "returns", f"raises {error}, which is caught")
                )
            continue
        if before.visit:
            found.counts["values"] += before.is_of_jax
            found.counts["results"] += before.is_of_jax and any(
                looks_computed(x) for leaf in filter(_is_inexact, before.leaves) for x in leaf[2]
            )
            found.lengths[(before.site,)] += 1
        seen_before, seen_after = (history[before.site] for history in histories)
        # Code that JAX traces runs more often on one release than on another.
        is_shifted = len(seen_before) != len(seen_after) and not before.is_of_jax
        if len(before.leaves) != len(after.leaves):
            # The states of two releases of an optimiser differ so, and that alone is no fault.
            suspect = after.place.callee or suspect
        elif before.leaves != after.leaves and not (is_shifted and after.leaves in seen_before):
            callee = after.place.callee or callees.get(after.place[:2]) or suspect
            after = after._replace(place=after.place._replace(callee=callee))
            found.gaps += filter(None, [_between(before, after, tolerance)])
    return found


def _value(row: Any) -> _Value:
    (site, _, file, *span), visit, leaves, is_of_jax, callee = row
    return _Value(site, visit, leaves, is_of_jax, Place(file, span[0], tuple(span), callee))


def _histories(values: list[_Value]) -> dict[str, list[list[Leaf]]]:
    histories = defaultdict(list)
    for each in values:
        histories[each.site].append(each.leaves)
    return histories


def _only_raised(rows: list[Any], others: list[Any]) -> dict[tuple[Any, ...], str]:
    """The error that each line raised, where its handler caught nothing in the other run."""
    handlers = {row[0][0] for row in others if row[1] == RAISED}
    caught = (row for row in rows if row[1] == RAISED and row[2] and row[0][0] not in handlers)
    return {tuple(row[2]): row[3] for row in caught}


def _swallowed(place: Place, old: str, new: str) -> Gap:
    return Gap((*place[:2], RAISED, WHOLE), 0, "", old, new, place=place)


def _between(old: _Value, new: _Value, tolerance: Tolerance) -> Gap | None:
    floats = [leaf for leaf in old.leaves if _is_inexact(leaf)]
    largest = max((abs(x) for leaf in floats for x in leaf[2] if math.isfinite(x)), default=0)
    series = (old.site, WHOLE) if old.visit else (old.site, TRACED, WHOLE)
    gaps = []
    for before, after in zip(old.leaves, new.leaves, strict=True):
        if before != after and "key" not in (before[0], after[0]):
            error, is_tolerated = _error(before, after, tolerance, largest)
            texts = (_shown(each, other) for each, other in ((before, after), (after, before)))
            gap = Gap(series, old.visit, "", next(texts), next(texts), error, is_tolerated)
            gap = gap._replace(may_vary=not old.is_of_jax, is_of_fractions=_is_inexact(before))
            # A plain number that is nearly the same is more often a clock's than a result.
            is_telling = error > 0 and (old.is_of_jax or not is_tolerated)
            gaps += [gap._replace(place=new.place)] * is_telling
    return max(gaps, key=lambda gap: (not gap.is_tolerated, gap.error), default=None)


def _error(old: Leaf, new: Leaf, tolerance: Tolerance, largest: float) -> tuple[float, bool]:
    is_plain = bool({old[0], new[0]} & {"float", "int", "bool"})
    if old[1] != new[1] or (old[0] != new[0] and not is_plain):
        return math.inf, False
    pairs = [(a, b) for a, b in zip(old[2], new[2], strict=True) if relative_error(a, b)]
    if not _is_inexact(old) or not all(math.isfinite(a - b) for a, b in pairs):
        return max((relative_error(*pair) for pair in pairs), default=0), False
    # A small leaf beside large ones, such as a gradient that should be 0, is mostly rounding.
    scale = max(largest / 100, *(abs(x) for x in (*old[2], *new[2], 0) if math.isfinite(x)))
    distance = max((abs(a - b) for a, b in pairs), default=0)
    allowed = tolerance.absolute + max(tolerance.relative, _COARSE.get(old[0], 0)) * scale
    return distance and distance / scale, distance <= allowed


def _is_inexact(leaf: Leaf) -> bool:
    return "float" in leaf[0] or "complex" in leaf[0]


def _shown(leaf: Leaf, other: Leaf) -> str:
    dtype, shape, numbers = leaf
    kind = dtype + f"{shape}" * bool(shape)
    pairs = zip(numbers[:6], other[2], strict=False)
    differing = [own for own, its in pairs if relative_error(own, its)] or numbers
    sample = ", ".join(
        f"{each:.7g}" if isinstance(each, float) else str(each) for each in differing[:3]
    )
    return f"{kind} with {sample}" if shape and sample else f"{kind} {sample}".strip()
