"""The table of private names that only moved, against the installed JAX."""

import pytest

from jaxcompat._catalog import index, private_moves
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import resolve
from jaxcompat._runtime.view import View
from tests.codemods.migrating import migrate

pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.mark.skipif(versions.is_ahead_of_catalog(), reason="the table has no homes there")
def test_every_name_that_has_left_is_at_its_home():
    lost, found = [], 0
    for path in private_moves.paths():
        (entry,) = private_moves.at(path)
        if entry in index.at(path) and versions.has_changed(entry) and not entry.module:
            try:
                resolve.lookup(View(), entry.owner, entry.name)
                found += 1
            except homes.MissingHomeError as error:
                # Some modules need a package for testing, or a plugin for an accelerator.
                if not isinstance(error.__cause__, ImportError):
                    lost.append(path)
    assert (lost, found > 300) == ([], True)


def test_jax_itself_does_not_see_them(python):
    printed = python("""
        import jaxcompat
        jaxcompat.install()
        from jax._src.lax import lax

        question = "print(hasattr(lax, 'gather_p'))"
        exec(question)
        exec(question, {"lax": lax, "__name__": "jax._src.api"})
    """)
    assert printed == "True\nFalse\n"


def test_migrated_code_finds_them(python):
    source = "from jax._src.lax.lax import gather_p\nprint(gather_p.name)\n"
    migrated, outcome = migrate(source, target=str(min(versions.installed(), NEWEST)))
    assert all(each.fixable for each in outcome.findings)
    assert python(migrated) == "gather\n"
