"""A piece of a program that cannot run on the program's JAX gets the results of its own."""

import json
import os
import subprocess
import sys

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._era import Program, dependencies_in, subject_of_command
from jaxcompat._jax import versions

# JAX clipped this index until 0.3.8. An old package may use nothing but methods.
CLIPS = "def clips(x):\n    return bool(x.take(x.astype(int) + 7)[0] == x[-1])\n"
USES_JAX = "import jax\n" + CLIPS
SHOW = """\
import importlib, jax.numpy as jnp
for name in {}:
    print(name, importlib.import_module(name).clips(jnp.arange(3.0)))
"""


@pytest.mark.parametrize(
    ("name", "version", "source", "metadata", "builder", "expected"),
    [
        ("dm-haiku", "0.0.5", "", "", "", "0.2.24"),
        ("optax", "99.0", "", "", "", None),
        ("lib", "1", "", "Requires-Dist: jax>=0.2", "", None),
        ("lib", "1", "", "Requires-Dist: jax (<=0.3.4)", "", "0.3.4"),
        ("lib", "1", "jax.partial", "", "", "0.2.20"),
        ("lib", "1", "", "", "bdist_wheel (0.36.2)", "0.2.18"),
        ("lib", "1", "", "Metadata-Version: 2.4", "bdist_wheel (0.36.2)", None),
    ],
)
def test_a_dependencys_own_evidence(tree, name, version, source, metadata, builder, expected):
    tree.install(name, version, {"lib/__init__.py": f"import jax\n{source}"}, metadata, builder)
    (era,) = dependencies_in([tree.root / "site"], installed=NEWEST).values()
    assert (era.release and str(era.release)) == expected


def test_a_package_that_was_installed_from_a_clone_has_the_clones_era(tree):
    tree.commit({"a clone/lib/__init__.py": USES_JAX}, "2021-09-10")
    tree.install("lib", "1", {"lib/__init__.py": USES_JAX})
    assert tree.release("site/lib") == "installed"
    origin = json.dumps({"url": (tree.root / "a clone").as_uri(), "dir_info": {}})
    tree.write({"site/lib-1.dist-info/direct_url.json": origin})
    assert tree.release("site/lib") == "0.2.20"


@pytest.mark.parametrize(
    ("command", "path", "code"),
    [
        ("-u -X dev -Wignore a.py x", "a.py", None),
        ("-Bc pass a.py", ".", "pass"),
        ("-m pkg", "pkg/__main__.py", None),
        ("-m pkg.mod", "pkg/mod.py", None),
        ("-m cProfile -o out a.py", "a.py", None),
        ("-m pytest -k x pkg/mod.py::test", ".", None),
        ("-m pytest sub/tests", "sub", None),
        ("env/bin/pytest sub/tests/test.py", "sub", None),
    ],
)
def test_the_code_that_a_command_runs(tree, command, path, code):
    package = ["pkg/__init__.py", "pkg/__main__.py", "pkg/mod.py"]
    others = ["a.py", "sub/setup.py", "sub/tests/test.py", "env/pyvenv.cfg"]
    tree.write(dict.fromkeys(package + others, ""))
    assert subject_of_command(command.split(), tree.root) == (tree.root / path, code)


@pytest.fixture
def world(tree, monkeypatch):
    tree.install("dm-haiku", "0.0.4", {"old/__init__.py": USES_JAX}, "Requires-Dist: jax<0.4")
    tree.install("optax", "99.0", {"new/__init__.py": USES_JAX}, "Requires-Dist: jax>=0.4")
    tree.install("backends", "1", {"many/__init__.py": "", "many/on_jax.py": USES_JAX + "jax.api"})
    tree.write(
        {"editable/src/linked/__init__.py": USES_JAX, "editable/requirements.txt": "jax==0.3.4"}
    )
    places = [str(tree.root / "site"), str(tree.root / "editable/src")]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(places), prepend=os.pathsep)
    return tree


def test_a_new_program_with_old_dependencies(world, cli):
    names = ["own", "new", "linked", "old", "many.on_jax", "new", "own"]
    world.write({"app/main.py": SHOW.format(names), "app/own.py": USES_JAX})
    done = cli("run", "app/main.py")
    assert done.stdout.split()[1::2] == [
        "False",
        "False",
        "True",
        "True",
        "True",
        "False",
        "False",
    ], done.stderr
    assert done.stderr.startswith("jaxcompat: results of the installed JAX: nothing shows")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ([], "True False True"),
        (["--as-of", "0.3.4"], "True False True"),
        (["--as-of", "installed"], "False False False"),
    ],
)
def test_an_old_program_and_its_child_with_a_new_dependency(world, cli, flags, expected):
    start = "import jax, subprocess, sys; subprocess.run([sys.executable, 'app/child.py'])"
    files = {"main.py": start, "child.py": SHOW.format(["own", "new", "old"]), "own.py": USES_JAX}
    world.commit({f"app/{name}": text for name, text in files.items()}, "2021-09-10")
    done = cli("run", *flags, "app/main.py")
    assert done.stdout.split()[1::2] == expected.split(), done.stderr


def test_install_meets_the_code_that_was_imported_before_it(world):
    first = "import old, jaxcompat; jaxcompat.install()\n"
    world.write({"app/main.py": first + SHOW.format(["old", "new"])})
    command = [sys.executable, "app/main.py"]
    done = subprocess.run(command, cwd=world.root, capture_output=True, text=True)
    assert done.stdout.split() == ["old", "True", "new", "False"], done.stderr


def test_functions_that_were_imported_before_install_get_old_results_too(world):
    takes = "from jax.numpy import arange, array, take\n"
    takes += "def last():\n    return take(arange(3.0), array(7))\n"
    main = "import old, new, jaxcompat\njaxcompat.install('0.2.20')\n"
    main += "print(last(), old.last(), new.last(), round(float(uniform(PRNGKey(0))), 4))"
    start = "from jax.random import PRNGKey, uniform\n"
    world.write({"site/old/__init__.py": takes, "site/new/__init__.py": takes})
    world.write({"app/main.py": start + takes + main})
    command = [sys.executable, "app/main.py"]
    done = subprocess.run(command, cwd=world.root, capture_output=True, text=True)
    assert done.stdout.split() == ["2.0", "2.0", "nan", "0.4185"], done.stderr


@pytest.mark.parametrize(("builder", "is_old"), [("flit 3.2.0", True), ("flit 3.12.0", False)])
def test_a_package_without_jax_shares_the_era_only_if_it_predates_numpy_2(tree, builder, is_old):
    tree.install("plots", "1", {"plots.py": "import numpy"}, builder=builder)
    found = Program.as_stated("0.3.15").release_of(str(tree.root / "site/plots.py"))
    assert found == ((0, 3, 15) if is_old else None)


def test_an_old_dependency_does_not_reorder_a_new_programs_trees(world, cli):
    leaves = "from collections import defaultdict\nimport jax\n"
    leaves += "print(jax.tree_util.tree_leaves(defaultdict(int, b=1, a=2)))"
    world.write({"site/old/__init__.py": leaves, "app/main.py": f"import old\n{leaves}"})
    todays = "[2, 1]" if versions.at_least("0.4.22") else "[1, 2]"
    assert cli("run", "app/main.py").stdout.splitlines() == ["[1, 2]", todays]


def test_old_results_that_cannot_load_raise_for_the_old_package_only(world, cli):
    broken = """\
import sys, jax, new
sys.modules["jaxcompat._legacy.defaultdict_order"] = None
for attempt in range(2):
    try:
        import old
    except ImportError as error:
        print("defaultdict" in str(error))
"""
    world.write({"app/main.py": broken})
    done = cli("run", "app/main.py")
    is_needed = versions.at_least("0.4.22")
    assert done.stdout.split() == ["True", "True"] * is_needed, done.stderr


def test_a_contradiction_stops_the_run(tree, cli):
    code = "import jax\njax.ops.index_update, jax.numpy.take\nprint('ran')"
    tree.write({"a.py": code, "requirements.txt": "jax==0.4.1"})
    done = cli("run", "a.py")
    assert (done.returncode, done.stdout) == (2, "")
    assert "cannot tell which JAX" in done.stderr


def test_a_program_on_standard_input_is_read(cli):
    done = cli("run", "-", input="print('ran')\nif 0:\n    from jax import partial")
    assert done.stdout == "ran\n"
    assert done.stderr.startswith("jaxcompat: results of JAX 0.2.20")
