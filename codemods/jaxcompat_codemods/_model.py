"""What passes between the code that reads files and the code that rewrites Python."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from jaxcompat._catalog.releases import NEWEST, Release
from jaxcompat._project.python.source import Edit


class Sighting(NamedTuple):
    """A use of old behaviour in a run."""

    entry: str
    """The `repr` of the catalog's entry."""
    path: str
    line: int
    span: tuple[int, int, int] | None
    """The first column, last line and last column, as `ast` counts, if the interpreter tells."""
    is_spelled: bool


class Seen(NamedTuple):
    """What a run shows about one file."""

    sightings: tuple[Sighting, ...] = ()
    lines: frozenset[int] = frozenset()
    """Those that ran."""
    indirect: frozenset[str] = frozenset()
    """The entries that were used, in any file, through a function that was passed around."""


class Bounds(NamedTuple):
    """The releases of a library that a project's requirements allow."""

    package: str
    lowest: Release
    highest: Release


class Options(NamedTuple):
    as_of: Release | None = None
    target: tuple[Release, ...] = (NEWEST,)
    """Every release that the result must run on, oldest first."""
    is_target_declared: bool = False
    """The target comes from the project's requirements, and nobody asked for it."""
    no_shim: bool = False
    mirror: bool = False
    """Go through jaxcompat for all that plain JAX cannot keep, and for all that may be such."""
    select: frozenset[str] = frozenset()
    """The rules to apply; empty means all."""
    ignore: frozenset[str] = frozenset()
    findings_only: bool = False
    """The caller will not use the edits, so a transform may leave them out."""
    lists_doubts: bool = True
    """The caller shows the places where only run-time values can tell, or acts on them."""
    seen: Seen = Seen()
    libraries: tuple[Bounds, ...] = ()
    copied_libraries: frozenset[str] = frozenset()
    """Those whose own source is among the files, so that the code keeps their old releases."""


class Unit(NamedTuple):
    """Python code with one global scope: a file, or the cells of a notebook or a page.

    Cells keep their own line ends. Whatever is not Python in them (magics) is already masked by
    text of the same length.
    """

    cells: tuple[str, ...]
    kind: Literal["module", "stub", "notebook", "markdown"] = "module"
    path: Path | None = None


Effect = Literal["", "error", "result", "warning"]
"""What happens to code that is left as it is."""
Weight = Literal["real", "remote", "rounding"]
"""A doubt is `remote` if nothing in the project points to the values that it needs."""


class Finding(NamedTuple):
    rule: str
    cell: int
    line: int
    column: int
    """Counted in characters from 1, as `line` is, within the cell as it was read."""
    message: str
    """What changed in which release."""
    replacement: str
    """What to write instead; for a finding that is not fixable, the reason and the way out."""
    fixable: bool
    uses_shim: bool = False
    """The fix goes through jaxcompat, so `replacement` also shows the modern way."""
    effect: Effect = ""


class Doubt(NamedTuple):
    """A place where a change strikes or not, depending on the values at run time."""

    cell: int
    line: int
    column: int
    message: str
    has_run: bool = False
    """The place ran, but only the outcome of a second run can tell whether the change struck."""
    weight: Weight = "real"


class Floor(NamedTuple):
    """The oldest JAX that has all the names and keywords of some code, and the use that says so."""

    release: Release
    cell: int
    line: int
    column: int
    cause: str


class Outcome(NamedTuple):
    findings: tuple[Finding, ...] = ()
    edits: tuple[Edit, ...] = ()
    needs_jaxcompat: bool = False
    """The edited code imports jaxcompat."""
    run_time_changes: frozenset[str] = frozenset()
    """Notes that belong to no place; listed once per run."""
    parsed_result: tuple[str, ...] = ()
    """The edited cells, if the transform has parsed them, which spares doing so again."""
    doubts: tuple[Doubt, ...] = ()
    floor: Floor | None = None
    """Placed in the edited cells. None if every supported release will do."""
    packages: frozenset[str] = frozenset()
    """Those that the code imports, and each module of theirs that limits JAX."""
    answers: tuple[tuple[str, ...], ...] = ()
    """What the other files of the project were asked, if there are no edits."""


class BadRewriteError(Exception):
    """A bug: the edits would damage the code, so none may be applied."""


Transform = Callable[[Unit, Options], Outcome]
