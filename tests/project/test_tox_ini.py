import configparser
import re
from pathlib import Path

import pytest

from jaxcompat._catalog.releases import release
from jaxcompat._matrix import environments

TOX = configparser.ConfigParser()
TOX.read(Path(__file__).parents[2] / "tox.ini")
PINNED = re.findall(r"py3(\d+)-(jax_\w+)", TOX["tox"]["env_list"])


def row_of(factor):
    return environments.for_release(release(factor.removeprefix("jax_").replace("_", ".")))


@pytest.mark.parametrize(("minor", "factor"), PINNED)
def test_each_environment_is_a_known_good_row(minor, factor):
    lines = re.findall(r"^(\S+): (\S+==\S+)$", TOX["testenv"]["deps"], re.MULTILINE)
    assert [pin for factors, pin in lines if factor in factors.split(",")] == row_of(factor).pins
    assert f"3.{minor}" in row_of(factor).pythons


def test_the_matrix_covers_every_series_every_python_and_a_mixed_pair():
    rows = [row_of(factor) for _, factor in PINNED]
    assert set(environments.sampled(list(environments.KNOWN_GOOD))) <= set(rows)
    assert {minor for minor, _ in PINNED} == {"10", "11", "12", "13", "14"}
    assert any(row.jax != row.jaxlib for row in rows)


def test_the_newest_python_is_the_same_everywhere():
    newest = environments.KNOWN_GOOD[-1].pythons[-1]
    assert f"py{newest.replace('.', '')}-newest" in TOX["tox"]["env_list"]
    for file in (".ci/run", ".github/workflows/upstream.yml", ".github/workflows/matrix.yml"):
        assert newest in (Path(__file__).parents[2] / file).read_text()
