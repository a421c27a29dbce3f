"""Reads the evidence in an installed distribution: its requirements, its builder and its names."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from importlib.util import resolve_name
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from jaxcompat._catalog import dates
from jaxcompat._catalog.paths import prefixes
from jaxcompat._era import names, ranges
from jaxcompat._era.distributions import Distribution, canonical, imports_jax
from jaxcompat._era.model import Evidence
from jaxcompat._era.uses import Uses
from jaxcompat._project.imports import paths_in_text

_NOT_IMPORTED = re.compile(r"(^|/)(tests?|examples?|docs?|benchmarks?)/|(^|/)test_|_test\.py$")
_NOT_ON_IMPORT = re.compile(r"^__name__ == |^(\w+\.)?TYPE_CHECKING$")
# Lines of metadata that nobody wrote before these days.
_FIRST_WRITTEN = {
    r"Metadata-Version: 2\.3": date(2022, 3, 1),
    r"Metadata-Version: 2\.4": date(2024, 8, 1),
    r"Metadata-Version: 2\.[5-9]": date(2025, 9, 1),
    r"(Python :: |Requires-Python: >= ?)3\.11": date(2022, 5, 1),
    r"(Python :: |Requires-Python: >= ?)3\.12": date(2023, 5, 1),
    r"(Python :: |Requires-Python: >= ?)3\.13": date(2024, 5, 1),
    r"(Python :: |Requires-Python: >= ?)3\.14": date(2025, 5, 1),
    r"(Python :: |Requires-Python: >= ?)3\.1[5-9]": date(2026, 5, 1),
}


def read(distribution: Distribution) -> tuple[list[Evidence], list[tuple[str, list[Evidence]]]]:
    """The evidence in its metadata, and that in each file that imports JAX."""
    site = distribution.info.parent
    files = [
        (str(file), _names_in(file))
        for file in distribution.files
        if not _NOT_IMPORTED.search(file.relative_to(site).as_posix()) and imports_jax(file)
    ]
    return [*_bounds(distribution), *_build(distribution)], files


def importers_in(distribution: Distribution) -> dict[str, list[str]]:
    """For each of the distribution's modules, the modules of its own that import it."""
    files = {distribution.module_of(file): file for file in distribution.files if file.is_file()}
    importers = defaultdict[str, list[str]](list)
    for module, file in files.items():
        package = module if file.name == "__init__.py" else module.rpartition(".")[0]
        for path in paths_in_text(file.read_bytes()):
            with suppress(ImportError):
                for imported in files.keys() & prefixes(resolve_name(path, package)):
                    importers[imported].append(module)
    return importers


def _names_in(file: Path) -> list[Evidence]:
    """The evidence in a file's names. A name is weak if importing the file does not reach it."""
    if (code := names.parsed(file.read_bytes(), str(file))) is None:
        return []
    found = [each for each in names.evidence_in(Uses(code), str(file)) if not each.is_weak]
    later = _lines_that_run_later(code.tree.root) if found else set()
    return [each._replace(is_weak=each.line in later or each.role == "dead") for each in found]


def _lines_that_run_later(module: ast.Module) -> set[int]:
    lines: set[int] = set()
    pending: list[ast.AST] = list(module.body)
    for node in pending:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                body = node.body
            case ast.If() if _NOT_ON_IMPORT.search(ast.unparse(node.test)):
                body = node.body
            case _:
                pending += (it for it in ast.iter_child_nodes(node) if isinstance(it, ast.stmt))
                continue
        lines.update(range(body[0].lineno, (body[-1].end_lineno or 0) + 1))
    return lines


def _requirements(distribution: Distribution) -> Iterator[tuple[int, Requirement]]:
    for number, line in enumerate(distribution.headers.splitlines(), 1):
        try:
            if line.startswith("Requires-Dist:"):
                requirement = Requirement(line.partition(":")[2])
                if not requirement.marker or requirement.marker.evaluate({"extra": "jax"}):
                    yield number, requirement
        except (InvalidRequirement, ValueError):
            continue


def _bounds(distribution: Distribution) -> Iterator[Evidence]:
    file = str(distribution.info / "METADATA")
    for line, requirement in _requirements(distribution):
        name = canonical(requirement.name)
        if name in ("jax", "jaxlib") and requirement.specifier:
            since, until = ranges.bounds(requirement.specifier.contains, name)
            text = f"it asks for {name}{requirement.specifier}"
            yield Evidence("bound", text, file, line, since=since, until=until)


def _build(distribution: Distribution) -> Iterator[Evidence]:
    """The tool that built it dates it, unless its metadata shows that the tool was out of date."""
    if builder := distribution.builder:
        tool, tenure = builder
        start = max([tenure.start, *_earliest_days(distribution)])
        end = tenure.end if tenure.end and start <= tenure.end else None
        when = f"from {start} to {end}" if end else f"in {start} or later"
        yield Evidence(
            "build",
            f"it was built with {tool}, {when}",
            str(distribution.info / "WHEEL"),
            points_to=str(dates.current_on(start)),
            until=ranges.first_after(end) if end else None,
        )


def _earliest_days(distribution: Distribution) -> Iterator[date]:
    yield from (
        day for line, day in _FIRST_WRITTEN.items() if re.search(line, distribution.headers)
    )
    for _, requirement in _requirements(distribution):
        if (name := canonical(requirement.name)) in dates.LIBRARIES:
            days = dates.days_of(name).items()
            yield min((d for v, d in days if str(v) in requirement.specifier), default=date.today())
