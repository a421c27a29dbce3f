"""Marks where the output of each cell of a notebook begins."""

from __future__ import annotations

import sys
from itertools import count
from typing import Any

from . import run


def watch(module: Any) -> None:
    shell_class, numbers = module.InteractiveShell, count(1)
    real = shell_class.run_cell

    def run_cell(
        shell: Any, source: str, store_history: bool = False, *rest: Any, **more: Any
    ) -> Any:
        if store_history:  # A magic that runs its body as a cell keeps no history.
            _begin(shell, f"{run.CELL}{next(numbers)}")
        return real(shell, source, store_history, *rest, **more)

    shell_class.run_cell = run_cell


def _begin(shell: Any, cell: str) -> None:
    sys.stdout.write(f"\n\x1e{cell}\n")
    cache = type(shell.compile).cache

    def named(*arguments: Any, **keywords: Any) -> str:
        name: str = cache(shell.compile, *arguments, **keywords)
        run.cells[name] = cell
        return name

    shell.compile.cache = named
    if run.SETTINGS["traces"]:
        from .sites import Sites

        others = [each for each in shell.ast_transformers if not isinstance(each, Sites)]
        shell.ast_transformers = [*others, Sites(cell)]
