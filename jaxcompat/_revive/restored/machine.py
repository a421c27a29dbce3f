"""Figures that ask for what their author's machine had: LaTeX, or a screen."""

from __future__ import annotations

import shutil
import sys
from functools import cache, wraps
from typing import Any

_WITH_WINDOWS = ("gtk", "macosx", "qt", "tk", "wx")


def without_a_screen(plt: Any) -> None:
    real = plt.switch_backend

    @wraps(real)
    def switch_backend(newbackend: Any) -> None:
        # matplotlib's own search for a backend calls this name, and must see its failures.
        plt.switch_backend = real
        try:
            real(newbackend)
        except ImportError as error:
            if not str(newbackend).lower().startswith(_WITH_WINDOWS):
                raise
            print(f"jaxcompat: figures are not shown, only saved: {error}", file=sys.stderr)
            real("agg")
        finally:
            plt.switch_backend = switch_backend

    plt.switch_backend = switch_backend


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
