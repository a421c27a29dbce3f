"""Programs that get helpers print what they did on the real release that their first line names."""

import subprocess
import sys
from pathlib import Path

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tests.codemods.migrating import migrate_cells


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).with_name("programs").glob("*.py")), ids=lambda file: file.stem
)
def test_a_migrated_program_prints_the_old_output_on_plain_jax(file):
    source, target = file.read_text(), str(min(versions.installed(), NEWEST))
    as_of = source.partition("\n")[0].split()[-1]
    (result,), outcome = migrate_cells([source], as_of=as_of, target=target, mirror=False)
    assert not outcome.needs_jaxcompat
    printed = subprocess.check_output([sys.executable, "-c", result], text=True)
    assert printed == file.with_suffix(".out").read_text()
