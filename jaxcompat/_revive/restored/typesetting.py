"""Papers' figures often ask for LaTeX. On a machine without it, matplotlib sets the text itself."""

from __future__ import annotations

import shutil
import sys
from functools import cache
from typing import Any


def without_latex(text: Any) -> None:
    mpl = sys.modules["matplotlib"]
    validate, set_usetex = mpl.RcParams.validate["text.usetex"], text.Text.set_usetex
    mpl.RcParams.validate["text.usetex"] = lambda value: validate(value) and _has_latex(text)
    mpl.rcParams["text.usetex"] = mpl.rcParams["text.usetex"]
    text.Text.set_usetex = lambda self, usetex: set_usetex(self, usetex and _has_latex(text))


@cache
def _has_latex(text: Any) -> bool:
    if shutil.which("latex"):
        return True
    print("jaxcompat: LaTeX is not installed, so matplotlib sets the text itself", file=sys.stderr)
    _show_as_written_what_needs_latex(text.Text)
    return False


def _show_as_written_what_needs_latex(text_class: Any) -> None:
    real = text_class._preprocess_math

    def preprocess(self: Any, line: str) -> tuple[str, Any]:
        line, is_math = real(self, line)
        return line, is_math and _can_be_set(line)

    text_class._preprocess_math = preprocess


@cache
def _can_be_set(line: str) -> bool:
    from matplotlib.mathtext import MathTextParser

    try:
        MathTextParser("path").parse(line)
    except ValueError:
        return False
    return True
