"""The two passes of `from-numpy`: port the calls, then set up and compile the result."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from jaxcompat_codemods._engine.rewriter import Rewriter
from jaxcompat_codemods._engine.splices import applied, composed
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._from_numpy import precision, rules, survey
from jaxcompat_codemods._from_numpy.codebase import Codebase, File, Treatment, imports, read
from jaxcompat_codemods._from_numpy.guards import obstacle
from jaxcompat_codemods._from_numpy.jit import decorate_traceable
from jaxcompat_codemods._from_numpy.port import port
from jaxcompat_codemods._from_numpy.program import Program, finding
from jaxcompat_codemods._from_numpy.tracing import Tracer
from jaxcompat_codemods._model import Options, Outcome, Unit

_ALREADY_PORTED = "A file that already imports jax.numpy keeps its NumPy calls."
_TESTS = "Tests keep their NumPy calls, so that they check the port."


class Settings(NamedTuple):
    jit: bool = False
    x64: bool | None = None
    """None also means 64 bits, but leaves a file that already uses JAX as it is."""


class Plan:
    """A transform whose answers for these paths are worked out together, beforehand."""

    def __init__(self, settings: Settings, paths: Iterable[Path] = ()) -> None:
        self._settings = settings
        self._answers = _answers(survey.units(paths), settings)

    def __call__(self, unit: Unit, options: Options) -> Outcome:
        if unit.kind in ("stub", "markdown"):
            return Outcome()
        if unit.path in self._answers:
            answer = self._answers[unit.path]
        else:  # It comes from standard input, has no arrays, or does not parse.
            module = read(unit)
            if not (imports(module, "numpy") or imports(module, "jax.numpy")):
                return Outcome()
            if unit.path is None:
                return dict(_outcomes(survey.alone(module), self._settings)).popitem()[1]
            answer = _answers({unit.path: unit}, self._settings)[unit.path]
        if answer.checksum != _checksum(unit):
            raise FileError("something else changed it during the run")
        if isinstance(answer.outcome, Exception):
            raise answer.outcome
        return answer.outcome


class _Answer(NamedTuple):
    checksum: int
    outcome: Outcome | Exception


def _checksum(unit: Unit) -> int:
    return zlib.crc32(repr(unit.cells).encode())


def _answers(given: Mapping[Path, Unit], settings: Settings) -> dict[Path | None, _Answer]:
    answers = {}
    for codebase in survey.codebases(given):
        outcomes: Mapping[File, Outcome | Exception]
        try:
            outcomes = dict(_outcomes(codebase, settings))
        except Exception as error:  # The run reports it for these files, and goes on with others.
            outcomes = {file: error for file in codebase.files if file.is_given}
        for file, outcome in outcomes.items():
            answers[file.module.unit.path] = _Answer(_checksum(file.module.unit), outcome)
    return answers


def _outcomes(codebase: Codebase, settings: Settings) -> Iterator[tuple[File, Outcome]]:
    changes = port(Program(codebase), settings.jit, settings.x64 is not False)
    first = {file: changes.outcome(file) for file in codebase.files}
    ported = {file: _edited(file, outcome) for file, outcome in first.items()}
    after = Codebase(list(ported.values()), codebase.layout)
    tracer = Tracer(Program(after)) if settings.jit else None
    bystander = precision.jax_code_in_32_bits(codebase)
    for file in (file for file in codebase.files if file.is_given):
        original, module, outcome = file.module, ported[file].module, first[file]
        if found := obstacle(original):
            advice = "The file stays as it is; move its numerical code to another to port it."
            refusal = finding(original, found[0], rules.NOT_PORTED, f"{found[1]}.", advice)
            yield file, Outcome((refusal,))
            continue

        rewriter, findings = Rewriter(module), list(outcome.findings)
        has_arrays = imports(module, "numpy") or imports(module, "jax.numpy")
        if tracer and has_arrays and not file.is_test:
            findings += decorate_traceable(original, module, tracer, rewriter)
        computes = imports(module, "jax.numpy") or any(f.rule == rules.JIT for f in findings)
        is_new = file.treatment is Treatment.PORT
        if computes and not precision.sets_x64(module):
            if settings.x64 or (is_new and settings.x64 is None):
                findings.append(precision.enable_x64(original, module, rewriter))
                if bystander and settings.x64 is None:
                    findings.append(precision.widens(original, bystander))
            elif is_new:
                findings += precision.signs_of_64_bits(original)[:1]

        notes = outcome.run_time_changes
        if not is_new and imports(original, "numpy"):
            notes |= {_TESTS if file.is_test else _ALREADY_PORTED}
        edits = composed(module.unit.cells, outcome.edits, rewriter.edits())
        yield file, Outcome(tuple(findings), tuple(edits), run_time_changes=notes)


def _edited(file: File, outcome: Outcome) -> File:
    unit = file.module.unit
    if not outcome.edits:
        return file
    return replace(file, module=read(unit._replace(cells=applied(unit.cells, outcome.edits))))
