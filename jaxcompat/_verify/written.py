"""Compares the files that two runs wrote."""

from __future__ import annotations

import filecmp
import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from jaxcompat._verify.lines import Line, lines_in
from jaxcompat._verify.model import ABSENT, WHOLE, Comparison, Gap, Run, Tolerance
from jaxcompat._verify.printed import Texts

_ARRAYS, _TABLES, _JSON = (".npy", ".npz"), (".csv", ".tsv", ".txt", ".dat"), (".json", ".jsonl")
_LARGEST_TEXT = 50 * 1024**2
_MOST_COLUMNS, _MOST_STEPS = 32, 64
# What trackers and test runners keep for themselves.
_BOOKKEEPING = re.compile(
    r"(^|/)(\.[^/]+|wandb|mlruns|[^/]+\.egg-info)/|(^|/)_\w*(METADATA|sharding)"
)
_STAMP = re.compile(r"\d[\d_:.T-]{4,}\d|[0-9a-f]{8,}")


def compare_files(old: Run, new: Run, tolerance: Tolerance, into: Comparison) -> None:
    olds, news = (_by_lasting_name(run) for run in (old, new))
    are_whole = old.status is not None, new.status is not None
    passed_over = []
    for key in {**olds, **news}:
        name = olds.get(key) or news[key]
        place = old.writers.get(name) or new.writers.get(news.get(key, ""))
        is_read = name.endswith((*_ARRAYS, *_TABLES, *_JSON))
        is_read |= key in olds and _is_a_log_of_json(old.files[name])
        start = len(into.gaps)
        if key in olds and key in news:
            paths = old.files[olds[key]], new.files[news[key]]
            if is_read and _compare(key, name, paths, tolerance, are_whole, into):
                into.counts["files"] += 1
            elif not filecmp.cmp(*paths, shallow=False):
                passed_over.append(name)
        elif is_read and all(are_whole):
            before, after = ("written" if key in each else "not written" for each in (olds, news))
            into.gaps.append(Gap((key, WHOLE), 0, name, before, after))
        else:
            passed_over.append(name)
        into.gaps[start:] = [gap._replace(place=place) for gap in into.gaps[start:]]
    if passed_over:
        more = f" and {len(passed_over) - 3} more" * (len(passed_over) > 3)
        into.notes.append(f"these files were not compared: {', '.join(passed_over[:3])}{more}")


def _is_a_log_of_json(path: Path) -> bool:
    """Other logs hold whatever the libraries of the day had to say."""
    if path.suffix != ".log":
        return False
    with path.open("rb") as file:
        return file.read(2) == b'{"'


def _by_lasting_name(run: Run) -> dict[str, str]:
    """A name may hold the time of the run, or a random number."""
    names: dict[str, str] = {}
    counts: dict[str, int] = {}
    for name, path in run.files.items():
        if path.is_file() and not _BOOKKEEPING.search(name):
            plain = _STAMP.sub("*", name)
            counts[plain] = counts.get(plain, 0) + 1
            names[f"{plain} {counts[plain]}"] = name
    return names


def _compare(
    key: str,
    name: str,
    paths: tuple[Path, Path],
    tolerance: Tolerance,
    are_whole: tuple[bool, bool],
    into: Comparison,
) -> bool:
    """Whether they could be compared. A stopped run may be about to overwrite all but a table."""
    if not all(are_whole) and name.endswith((*_ARRAYS, ".json", ".log")):
        return False
    if name.endswith(_ARRAYS):
        try:
            old, new = map(_arrays_in, paths)
        except (ValueError, OSError, EOFError, BadZipFile):
            return False  # Loading pickled objects would run their code.
        for part in {**old, **new}:
            where = f"{name}, array {part}" if part else name
            into.gaps += _between((key, part), where, old.get(part), new.get(part), tolerance, into)
        return True
    if max(path.stat().st_size for path in paths) > _LARGEST_TEXT:
        return filecmp.cmp(*paths, shallow=False)
    texts = (_lines_of(path, is_whole) for path, is_whole in zip(paths, are_whole, strict=True))
    start = len(into.gaps)
    Texts(key, next(texts), next(texts), tolerance, are_whole).compare(into)
    shown = (
        (lambda where: name)
        if name.endswith((*_JSON, ".log"))
        else (lambda where: where.replace(key, name))
    )
    into.gaps[start:] = [gap._replace(where=shown(gap.where)) for gap in into.gaps[start:]]
    return True


def _lines_of(path: Path, is_whole: bool) -> list[Line]:
    text = path.read_text("utf-8", "backslashreplace")
    text = text if is_whole else text.rpartition("\n")[0]
    if path.suffix in (*_JSON, ".log"):
        with suppress(ValueError, RecursionError):
            documents = text.splitlines() if path.suffix == ".jsonl" else [text]
            text = "\n".join(line for each in documents for line in _flat(json.loads(each), ""))
    return list(lines_in(text))


def _flat(value: Any, path: str) -> Iterator[str]:
    """The items of a list share their path, which makes them a series."""
    if isinstance(value, dict) and value:
        for name in sorted(value):
            yield from _flat(value[name], f"{path} {name}")
    elif isinstance(value, list) and value:
        for item in value:
            yield from _flat(item, f"{path} []")
    else:
        yield f"{path.strip()}: {json.dumps(value).replace('Infinity', 'inf')}"


def _arrays_in(path: Path) -> dict[str, NDArray[Any]]:
    loaded = np.load(path, allow_pickle=False)
    if isinstance(loaded, np.ndarray):
        return {"": loaded}
    with loaded:
        return dict(loaded)


def _between(
    series: tuple[str, str],
    where: str,
    old: NDArray[Any] | None,
    new: NDArray[Any] | None,
    tolerance: Tolerance,
    into: Comparison,
) -> Iterator[Gap]:
    kinds = [ABSENT if each is None else f"{each.dtype}{list(each.shape)}" for each in (old, new)]
    if old is None or new is None or kinds[0] != kinds[1]:
        yield Gap((*series, WHOLE), 0, where, kinds[0], kinds[1])
        return
    is_inexact = old.dtype.kind in "fc"
    into.counts.update(numbers=old.size, results=old.size * is_inexact)
    into.lengths[series] = 1
    if not old.size or old.tobytes() == new.tobytes():
        return
    if old.dtype.kind not in "fciub":
        yield Gap((*series, WHOLE), 0, where, "other contents", "other contents")
        return
    # Rows are often steps, and the columns of a narrow table are separate quantities.
    width = old.shape[1] if old.ndim == 2 and old.shape[1] <= _MOST_COLUMNS else 1
    tables = old.reshape(-1, width), new.reshape(-1, width)
    stride = -(-len(tables[0]) // _MOST_STEPS)
    into.lengths[series] = -(-len(tables[0]) // stride)
    for column in range(width):
        sizes = abs(tables[0][:, column].astype(complex))
        largest = float(sizes[np.isfinite(sizes)].max(initial=0))
        for step, start in enumerate(range(0, len(tables[0]), stride)):
            before, after = (each[start : start + stride, column] for each in tables)
            if (
                worst := _worst(before, after, tolerance if is_inexact else None, largest)
            ) is not None:
                at, error, is_tolerated = worst
                index = list(map(int, np.unravel_index((start + at) * width + column, old.shape)))
                texts = str(before[at]), str(after[at])
                may_vary = bool(re.search("time|sec|dur", where))
                place = f"{where}, element {index}" if index else where
                gap = Gap((*series, column), step, place, *texts, error, is_tolerated)
                yield gap._replace(may_vary=may_vary, is_of_fractions=is_inexact)


def _worst(
    old: NDArray[Any], new: NDArray[Any], tolerance: Tolerance | None, largest: float
) -> tuple[int, float, bool] | None:
    """The element that is furthest off, its error, and whether all are within the tolerance."""
    with np.errstate(all="ignore"):
        differs = (old != new) & ~(np.isnan(old) & np.isnan(new))
        if not differs.any():
            return None
        before, after = old.astype(complex), new.astype(complex)
        sizes = np.maximum(np.maximum(abs(before), abs(after)), largest / 100)
        errors = np.where(differs, abs(before - after) / sizes + math.ulp(1), 0)
        errors[np.isnan(errors)] = math.inf
        allowed = np.zeros(len(old))
        if tolerance:
            relative = max(
                tolerance.relative, 4 * float(np.finfo(old.dtype).eps) * bool(tolerance.relative)
            )
            allowed = relative + np.nan_to_num(tolerance.absolute / sizes, posinf=0)
    at = int(
        np.argmax(np.where(errors > allowed, errors, 0) if (errors > allowed).any() else errors)
    )
    return at, float(errors[at]), bool(errors[at] <= allowed[at])
