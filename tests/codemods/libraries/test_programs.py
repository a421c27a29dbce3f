"""Migrated programs print what the real old libraries printed, which each one's first line names.

They run where the libraries are installed: `tox -e libraries`.
"""

import re
from pathlib import Path

import pytest

from jaxcompat._catalog.releases import release
from jaxcompat_codemods._model import Bounds
from tests.codemods.migrating import migrate

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))
each_program = pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)


def pins_of(program):
    return dict(re.findall(r"(\w+) ([\d.]+)", program.read_text().partition("\n")[0]))


def migrated(program):
    pins = pins_of(program)
    as_of = pins.pop("jax")
    bounds = tuple(Bounds(name, release(pin), release(pin)) for name, pin in pins.items())
    return migrate(program.read_text(), as_of=as_of, libraries=bounds)


def words(text, number=float):
    return [number(word) if re.match(r"-?\d", word) else word for word in text.split()]


def near(word):
    return pytest.approx(float(word), rel=2e-4, abs=1e-6)


@each_program
def test_all_is_rewritten_in_plain_code(program):
    source, outcome = migrated(program)
    left = [each.message for each in outcome.findings if not each.fixable]
    assert [each for each in left if "A checkpoint that" not in each] == []
    assert source != program.read_text()
    assert "jaxcompat" not in source


@each_program
@pytest.mark.filterwarnings("ignore")
def test_it_prints_the_old_numbers(program, tmp_path, monkeypatch, capsys, request):
    for name in pins_of(program):
        pytest.importorskip("flax.nnx" if "nnx" in program.stem else name, exc_type=ImportError)
    import jax

    stream = jax.config.jax_threefry_partitionable
    request.addfinalizer(lambda: jax.config.update("jax_threefry_partitionable", stream))
    monkeypatch.chdir(tmp_path)
    exec(migrated(program)[0], {"__name__": "__main__"})
    assert words(capsys.readouterr().out) == words(program.with_suffix(".out").read_text(), near)
