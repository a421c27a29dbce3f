"""`check` and `migrate` with no options: the age of the code, its dependencies, and the cache."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat_codemods import _migration

CLIPS = "import jax.numpy as jnp\nbest = jnp.take_along_axis(scores, picks, 1)\n"
OLD_NAME = "import jax\nleaves = jax.tree_leaves(params)\n"


@pytest.fixture
def invoke(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))

    def invoke(*words, files=(), **options):
        for name, text in dict(files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        return CliRunner().invoke(main, words, catch_exceptions=False, **options)

    return invoke


def installed(folder, name, code, *requirements):
    info, lines = f"{folder}/{name}-1.0.dist-info", [f"Requires-Dist: {r}\n" for r in requirements]
    return {
        f"{folder}/{name}.py": code,
        f"{info}/METADATA": "".join([f"Name: {name}\n", *lines]),
        f"{info}/RECORD": f"{name}.py,,\n",
        f"{info}/INSTALLER": "pip",
    }


def test_each_project_and_installed_package_has_an_age_of_its_own(invoke):
    files = {
        **{f"{name}/a.py": CLIPS for name in ("old", "new")},
        "old/requirements.txt": "jax==0.2.20\n",
        "new/requirements.txt": "jax==0.4.30\n",
        **installed("vendor", "library", CLIPS, "jax<0.2.21"),
    }
    eras = json.loads(invoke("migrate", "--format", "json", ".", files=files).stdout)["eras"]
    assert {era["path"]: era["release"] for era in eras} == {
        "old": "0.2.20",
        "new": "0.4.30",
        "vendor/library-1.0.dist-info": "0.2.20",
    }
    texts = [Path(name).read_text() for name in ("old/a.py", "vendor/library.py", "new/a.py")]
    assert ['mode="clip"' in text for text in texts] == [True, True, False]
    Path("jaxcompat-migration.json").unlink(missing_ok=True)
    Path("old/jaxcompat-migration.json").unlink()
    again = invoke("migrate", "old", files={"old/requirements.txt": "jax==0.2.20\n"})
    assert "Took old as written for JAX 0.2.20: the project asks for" in again.stdout
    assert "Nothing to change" in again.stdout


@pytest.mark.parametrize(
    ("words", "is_old"),
    [((), True), (("--as-of", "installed"), False), (("--as-of", "2023-01"), False)],
)
def test_a_stated_age_wins_on_standard_input_too(invoke, words, is_old):
    done = invoke("migrate", *words, "-", files={"requirements.txt": "jax==0.2.20"}, input=CLIPS)
    assert ('mode="clip"' in done.stdout) == is_old


def test_code_whose_age_is_in_dispute_is_left_as_it_is(invoke):
    code = f"{OLD_NAME}jax.random.normal(jax.random.key(0))\njax.make_mesh(a, b)\n"
    files = {"requirements.txt": "jax==0.2.20\n", "a.py": code.replace("tree_leaves", "tree.map")}
    done = invoke("migrate", ".", files=files)
    assert (done.exit_code, Path("a.py").read_text()) == (2, files["a.py"])
    assert "Choose with --as-of" in done.stderr


def test_dependencies_that_need_old_jax_are_named(invoke):
    site = ".venv/lib/python3/site-packages"
    files = {
        "a.py": "import layers, current\n",
        **installed(site, "layers", "", "core", "extras; extra == 'all'"),
        **installed(site, "current", "import jax\njax.jit\n", "jax"),
        **{
            path: text
            for name in ("core", "extras", "unused")
            for path, text in installed(site, name, OLD_NAME, "jax").items()
        },
    }
    done = invoke("migrate", ".", files=files)
    assert (done.exit_code, "still need old JAX: core." in done.stdout) == (1, True)


@pytest.fixture
def check(invoke, monkeypatch):
    """The output, and the names of the files that were read afresh."""
    read, transform = [], _migration.transform
    monkeypatch.setattr(
        _migration, "transform", lambda unit, o: read.append(unit.path.name) or transform(unit, o)
    )

    def check(*words, **files):
        read.clear()
        files = {f"{name}.py": text for name, text in files.items()}
        done = invoke("check", "--as-of", "0.3.15", "--format", "json", *words, ".", files=files)
        return done.output, read.copy()

    return check


def test_a_second_check_reads_nothing_and_says_the_same(check, tmp_path):
    code = f"{OLD_NAME}jax.numpy.linalg.norm(x), jax.typeof(x)\n"
    first, read = check(a=code, b="import jax")
    report = json.loads(first)
    assert report["findings"] and report["run_time_places"] and report["lowest_jax"]
    assert (read, check()) == (["a.py", "b.py"], (first, []))
    assert check("--no-cache") == (first, read)
    assert check(b="import jax as j")[1] == ["b.py"]
    assert check("--target", "0.4.13")[1] == read
    assert sorted(path.name for path in tmp_path.iterdir()) == read


def test_a_result_goes_when_a_file_that_it_rests_on_changes(check, cli):
    assert "tree_leaves" not in check(a="from b import xp\nxp.tree_leaves(x)\n", b="xp = 1\n")[0]
    Path("b.py").write_text("import jax as xp\n")
    assert "a.py:2:1: removed-name" in cli("check", "--as-of", "0.3.15", ".").stdout


@pytest.mark.parametrize("workers", [1, 2])
def test_a_run_on_other_files_does_not_revive_a_stale_result(invoke, cli, workers):
    """Two megabytes of text for each worker make the run use that many."""
    padding = {f"pad{n}.py": "# jax".ljust(2_100_000, "#") for n in range(workers)}
    files = {"a.py": "from b import xp\nxp.tree_leaves(x)\n", "b.py": "xp = 1\n", **padding}
    invoke("--version", files=files)
    words = ("check", "--as-of", "0.3.15")
    assert cli(*words, ".").returncode == 0
    Path("b.py").write_text("import jax as xp\n")
    assert cli(*words, "pad0.py").returncode == 0
    assert "a.py:2:1: removed-name" in cli(*words, ".").stdout


def test_a_damaged_cache_is_ignored(check):
    first, _ = check(a=OLD_NAME)
    kept = list(Path(os.environ["XDG_CACHE_HOME"]).rglob("*.json"))
    for file in kept:
        file.write_bytes(file.read_bytes().replace(b"tree_leaves", b"tree_lEaves"))
    assert kept and check() == (first, ["a.py"])
