"""Compares two programs' output: numbers within a tolerance, and all else to the letter."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

# Digits in names (`float32`) and version numbers are text. Spacing follows the digits printed.
_PIECE = re.compile(
    r"""
    (?P<number>(?:[-+]|(?<![\w.]))(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?![\d.]*\d)|(?:nan|inf)(?=j?\b)))
    |\d+(?:\.\d+){2,}|\w+|\S
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# The same value, as releases of JAX and NumPy print it.
_SPELLINGS = (
    (re.compile(r"\b_?(?:Sharded)?DeviceArray\b"), "Array"),
    (re.compile(r"\bnp\.(?:u?int|float)\d+\(([^()]*)\)"), r"\1"),
    (re.compile(r"\bnp\.(True|False)_"), r"\1"),
    (re.compile(r"\bat 0x[0-9a-fA-F]+"), "at address"),
)
_NOT_THE_PROGRAMS = re.compile(
    r"^jaxcompat: |^\w+:jax\b|^\w+:[\d :,-]+:jax\b"
    r"|\.(?:cc|h):\d+\] |\b(?:xla_bridge|dispatch|compiler|pxla)\.py:\d+\] "
    r"|No GPU/TPU found|Unable to initialize backend|Starting the local TPU|Remote TPU is not"
    r"|Falling back to cpu|before absl::InitializeLog"
    r"|\[[\d:]+(?:<[\d:?]+)?, *[\d.?]+ ?\S*/\S+.*\]"  # tqdm's bars.
)
_LOG_TIME = re.compile(r"^[IWEF]\d{4} [\d:.]+ +\d+ |\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d[\d.,]*")


class Printed(NamedTuple):
    text: str
    is_number: bool
    line_number: int
    line: str


class Difference(NamedTuple):
    """One side is None where its output had ended."""

    old: Printed | None
    new: Printed | None


def pieces_in(
    output: str, ignored: Sequence[re.Pattern[str]] = (), is_log: bool = False
) -> Iterator[Printed]:
    """`is_log` for standard error, where JAX's own messages and the time of day are left out."""
    for line_number, line in enumerate(output.splitlines(), 1):
        if any(each.search(line) for each in ignored) or (
            is_log and _NOT_THE_PROGRAMS.search(line)
        ):
            continue
        text = _LOG_TIME.sub("", line) if is_log else line
        for spelling, plain in _SPELLINGS:
            text = spelling.sub(plain, text)
        for found in _PIECE.finditer(text):
            yield Printed(found[0], found["number"] is not None, line_number, line)


def first_difference(
    old: Sequence[Printed], new: Sequence[Printed], rtol: float, atol: float
) -> Difference | None:
    for before, after in zip_longest(old, new):
        if before is None or after is None or not _agree(before, after, rtol, atol):
            return Difference(before, after)
    return None


def _agree(old: Printed, new: Printed, rtol: float, atol: float) -> bool:
    # Whole numbers are counts, indices and keys, where near is wrong.
    are_whole = all(each.text.lstrip("+-").isdigit() for each in (old, new))
    if are_whole or not (old.is_number and new.is_number):
        return old.text == new.text
    before, after = float(old.text), float(new.text)
    both_nan = math.isnan(before) and math.isnan(after)
    return both_nan or math.isclose(before, after, rel_tol=rtol, abs_tol=atol)
