"""Reads printed text as lines of words and numbers, without what says nothing of the results."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

NUMBER = "#"
# Digits in names, such as `float32`, are text. Spacing follows the digits printed.
_PIECE = re.compile(
    r"""
    (?P<number>(?:[-+]|(?<![\w.]))(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?![\d.]*\d)|(?:nan|inf)(?=j?\b)))
    |\w+|\S
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
# The same value as releases of JAX and NumPy print it, and what is different in every run.
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\b(?:_?(?:Sharded)?DeviceArray|Buffer)\b", "Array"),
        (r",\s*weak_type=True", ""),
        (r"\bnp\.(?:u?int|float|str_)\d*\(([^()]*)\)", r"\1"),
        (r"\bnp\.(True|False)_", r"\1"),
        (r"<class '(?:jax|jaxlib)\.[\w.]*Array\w*'>", "Array"),
        (r"<jaxlib\.[\w.]*Device object at \w+>|\w+Device\(id=\d+[^()]*\)|TFRT_CPU_\d+", "device"),
        (r"\b(?:cpu|gpu|cuda|tpu):\d+\b", "device"),
        (r"\bat 0x[0-9a-fA-F]+", "at address"),
        (r"TMPDIR\S*", "TMPDIR"),
        (r"^[IWEF]\d{4} [\d:.]+ +\d+ (\S+):\d+\]", r"\1"),
        (r"^(?:DEBUG|INFO|WARNING|ERROR):absl:", ""),
        (r"\b20\d\d([-/])\d\d\1\d\d(?:[T_ -]\d\d[-:_]\d\d(?:[-:_]\d\d)?)?", "date"),
        (rf"\b(?:\w{{3}} )?{_MONTH} +\d+ (?=\d\d:)", "date "),
        (r"\b\d+:\d\d:\d\d(?:[.,]\d+)?|\b\d+ ?m(?:in)? ?[\d.]+ ?s\b", "time"),
        # A measurement is given in whichever unit suits it, and two runs may choose differently.
        (r"(?<=\d) ?[nuµμm]?s\b", " s"),
        (r"(?<=\d) ?[kKMG]i?B\b", " kB"),
        (r"(?<![\d.])\d+(?:\.\d+){2,}(?:[.+-]?[a-z]\w*)*", "version"),
        (r"([-=_*\u2500-\u257f])\1{2,}", "\u2500"),
    )
]
_NOT_THE_PROGRAMS = re.compile(
    r"^jaxcompat: |^\w+:jax\b|^\w+:[\d :,-]+:jax\b"
    r"|\.(?:cc|h):\d+\] |\b(?:xla_bridge|dispatch|compiler|pxla)\.py:\d+\] "
    r"|^(?:CPU times|Wall time): | per loop \(mean |^The slowest run took "
    r"|No GPU/TPU found|\[[\d:]+(?:<[\d:?]+)?, *[\d.?]+ ?\S*/\S+.*\]"  # The last is tqdm's bar.
)
SHOWN_OBJECT = re.compile(r"^ *[\[(]?<[\w.]+[ :>].*>?,?[\])]?$|^Text\(")
"""Figures and their parts, which a notebook shows by their names."""
_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_LONGEST_ARRAY = 2000


class Line(NamedTuple):
    """An array that is printed on several lines is one, since releases wrap it differently."""

    number: int
    text: str
    pieces: tuple[str, ...]
    form: tuple[str, ...]
    """The pieces, with `NUMBER` for each number."""


def lines_in(output: str, ignored: Sequence[re.Pattern[str]] = ()) -> Iterator[Line]:
    for number, text in _joined(output, ignored):
        plain = text
        for spelling, replacement in _SPELLINGS:
            plain = spelling.sub(replacement, plain)
        found = list(_PIECE.finditer(plain))
        if found:
            form = tuple(
                NUMBER if each["number"] else each[0].replace(NUMBER, "##") for each in found
            )
            yield Line(number, text, tuple(each[0] for each in found), form)


def _joined(output: str, ignored: Sequence[re.Pattern[str]]) -> Iterator[tuple[int, str]]:
    parts: list[str] = []
    start = depth = 0
    for number, whole in enumerate(_COLOURS.sub("", output).split("\n"), 1):
        # A terminal shows only what follows the last return to the start of the line.
        line = whole.rstrip("\r").rpartition("\r")[2]
        if _NOT_THE_PROGRAMS.search(line) or any(each.search(line) for each in ignored):
            continue
        goes_on = depth > 0 and line[:1] in " ])}" and len(parts) < _LONGEST_ARRAY
        if parts and not goes_on:
            yield start, " ".join(parts)
            parts, depth = [], 0
        start = start if parts else number
        parts.append(line.strip())
        depth += sum(map(line.count, "[({")) - sum(map(line.count, "])}"))
    if parts:
        yield start, " ".join(parts)
