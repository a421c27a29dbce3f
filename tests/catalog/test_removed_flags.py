"""Each flag that is gone reads as its default in the era of the code."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from jaxcompat._catalog import flags
from jaxcompat._catalog.releases import RELEASES
from jaxcompat._jax import versions
from jaxcompat._legacy.config import removed_flags
from tests.catalog.inventory import ERAS, INVENTORIES
from tests.codemods.migrating import migrate
from tools.census.flags import DEPENDS_ON_JAXLIB

IN_THE_SOURCE = json.loads(Path(__file__).with_name("removed_flags.json").read_text())


def test_entries_have_the_defaults_in_every_releases_source():
    wrong = []
    for name, steps in IN_THE_SOURCE.items():
        entry, default = flags.removed(f"jax.config.{name}"), None
        assert entry, name
        assert (entry.since or "0.2.0", entry.release) == (next(iter(steps)), list(steps)[-1]), name
        for era in RELEASES:
            default = steps.get(str(era), default)
            if default not in (None, DEPENDS_ON_JAXLIB) and repr(entry.default_in(era)) != repr(
                default
            ):
                wrong.append((name, str(era), default))
    assert wrong == []


@pytest.mark.parametrize("era", ERAS, ids=str)
def test_every_way_to_read_gives_what_the_real_release_did(era):
    gone = {
        name: value
        for name, value in INVENTORIES[era]["flags"].items()
        if (entry := flags.removed(f"jax.config.{name}")) and versions.has_changed(entry)
    }
    # Other tests set some flags for the whole process.
    gone = {name: v for name, v in gone.items() if not removed_flags.settings()[name].is_set}
    config = import_module(era.dated_mirror).config
    assert {name: getattr(config, name) for name in gone} == gone
    assert {name: config.read(name) for name in gone} == gone
    assert {name: config.values[name] for name in gone} == gone
    assert {name: getattr(config.FLAGS, name) for name in gone} == gone


@pytest.mark.skipif(versions.installed() < max(INVENTORIES), reason="some flags are yet to come")
def test_no_recorded_flag_is_lost_without_an_entry():
    recorded = {name for each in INVENTORIES.values() for name in each["flags"]}
    # A flag is not in `config.values` until its module is imported.
    files = Path(import_module("jax").__path__[0]).rglob("*.py")
    source = "".join(file.read_text("utf-8") for file in files)
    assert [n for n in recorded if not flags.removed(f"jax.config.{n}") and n not in source] == []


@pytest.mark.skipif(not versions.at_least("0.4.15"), reason="JAX has these flags")
def test_an_installed_era_reads_its_default_until_the_flag_is_set(python):
    printed = python("""
        import warnings, jaxcompat
        jaxcompat.install(as_of="0.3.14")
        warnings.simplefilter("error", RuntimeWarning)
        import jax
        from jax._src.config import FLAGS, config as private
        from jax._src.config import jax_array
        from jax.config import FLAGS as public

        name = "jax_coordination_service"

        def show():
            holders = jax.config, private, FLAGS, public
            reads = [getattr(holder, name) for holder in holders]
            reads += [jax.config.read(name), jax.config.values[name]]
            print({*reads, jax_array.value})

        show()
        print("jax_spmd_mode" in jax.config.values)
        jax.config.update("after_neurips", jax.config.after_neurips)
        jax.config.update(name, True)
        with jax_array(True):
            show()
    """)
    assert printed.splitlines() == ["{False}", "False", "{True}"]


def test_migrated_code_reads_it_too(python):
    source = "import jax\nprint(jax.config.jax_experimental_name_stack)\n"
    migrated, _ = migrate(source, as_of="0.3.13")
    assert python(migrated) == "False\n"
