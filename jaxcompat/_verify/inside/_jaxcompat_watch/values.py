"""Logs a short summary of the values at each site."""

from __future__ import annotations

import os
import sys
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import Any

from . import run

_VISITS_IN_FULL, _MOST_ROWS, _MOST_LEAVES, _MOST_ELEMENTS, _SAMPLES = 200, 30_000, 100, 20_000, 6
_MAPPINGS = ("FrozenDict", "FlatMapping", "FlatMap", "State")
_visits: Counter[tuple[str, bool]] = Counter()
_callees: dict[str, str] = {}
_idle: Counter[str] = Counter()
_rows = count(1)

# A site is its name and kind, then its file and span.


def calls(site: tuple[Any, ...], function: Any) -> Any:
    if site[0] not in _callees:
        # A proxy may act on any attribute that it is asked for.
        is_routine = type(function).__name__ in ("function", "method", "builtin_function_or_method")
        owner = function if is_routine or isinstance(function, type) else type(function)
        _callees[site[0]] = str(getattr(owner, "__module__", "")).partition(".")[0]
    return function


def seen(site: tuple[Any, ...], value: Any) -> Any:
    if _idle[site[0]] < _VISITS_IN_FULL:
        with suppress(Exception):  # A donated array, say, can no longer be read.
            _record(site, value)
    return value


def caught(site: tuple[Any, ...], _: None) -> None:
    error, traceback, place = sys.exc_info()[1], sys.exc_info()[2], None
    while traceback:
        file = run.users_file(traceback.tb_frame.f_code.co_filename)
        place, traceback = (file, traceback.tb_lineno) if file else place, traceback.tb_next
    _visits[site[0], False] += 1
    if _visits[site[0], False] <= _SAMPLES:
        run.log("values", site, "raised", place, f"{type(error).__name__}: {error}"[:1000])


def _record(site: tuple[Any, ...], value: Any) -> None:
    leaves = list(islice(_leaves(value, site[1] != "operation", 0), _MOST_LEAVES))
    if not leaves:
        _idle[site[0]] += 1
        return
    is_traced = any(map(_is_tracer, leaves))
    # Without `jit` every call is a visit, whether or not this release lets its value be read.
    kind = site[0], is_traced and not run.SETTINGS["is_eager"]
    _visits[kind] += 1
    visit = _visits[kind]
    # Releases trace a function a different number of times, so only the first can be paired.
    if visit == 1 if is_traced else visit <= _VISITS_IN_FULL or visit % _VISITS_IN_FULL == 0:
        summaries = [_summary(leaf, is_traced) for leaf in leaves]
        is_of_jax = any(_home(leaf) in ("jax", "jaxlib") for leaf in leaves)
        step = 0 if is_traced else visit
        run.log("values", site, step, summaries, is_of_jax, _callees.get(site[0]))
        if next(_rows) == _MOST_ROWS:
            run.log("enough")
            os._exit(0)


def _home(value: Any) -> str:
    return str(type(value).__module__).partition(".")[0]


def _is_tracer(value: Any) -> bool:
    return any(each.__name__ == "Tracer" for each in type(value).__mro__)


def _leaves(value: Any, takes_numbers: bool, depth: int) -> Iterator[Any]:
    kind = type(value)
    parts: Iterable[Any] = ()
    if kind in (float, int, bool, complex):
        yield from [value] * takes_numbers
    elif _is_tracer(value):
        yield _under_transformations(value) if run.SETTINGS["is_eager"] else value
    elif _home(value) in ("jax", "jaxlib", "numpy", "jaxcompat") and hasattr(kind, "__array__"):
        yield from [value] * (str(value.dtype)[:3] not in ("obj", "<U", "dat", "tim"))
    elif issubclass(kind, (list, tuple)):
        parts = value
    elif issubclass(kind, dict) or kind.__name__ in _MAPPINGS:
        parts = (value[key] for key in sorted(islice(value, _MOST_LEAVES), key=str))
    elif hasattr(kind, "__dataclass_fields__"):
        # Their plain numbers are settings, of which each release of a library has its own.
        fields, takes_numbers = getattr(value, "__dict__", {}), False
        parts = (
            fields[name]
            for name in kind.__dataclass_fields__
            if name in fields and name != "parent"
        )
    if depth < 8:
        for part in islice(parts, _MOST_LEAVES):
            yield from _leaves(part, takes_numbers, depth + 1)


def _under_transformations(tracer: Any) -> Any:
    """Without `jit`, the tracers of `grad` and `vmap` hold real values."""
    while _is_tracer(tracer):
        inner = "val" if "Batch" in type(tracer).__name__ else "primal"
        try:
            tracer = object.__getattribute__(tracer, inner)
        except AttributeError:
            break
    return tracer


def _summary(leaf: Any, is_traced: bool) -> tuple[str, list[int], list[float]]:
    if type(leaf) in (float, int, bool):
        return type(leaf).__name__, [], [leaf]
    dtype = str(getattr(leaf, "dtype", "complex"))
    if dtype.startswith("key<") or "Key" in type(leaf).__name__:
        return "key", [], []
    if is_traced:
        return dtype, list(map(int, getattr(leaf, "shape", ()))), []
    numpy = sys.modules["numpy"]
    array = numpy.asarray(leaf)
    flat = array.ravel()[:: array.size // _MOST_ELEMENTS + 1]
    samples = flat[:: flat.size // _SAMPLES + 1]
    if array.dtype.kind in "biu":
        checksum = [zlib.crc32(flat.tobytes())] * (flat.size > samples.size)
        return dtype, list(array.shape), [*map(int, samples), *checksum]
    with numpy.errstate(all="ignore"):
        if array.dtype.kind == "c":
            flat, samples = (
                numpy.stack([each.real, each.imag], -1).ravel() for each in (flat, samples)
            )
        sizes = abs(flat.astype("float64"))
        numbers = samples.astype("float64").tolist()
        if flat.size > samples.size:
            weights = numpy.linspace(0.5, 1.5, flat.size)
            numbers += [float((flat * weights).mean()), float(sizes.mean()), float(sizes.max())]
    return dtype, list(array.shape), numbers
