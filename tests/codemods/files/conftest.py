import re
from pathlib import Path

import pytest

from jaxcompat._project.python.source import Edit
from jaxcompat_codemods._files.document import Lines
from jaxcompat_codemods._model import Finding, Outcome
from jaxcompat_codemods._run import run_on_paths
from jaxcompat_codemods._settings import Configuration

# A word changes, a line is added, a line goes, and a word is only reported.
TOY_FIXES = {r"\bold\b": "new", r"\bsplit\b": "one\ntwo", r"(?m)^gone\n?": "", r"\bstuck\b": None}


def toy_transform(unit, options):
    findings, edits = [], []
    for index, code in enumerate(unit.cells):
        for pattern, text in TOY_FIXES.items():
            for found in re.finditer(pattern, code):
                position = Lines(code).position(found.start())
                findings.append(Finding("toy", index, *position, found[0], "", text is not None))
                if text is not None:
                    edits.append(Edit(index, *found.span(), text))
    return Outcome(tuple(findings), tuple(sorted(edits)))


@pytest.fixture(scope="session")
def toy():
    return toy_transform


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Write files into the working folder."""
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, contents in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return tmp_path

    return write


@pytest.fixture
def run(project):
    def run(*paths, mode="write", transform=toy_transform, exclude=(), **overrides):
        configuration = Configuration(overrides, exclude)
        return run_on_paths(transform, mode, map(Path, paths or ["."]), configuration)

    return run


@pytest.fixture
def migrated(project, run):
    """The contents of one file after the toy transform, which must succeed."""

    def migrated(name, contents):
        path = project({name: contents}) / name
        assert [problem for problem in run(name).problems if problem.is_error] == []
        return path.read_bytes() if isinstance(contents, bytes) else path.read_bytes().decode()

    return migrated
