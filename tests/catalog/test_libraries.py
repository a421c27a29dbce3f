"""The libraries' entries, on their own and against whichever libraries are installed."""

import inspect
import pkgutil
from datetime import date
from importlib import metadata

import pytest

from jaxcompat._catalog import libraries
from jaxcompat._catalog.libraries.model import Gone, LostKeyword
from jaxcompat._catalog.releases import release

each_library = pytest.mark.parametrize("library", libraries.libraries(), ids=lambda e: e.package)


@each_library
def test_each_change_is_dated_by_a_release_of_its_library(library):
    for change in libraries.changes_in(library.package):
        assert change.package == library.package
        assert release(change.release) in library.releases, change


@each_library
def test_a_removal_written_by_hand_has_the_date_that_the_census_found(library):
    found = {e.path: e.release for e in libraries.from_census(library.package) if type(e) is Gone}
    for change in libraries.written_by_hand(library.package):
        assert change.way_forward or change.harmless
        if isinstance(change, Gone):
            assert found.get(change.path, change.release) == change.release, change


def test_a_name_is_gone_with_its_module():
    assert libraries.removal_of("flax.nn.Dense.partial").path == "flax.nn"
    assert libraries.removal_of("flax.optim.DynamicScale").home.startswith("flax.training")
    assert libraries.removal_of("flax.linen.Dense") is None
    assert libraries.removal_of("jax.tree_map") is None


def test_an_error_leads_to_its_change():
    (change,) = libraries.raising("AttributeError: 'dict' object has no attribute 'unfreeze'")
    assert change.what_changed.startswith("flax 0.7.1: ")
    assert libraries.raising("AttributeError: 'dict' object has no attribute 'shape'") == []


def test_a_day_gives_the_release_of_that_day():
    flax = libraries.library("flax")
    assert flax.current_on(date(2023, 7, 31)) == release("0.7.0")
    assert flax.current_on(date(2019, 1, 1)) == release("0.1.0")


def found_at(path):
    try:
        return pkgutil.resolve_name(path)
    except (ImportError, AttributeError):
        return None


@each_library
@pytest.mark.filterwarnings("ignore")
def test_the_installed_library_agrees(library):
    pytest.importorskip(library.package)
    installed = release(metadata.version(library.distribution))
    if installed != library.newest:
        pytest.skip(f"the entries speak of {library.package} {library.newest}")
    for change in libraries.changes_in(library.package):
        if isinstance(change, Gone):
            assert found_at(change.path) is None, change
            assert not change.home or found_at(change.home) is not None, change
        elif isinstance(change, LostKeyword) and (function := found_at(change.path)):
            parameters = inspect.signature(function).parameters
            named = {name for name, e in parameters.items() if e.kind is not e.POSITIONAL_ONLY}
            assert change.keyword not in named, change
            assert not change.new_name or change.new_name in named, change
