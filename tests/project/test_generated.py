"""Run `python -m tools.generate` when one of these fails."""

from pathlib import Path

import pytest

from jaxcompat._catalog import changed_names
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tools import generate


def stale(wanted, on_disk):
    found = {path: path.read_text(encoding="utf-8") for path in on_disk}
    return sorted(path for path in wanted.keys() | found if wanted.get(path) != found.get(path))


def test_the_reference_is_current():
    assert stale(generate.pages(), generate.pages_on_disk()) == []


@pytest.mark.skipif(versions.installed() != NEWEST, reason="they list the newest JAX's modules")
def test_the_mirrors_files_are_current():
    assert stale(generate.modules(), generate.modules_on_disk()) == []


def test_the_table_of_changed_names_is_current():
    assert Path(changed_names.TABLE).read_text() == generate.table_of_changed_names()
