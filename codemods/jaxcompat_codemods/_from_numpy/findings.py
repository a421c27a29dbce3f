"""Tells the user what stays on NumPy, at the line that is the cause."""

from __future__ import annotations

import ast

from jaxcompat_codemods._from_numpy import rules
from jaxcompat_codemods._from_numpy.changes import Changes
from jaxcompat_codemods._from_numpy.codebase import Codebase, Treatment
from jaxcompat_codemods._from_numpy.holds import Cause, Holds
from jaxcompat_codemods._results import shown


def report_causes(codebase: Codebase, holds: Holds, changes: Changes) -> None:
    first_kept: dict[Cause, ast.Call] = {}
    for call, cause in holds.kept.items():
        first_kept.setdefault(cause, call)
    for cause in holds.causes:
        file = codebase.file_of[cause.site]
        if file.treatment is Treatment.PORT or (
            file.treatment is Treatment.ADAPT and cause in first_kept
        ):
            changes.report(cause.site, cause.rule, f"{cause.reason}.", rules.WAY_OUT[cause.rule])
        elif file.treatment is Treatment.READ and cause in first_kept:
            assert file.module.unit.path
            source = file.module.source
            _, line, _ = source.position(source.span(cause.site).start)
            message = f"This stays on NumPy for {shown(file.module.unit.path)}:{line}."
            advice = "" if file.is_given else " Port that file in the same run."
            changes.report(
                first_kept[cause], rules.NEEDS_NUMPY, message, f"{cause.reason}.{advice}"
            )
