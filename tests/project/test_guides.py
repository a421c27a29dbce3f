"""The examples in the guides work as shown."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r'^```(\w+)(?: title="(.+)")?\n((?s:.*?))^```$', re.MULTILINE)


PAGES = [
    "running.md",
    "legacy-features.md",
    "legacy-scipy.md",
    "legacy-tracing.md",
    "era.md",
    "migrating.md",
    "many-versions.md",
    "from-numpy.md",
]
# These pages show the newest JAX's number, or need a Pallas that the oldest JAX lacks.
ON_THE_NEWEST = (
    ["legacy-pallas.md", "libraries.md", "requirements.md"]
    if versions.installed() == NEWEST
    else []
)


@pytest.mark.parametrize("page", PAGES + ON_THE_NEWEST)
def test_commands_print_what_the_page_shows(page, tmp_path):
    commands = 0
    for language, title, text in BLOCK.findall((DOCS / page).read_text()):
        if title and (tmp_path / title).exists():
            assert (tmp_path / title).read_text() == text
        elif title:
            (tmp_path / title).write_text(text)
        for example in text.split("$ ")[1:] if language == "console" else ():
            command, _, shown = example.partition("\n")
            program, *arguments = shlex.split(command)
            words = [sys.executable, *([] if program == "python" else ["-m", program]), *arguments]
            done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
            assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done.stderr
            assert doctest.OutputChecker().check_output(
                shown.replace("...\n", "..."), done.stdout, doctest.ELLIPSIS
            ), done.stdout
            commands += 1
    assert commands


def test_the_python_example():
    results = doctest.testfile(str(DOCS / "migrating.md"), module_relative=False)
    assert results.attempted and not results.failed
