"""A flag that a program's entry script sets also holds for the program's other modules."""

from __future__ import annotations

import re

from jaxcompat._project.root import folder_of, project_of
from jaxcompat_codemods._results import FileResult

TEST_MODULE = re.compile(r"test_(?!util|helper|lib)\w+|\w+_tests?")
NO_ENTRY_SCRIPT = "The flag is process-wide, and this file is no entry script."


def without_settled_flags(results: list[FileResult]) -> list[FileResult]:
    """Tests do not count: a library's users do not start there."""
    settled = {
        (project_of(folder_of(file.path)), finding.message)
        for file in results
        for finding in file.findings
        if finding.rule == "flag-default" and finding.fixable
        if not TEST_MODULE.fullmatch(file.path.stem) and file.path.stem != "conftest"
    }

    def left_in(file: FileResult) -> FileResult:
        findings = tuple(
            each
            for each in file.findings
            if not each.replacement.startswith(NO_ENTRY_SCRIPT)
            or (project_of(folder_of(file.path)), each.message) not in settled
        )
        return file._replace(findings=findings)

    return list(map(left_in, results)) if settled else results
