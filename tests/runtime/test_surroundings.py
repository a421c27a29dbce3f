"""What Python, setuptools and SciPy removed is given to old code, and hidden from probes in new."""

import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._legacy.old_python import imp, pkg_resources
from jaxcompat._legacy.old_python.distutils import dir_util, util, version
from jaxcompat._runtime import surroundings

ASKS = """
import collections

has_it = hasattr(collections, "Iterable")
try:
    from collections import Sized
except ImportError:
    Sized = None
"""


def test_the_lists_match_the_catalog():
    entries = index.in_namespace("python") + index.in_namespace("scipy")
    entries = [entry for entry in entries if entry.path != surroundings.FIND_MODULE]
    modules = [entry for entry in entries if isinstance(entry, Removed) and entry.module]
    assert {entry.path for entry in modules} == surroundings.MODULES
    owners = {entry.owner for entry in entries if entry not in modules} | {"dataclasses"}
    holders = owners - surroundings.OWNERS
    assert owners - holders | {path.rpartition(".")[0] for path in holders} == surroundings.OWNERS
    removed = {e.owner for e in entries if isinstance(e, Removed)}
    assert removed & holders | {"numpy.ndarray"} == set(map(".".join, surroundings.CLASSES.items()))


def test_new_code_gets_a_name_only_if_it_has_no_way_round(python):
    printed = python(
        """
        import jaxcompat

        jaxcompat.install("0.3.15", only=["old"])
        jaxcompat.install("installed", only=["new"])
        import new, old, unserved

        for each in (old, new, unserved):
            print(each.has_it, each.Sized is not None)
        try:
            import both
        except ImportError as error:
            print(error.name)
        print(new.clock() > 0, new.Mapping.__name__)
        print(old.LooseVersion("1.10") > "1.9", old.pipes.quote("a b"))
        """,
        old=f"{ASKS}from distutils.version import LooseVersion\nimport imp, pipes, pkg_resources",
        new=f"{ASKS}from collections import Mapping\nimport time\nclock = time.clock",
        both=f"{ASKS}from collections import Sized",
        unserved=ASKS,
    )
    assert printed.splitlines() == [
        *("True True", "False False", "False False"),
        *("collections", "True Mapping", "True 'a b'"),
    ]


def test_distutils(tmp_path):
    assert version.LooseVersion("1.10.0rc1").version == [1, 10, 0, "rc", 1]
    assert version.StrictVersion("0.4") == "0.4.0" > version.StrictVersion("0.4.0a1")
    assert [util.strtobool(text) for text in ("Yes", "off")] == [1, 0]
    (tmp_path / "a").mkdir()
    (tmp_path / "a/file").write_text("text")
    assert dir_util.copy_tree(f"{tmp_path}/a", f"{tmp_path}/b") == [f"{tmp_path}/b/file"]
    assert (tmp_path / "b/file").read_text() == "text"


def test_imp(tmp_path):
    (tmp_path / "settings_for_imp.py").write_text("rate = 3")
    file, *found = imp.find_module("settings_for_imp", [str(tmp_path)])
    with file:
        assert imp.load_module("settings_for_imp", file, *found).rate == 3
    with pytest.raises(ImportError):
        imp.find_module("absent", [str(tmp_path)])


def test_pkg_resources():
    assert pkg_resources.get_distribution("pytest").version == pytest.__version__
    assert b"JSONDecoder" in pkg_resources.resource_string("json", "decoder.py")
    with pytest.raises(pkg_resources.DistributionNotFound):
        pkg_resources.get_distribution("no-such-distribution")
    with pytest.raises(pkg_resources.VersionConflict):
        pkg_resources.require("pytest<1")


def test_a_function_taken_from_random_before_jax_takes_old_arguments(python):
    printed = python("""
        import jaxcompat
        jaxcompat.install(as_of="0.2.20")
        from random import random, seed
        import jax, numpy
        seed(numpy.int64(-1))
        print(random())
    """)
    assert float(printed) == 0.13119521545503066  # Python 3.9 gives this.


@pytest.mark.parametrize("as_of", ["0.3.15", "0.6.0", "0.6.1"])
def test_importing_jax_draws_from_numpy_only_if_it_did_then(as_of, python):
    program = "import numpy as np; np.random.seed(0); import jax; print(np.random.rand())"
    printed = python(f"import jaxcompat; jaxcompat.install({as_of!r}); {program}")
    assert float(printed) == (float(python(program)) if as_of == "0.6.1" else 0.5488135039273248)
