"""Switches on what the settings ask for."""

from __future__ import annotations

import os
import sys

from . import authors, cells, chance, compiler, run, writes
from .imports import after_import


def start() -> None:
    if not run.SETTINGS:
        return
    sys.path[:] = map(_in_the_copy, sys.path)
    writes.watch()
    authors.watch()
    chance.seed(run.SETTINGS["seed"])
    after_import("IPython.core.interactiveshell", cells.watch)
    if run.SETTINGS["xla_flags"]:
        compiler.add_flags(run.SETTINGS["xla_flags"])
    if run.SETTINGS["hurries"]:
        chance.hurry_clocks()
    if run.SETTINGS["traces"]:
        from . import sites

        sites.watch()


def _in_the_copy(entry: str) -> str:
    """An environment has the project's own folders on its path."""
    real, source = os.path.realpath(entry), run.SETTINGS["source"]
    is_installed = "site-packages" in real or run.is_below(real, os.path.realpath(sys.prefix))
    is_ours = any(os.path.isdir(os.path.join(real, name)) for name in ("jaxcompat", __package__))
    if not entry or is_installed or is_ours or not run.is_below(real, source):
        return entry
    return os.path.normpath(os.path.join(run.SETTINGS["copy"], os.path.relpath(real, source)))
