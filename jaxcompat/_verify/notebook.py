"""A notebook's saved outputs, as if they were a run on the original."""

from __future__ import annotations

import re
from pathlib import Path

from jaxcompat._project.notebooks import Cell, parse_notebook, saved_in
from jaxcompat._verify import Undecided
from jaxcompat._verify.lines import SHOWN_OBJECT, lines_in
from jaxcompat._verify.model import ABSENT, Comparison, Run
from jaxcompat._verify.printed import Texts
from jaxcompat._verify.results import Terms, cells_of

# What a shell or a timer prints belongs to the machine.
_OF_THE_MACHINE = re.compile(r"^\s*(!|%%?(prun|pip|conda|cd|ls|bash|sh|shell)\b)", re.MULTILINE)


class SavedNotebook:
    def __init__(self, path: Path) -> None:
        try:
            data = path.read_bytes()
            cells = parse_notebook(data).cells
        except (OSError, ValueError) as error:
            raise Undecided(f"cannot read {path}: {error}") from None
        self.path, self._saved = path, saved_in(data)
        running = (cell for cell in cells if "skip-execution" not in cell.tags)
        self.cells: dict[str, Cell] = {f"cell {n}": cell for n, cell in enumerate(running, 1)}
        """By the names that they have in a run."""

    @property
    def has_numbers(self) -> bool:
        return any(re.search(r"\d", self._printed(cell)) for cell in self.cells.values())

    @property
    def doubt(self) -> str | None:
        """Why the outputs may not be those of the code as it stands, on a CPU."""
        counts = [self._saved.counts[cell.number] for cell in self.cells.values()]
        ran = [each for each in counts if isinstance(each, int)]
        if ran != list(range(1, len(ran) + 1)):
            return "its cells were not last run once each, in order"
        if self._saved.accelerator in ("GPU", "TPU"):
            return f"it was last run on a {self._saved.accelerator}, which rounds more coarsely"
        return None

    def compare(self, run: Run, terms: Terms) -> Comparison:
        """The run is the first side, so that its gaps are named as those with another run are."""
        found, printed = Comparison(), cells_of(run)
        ignored = [*terms.ignored, SHOWN_OBJECT]
        unfinished = list(printed)[-1:] if run.status != 0 else []
        for name, cell in self.cells.items():
            if name in printed and name not in unfinished and (saved := self._printed(cell)):
                lines = (list(lines_in(each, ignored)) for each in (printed[name], saved))
                start = len(found.gaps)
                Texts(name, next(lines), next(lines), terms.tolerance).compare(found)
                # A line that only one side has is likely a warning or a download of the day.
                found.gaps[start:] = [e for e in found.gaps[start:] if ABSENT not in (e.old, e.new)]
        return found

    def as_users_name(self, text: str) -> str:
        """A run counts only the cells that it runs."""
        numbers = {name: f"cell {cell.number}" for name, cell in self.cells.items()}
        return re.sub(r"^cell \d+", lambda found: numbers.get(found[0], found[0]), text)

    def _printed(self, cell: Cell) -> str:
        is_void = _OF_THE_MACHINE.search(cell.source)
        text = "" if is_void else self._saved.printed.get(cell.number, "")
        return "\n".join(line for line in text.split("\n") if not SHOWN_OBJECT.search(line))
