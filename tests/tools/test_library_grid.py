from datetime import date
from types import SimpleNamespace

import pytest
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from jaxcompat._revive.index import Upload
from tools.library_grid.attempt import fault_of
from tools.library_grid.cells import Cell, cells_of
from tools.library_grid.libraries import LIBRARIES

DAYS = {
    "0.1.0": "2020-04-01",
    "0.2.0": "2020-07-01",
    "0.3.0": "2020-12-01",
    "0.3.1": "2021-02-01",
    "0.4.0": "2021-03-01",
    "0.4.1": "2021-04-01",
}
ENDED = "The program ran to its end.\n"


def find(query):
    uploads = [
        Upload(Version(v), date.fromisoformat(d), frozenset(), True) for v, d in DAYS.items()
    ]
    in_time = [each for each in uploads if each.day <= (query.day or date.max)]
    return max((u for u in in_time if u.version in SpecifierSet(query.versions)), default=None)


@pytest.mark.parametrize(
    ("name", "versions"),
    [
        ("optax", "0.2.0 0.3.0 0.3.1 0.4.1"),
        ("dm-haiku", "0.2.0 0.3.0 0.3.1 0.4.0 0.4.1"),
        ("gym", "0.3.0 0.4.1"),
    ],
)
def test_the_last_release_of_each_series_and_year_is_chosen(name, versions):
    cells = cells_of(SimpleNamespace(find=find), name)
    assert [str(cell.version) for cell in cells] == versions.split()
    assert min(cell.day for cell in cells) > date(2020, 9, 1)


@pytest.mark.parametrize("version", ["0.0.3", "0.26.2"])
def test_each_release_has_a_program_that_checks_something(version):
    for name, library in LIBRARIES.items():
        program = library.program_for(Version(version))
        compile(program, name, "exec")
        assert "\nassert " in program


@pytest.mark.parametrize(
    ("name", "status", "output", "installed", "fault"),
    [
        ("gym", 0, ENDED, "0.3.0", ""),
        ("gym", 0, "", "0.3.0", "it stopped early, with status 0"),
        ("gym", 1, "Traceback\nKeyError: 1\njaxcompat: a hint\n", "0.3.0", "KeyError: 1"),
        ("gym", 0, ENDED, "0.4.1", "it ran with release 0.4.1 instead"),
        ("matplotlib", 0, ENDED, "0.4.1", ""),
    ],
)
def test_a_cell_must_end_with_its_own_release(name, status, output, installed, fault):
    assert fault_of(Cell(name, Version("0.3.0"), date.max), status, output, installed) == fault
