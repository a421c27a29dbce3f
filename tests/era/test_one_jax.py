"""One program ran on one JAX, with all of its libraries, threads and workers."""

import os
import subprocess
import sys

import pytest

from jaxcompat._catalog.releases import NEWEST, release
from jaxcompat._era import Program, Subject, distribution_of, era_of
from jaxcompat._era.sharing import era_beside
from jaxcompat._jax import versions

needs_both_streams = pytest.mark.skipif(not versions.at_least("0.5.0"), reason="it has one stream")

OLD, NEW = "[88, 11, 77]", "[89, 0, 12]"
DRAWS = """\
import jax
def draw(_=None):
    return jax.random.randint(jax.random.PRNGKey(0), (3,), 0, 100).tolist()
def gamma():
    return round(float(jax.random.gamma(jax.random.PRNGKey(0), 0.5)), 4)
"""
UNCALLED = "import jax\ndef unused(x):\n    return jax.ops.index_update(x, 0, 1)\n"


@pytest.fixture
def printed_by(tree, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tree.root / "site"), prepend=os.pathsep)

    def run(*words):
        command = [sys.executable, *words]
        done = subprocess.run(command, cwd=tree.root / "app", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    return run


@pytest.mark.parametrize(
    ("sources", "metadata", "program", "expected"),
    [
        (["import jax"], "", "0.4.30", "0.4.30"),
        ([UNCALLED], "", "0.5.3", "0.5.3"),
        ([UNCALLED], "", None, None),
        (["import jax\nif __name__ == '__main__':\n    jax.partial"], "", "0.5.3", "0.5.3"),
        ([UNCALLED, UNCALLED, *["import jax"] * 6], "", "0.5.3", "0.5.3"),
        ([UNCALLED, UNCALLED, "import jax"], "", "0.5.3", "0.2.21"),
        (["from jax import partial", *["import jax"] * 9], "", "0.5.3", "0.2.20"),
        (["import jax\nclass A:\n    @jax.partial\n    def f(): pass"], "", None, "0.2.20"),
        (["import jax"], "Requires-Dist: jax<=0.3.4", "0.5.3", "0.3.4"),
        (["import jax"], "Requires-Dist: jax>=0.8", "0.4.30", None),
        (["from jax import shard_map"], "", "0.4.30", None),
    ],
)
def test_a_library_has_its_own_era_only_if_it_cannot_run_on_the_programs(
    tree, sources, metadata, program, expected
):
    tree.install("lib", "1", {f"lib/m{n}.py": text for n, text in enumerate(sources)}, metadata)
    library = distribution_of(tree.root / "site/lib/m0.py")
    era = era_beside(library, program and release(program), NEWEST, library.files[0])
    assert (era.release and str(era.release)) == expected


def test_an_old_file_counts_only_for_the_modules_that_lead_to_it(tree, monkeypatch):
    files = {"__init__": "from . import core", "core": "import jax", "extra": "import lib.a"}
    files |= {"a/__init__": "from . import stale", "a/stale": "from jax.ops import index_update"}
    tree.install("lib", "1", {f"lib/{name}.py": text for name, text in files.items()})
    library = distribution_of(tree.root / "site/lib/core.py")

    def era_of_file(name):
        file = name and tree.root / f"site/lib/{name}.py"
        return str(era_beside(library, release("0.5.3"), NEWEST, file).release)

    names = [None, "core", "extra", "a/stale"]
    assert list(map(era_of_file, names)) == ["0.5.3", "0.5.3", "0.2.21", "0.2.21"]
    monkeypatch.setitem(sys.modules, "lib.extra", sys)
    assert era_of_file("core") == "0.2.21"


def test_another_project_shares_the_era_unless_it_pins_its_own(tree):
    tree.write({"pinned/m.py": "import jax", "pinned/requirements.txt": "jax==0.3.4"})
    tree.write({"loose/m.py": "import jax", "loose/requirements.txt": "numpy"})
    tree.write({"app/m.py": "import jax", "app/requirements.txt": "jax==0.4.1"})
    script = tree.root / "app/m.py"
    program = Program.of(Subject(script), era_of(script))
    for name, expected in {"pinned": (0, 3, 4), "loose": (0, 4, 1)}.items():
        assert program.release_of(str(tree.root / name / "m.py")) == expected
        assert program.in_child(Subject(tree.root / name / "m.py")).release == expected


@needs_both_streams
def test_a_new_library_draws_an_old_programs_numbers(tree, printed_by):
    tree.install("new", "1", {"new.py": DRAWS}, "Requires-Dist: jax>=0.5")
    main = "import new\nprint(draw(), new.draw(), gamma(), new.gamma(), sep='\\n')"
    tree.write({"app/main.py": DRAWS + main, "app/requirements.txt": "jax==0.4.13"})
    assert printed_by("-m", "jaxcompat", "run", "main.py") == [OLD, OLD, "0.1692", "0.1692"]


@needs_both_streams
def test_an_old_library_draws_a_new_programs_numbers_unless_it_is_picked_out(tree, printed_by):
    tree.install("old", "1", {"old.py": DRAWS}, "Requires-Dist: jax<0.4")
    main = "import old\nprint(draw(), old.draw(), gamma() == old.gamma(), sep='\\n')"
    tree.write({"app/main.py": DRAWS + main})
    run = ("-m", "jaxcompat", "run")
    assert printed_by(*run, "main.py") == [NEW, NEW, "True"]
    assert printed_by(*run, "--only", "old", "main.py") == [NEW, OLD, "False"]


@needs_both_streams
def test_a_script_without_jax_has_the_era_of_the_old_library_that_it_starts(tree, printed_by):
    tree.install("old", "1", {"old.py": DRAWS}, "Requires-Dist: jax<0.4")
    tree.install("new", "1", {"new.py": DRAWS}, "Requires-Dist: jax>=0.5")
    tree.write({"app/main.py": "import old, new\nprint(old.draw(), new.draw(), sep='\\n')"})
    assert printed_by("-m", "jaxcompat", "run", "main.py") == [OLD, OLD]


def test_a_library_without_jax_looks_names_up_for_the_program(tree, printed_by):
    proxy = """
        import collections, importlib
        has_old_python = hasattr(collections, "Iterable")
        def __getattr__(name):
            return getattr(importlib.import_module("jax.numpy"), name)
    """
    tree.install("proxy", "1", {"proxy.py": proxy})
    main = "import jax, proxy\nprint(proxy.take(proxy.arange(3.0), 7), proxy.has_old_python)"
    tree.write({"app/main.py": main, "app/requirements.txt": "jax==0.2.20"})
    assert printed_by("-m", "jaxcompat", "run", "main.py") == ["2.0 False"]


WORKERS = """\
import jaxcompat
import multiprocessing, subprocess, sys
from concurrent.futures import ThreadPoolExecutor

def draw(_):
    import work
    return work.draw()

if __name__ == "__main__":
    jaxcompat.install()
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        print(*pool.map(draw, [0]), flush=True)
    subprocess.run([sys.executable, "-c", "import work; print(work.draw())"], cwd="../elsewhere")
    own = "import jaxcompat; jaxcompat.install('installed'); import work; print(work.draw())"
    jaxcompat.install("0.4.30")
    subprocess.run([sys.executable, "-c", own])
    print(*ThreadPoolExecutor().map(draw, [0]))
"""


@needs_both_streams
def test_install_reaches_workers_and_threads(tree, printed_by):
    tree.write({"app/main.py": WORKERS, "app/requirements.txt": "jax==0.4.30"})
    tree.write({"app/work.py": DRAWS, "elsewhere/work.py": DRAWS})
    assert printed_by("main.py") == [OLD, OLD, NEW, OLD]
