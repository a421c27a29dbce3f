"""Reads the cells of a notebook.

The notebook runner loads this file by its path, beside any JAX and on Python 3.9, so the
top level imports nothing of jaxcompat's.
"""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

_WRITES_A_MODULE = re.compile(r"\A\s*%%(?:writefile|file)[ \t].*\.py\b.*")
_SHELL_CELL = re.compile(r"\s*%%(?:bash|sh|shell|script[ \t]+(?:ba)?sh)\b")
_COMMAND = re.compile(r"[ \t]*(?:[!%]|pip[\d.]* |conda )")


class NotANotebookError(ValueError):
    def __init__(self, reason: str, position: tuple[int, int] | None = None) -> None:
        super().__init__(reason)
        self.position = position
        """The line and column at which the JSON breaks."""


class Cell(NamedTuple):
    """A cell of code that is not empty."""

    number: int
    """Cells of every type count, from 1."""
    source: str
    tags: tuple[str, ...] = ()
    saved_error: str | None = None
    """The class of the exception that the notebook shows as this cell's output."""

    def python(self) -> str:
        """The cell's code, line for line, with magics masked. A cell that does not parse is
        outlined.
        """
        from jaxcompat._project.magics import as_python

        return as_python(_WRITES_A_MODULE.sub("", self.source))[0]

    def runs_in_a_shell(self, line: str) -> bool:
        """Whether this line of the cell is a command, such as `%pip install`, and not Python."""
        return bool(_SHELL_CELL.match(self.source) or _COMMAND.match(line))


class Notebook(NamedTuple):
    language: str
    cells: tuple[Cell, ...]
    """Empty unless the language is Python."""

    @property
    def is_python(self) -> bool:
        return "python" in self.language.lower()


def parse_notebook(data: str | bytes) -> Notebook:
    """Raises NotANotebookError."""
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        position = error.lineno, error.colno
        raise NotANotebookError(f"not valid JSON: {error.msg}", position) from None
    except RecursionError:
        raise NotANotebookError("its JSON is nested too deeply") from None
    except ValueError as error:
        raise NotANotebookError(f"not valid JSON: {error}") from None
    cells = _field(document, "cells")
    if not isinstance(cells, list):
        raise NotANotebookError("not a notebook in nbformat 4: it has no list of cells")
    language = _field(document, "metadata", "kernelspec", "language") or _field(
        document, "metadata", "language_info", "name"
    )
    notebook = Notebook(str(language or "python"), ())
    if not notebook.is_python:
        return notebook
    code = (
        _cell(number, cell)
        for number, cell in enumerate(cells, 1)
        if _field(cell, "cell_type") == "code" and _field(cell, "source")
    )
    return notebook._replace(cells=tuple(code))


def _cell(number: int, cell: dict[str, Any]) -> Cell:
    lines = cell["source"] if isinstance(cell["source"], list) else [cell["source"]]
    if not all(isinstance(line, str) for line in lines):
        raise NotANotebookError(f"not a notebook: the source of cell {number} is not text")
    tags, outputs = (
        each if isinstance(each, list) else []
        for each in (_field(cell, "metadata", "tags"), _field(cell, "outputs"))
    )
    error = next(filter(None, (_field(each, "ename") for each in outputs)), None)
    return Cell(number, "".join(lines), tuple(tags), error and str(error))


def _field(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


class Saved(NamedTuple):
    """What a notebook holds of its last run."""

    printed: dict[int, str]
    """By the number of the cell: its standard output, and the text of what it displayed."""
    counts: dict[int, object]
    """When each cell of code ran, or None."""
    accelerator: object
    """What Colab ran it on, such as `GPU`."""


def saved_in(data: str | bytes) -> Saved:
    """For a notebook that `parse_notebook` takes."""
    document = json.loads(data)
    cells = dict(enumerate(document["cells"], 1))
    outputs = {number: _field(cell, "outputs") for number, cell in cells.items()}
    return Saved(
        {n: "".join(map(_printed, each)) for n, each in outputs.items() if isinstance(each, list)},
        {number: _field(cell, "execution_count") for number, cell in cells.items()},
        _field(document, "metadata", "accelerator"),
    )


def _printed(output: Any) -> str:
    is_stream = _field(output, "name") == "stdout"
    text = _field(output, "text") if is_stream else _field(output, "data", "text/plain")
    joined = "".join(map(str, text)) if isinstance(text, (str, list)) else ""
    return joined if is_stream else f"{joined}\n"
