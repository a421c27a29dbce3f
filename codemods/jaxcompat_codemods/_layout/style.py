"""How wide a file's rows may be, and how it wraps them."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jaxcompat._project.root import project_of
from jaxcompat_codemods._engine.module import Module

_SETTINGS = ("pyproject.toml", "setup.cfg", "tox.ini", "ruff.toml", ".ruff.toml", ".flake8")
_SET_WIDTH = re.compile(r"(?m)^(?:max[-_])?line[-_]length *= *(\d+)")
_BLACK = re.compile(r"(?m)^\[tool\.(black|ruff)\b")
_BLACK_WIDTH = 88
_USUAL_WIDTHS = (79, 80, _BLACK_WIDTH, 100, 120)
_NEAR = 10
_FEWEST_NEAR = 3
_MOST_BEYOND = 0.1

_CLOSED_BELOW = re.compile(r"(?m)^ *\)")
_NARROW_BLOCK = re.compile(r":\n  \S")
_HANGING = re.compile(r"(?m)\($")


class Style(NamedTuple):
    width: int
    is_known: bool
    """The project sets the width, or the file keeps to it."""
    closes_below: bool
    """A closing bracket gets a row of its own, as black has it."""
    is_narrow: bool
    """Blocks are indented by two spaces."""
    newline: str


def style_of(module: Module) -> Style:
    path, rows = module.unit.path, module.source.text.splitlines()
    set_width = _width_set_by(project_of(path.absolute().parent)) if path else None
    width, is_known = (set_width, True) if set_width else _width_kept_by(rows)
    text = "\n".join(rows)
    closed, hanging = (len(each.findall(text)) for each in (_CLOSED_BELOW, _HANGING))
    closes_below = 2 * closed > hanging if hanging else width > 80
    is_narrow = _NARROW_BLOCK.search(text) is not None
    return Style(width, is_known, closes_below, is_narrow, module.source.newline)


@cache
def _width_set_by(project: Path) -> int | None:
    files = (project / name for name in _SETTINGS)
    text = "\n".join(file.read_text("utf-8", "replace") for file in files if file.is_file())
    widths = [int(each) for each in _SET_WIDTH.findall(text)]
    return min(widths, default=_BLACK_WIDTH if _BLACK.search(text) else None)


def _width_kept_by(rows: list[str]) -> tuple[int, bool]:
    lengths = [len(row) for row in rows if len(row) > _USUAL_WIDTHS[0] - _NEAR and "#" not in row]
    for width in _USUAL_WIDTHS:
        beyond = sum(each > width for each in lengths)
        near = sum(width - _NEAR < each <= width for each in lengths)
        if beyond <= _MOST_BEYOND * near:
            return width, near >= _FEWEST_NEAR
    return max(lengths), False
