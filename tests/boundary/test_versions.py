import pytest
from jax import lax

from jaxcompat._catalog.model import Home
from jaxcompat._catalog.releases import NEWEST, release
from jaxcompat._jax import homes, versions


@pytest.fixture
def pretend(monkeypatch):
    def set_versions(jax, jaxlib):
        numbers = {"jax": release(jax), "jaxlib": release(jaxlib)}
        monkeypatch.setattr(versions, "installed", lambda package="jax": numbers[package])

    return set_versions


def test_jax_and_jaxlib_are_gated_apart(pretend):
    pretend("0.5.2", "0.5.1")
    assert versions.holds(Home("jax.a", since="0.5.2"))
    assert not versions.holds(Home("jaxlib.a", since="0.5.2"))
    assert not versions.holds(Home("jax.a", jaxlib_since="0.5.2"))
    places = (Home("jax.lax.sin", until="0.5.2"), "jax.lax.gone", "jax.lax.cos")
    assert homes.first("it", places) is lax.cos


def test_a_nightly_counts_as_its_release():
    assert release("0.7.1.dev20250801+abc") == (0, 7, 1)


def test_a_newer_jax_gets_the_newest_mapping_or_a_message(python):
    printed = python("""
        import jax, jaxcompat
        jax.version.__version__ = "0.99.0"
        jaxcompat.install("installed")
        print(jax.tree_multimap(max, [1], [2]))
        del jax.numpy.any
        vars(jax.numpy).pop("sometrue", None), vars(jax.numpy).pop("__getattr__", None)
        for source in (
            "jax.numpy.sometrue", "from jax.numpy import sometrue",
            "jaxcompat.numpy.sometrue", "from jaxcompat.numpy import sometrue",
        ):
            try:
                exec(source)
            except (AttributeError, ImportError) as error:
                print(error)
    """)
    works, *errors = printed.splitlines()
    assert works == "[2]"
    assert len(errors) == 4
    for error in errors:
        assert "jax.numpy.sometrue on JAX 0.99.0" in error
        assert f"upgrade jaxcompat, or install 'jax<={NEWEST}'" in error


@pytest.mark.parametrize("use", ["import jaxcompat.numpy", "jaxcompat.install(); import jax"])
def test_an_older_jax_is_refused(python, tmp_path, use):
    (tmp_path / "jax").mkdir()
    (tmp_path / "jax/__init__.py").touch()
    (tmp_path / "jax/version.py").write_text("__version__ = '0.4.12'")
    printed = python(f"""
        import jaxcompat
        try:
            {use}
        except ImportError as error:
            print(error)
    """)
    assert "needs jax 0.4.13 or newer, and 0.4.12 is installed" in printed
