"""The original environment, as `revive` and `verify` build it from made-up releases."""

import json
import subprocess

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat._matrix import real_jax
from jaxcompat._revive import python
from jaxcompat._verify import stacks
from tests.revive.conftest import Index, publish

OLD = {"constraints.txt": "jax==0.4.29"}


@pytest.fixture(autouse=True)
def old_jax(index_variables, monkeypatch):
    for name in ("jax", "jaxlib", "ml-dtypes"):
        monkeypatch.setitem(Index.pages, name, list(Index.pages.get(name, ())))
    publish("ml-dtypes", "0.4.0", "2024-04-01")
    for version in ("0.4.29", "0.4.30"):
        publish("jax", version, "2024-06-10", ["numpy"])
        publish("jaxlib", version, "2024-06-10")
    monkeypatch.setattr(real_jax, "check_that_it_computes", lambda python: None)
    monkeypatch.setattr(stacks, "_python_for", lambda *_: python.RUNNING)


@pytest.fixture
def verify(revive, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(code, *options):
        (tmp_path / "train.py").write_text(code)
        words = ["verify", "--format", "json", *options, "--", "python", "train.py"]
        return json.loads(CliRunner().invoke(main, words, catch_exceptions=False).stdout)

    return run


def test_the_original_has_the_jax_and_the_libraries_of_the_day(revive, tmp_path, python_in):
    files = {**OLD, "train.py": "import jax, emcee"}
    assert "Ready" in revive(files, "--original").output
    versions = "import jax, emcee, numpy; print(jax.version, emcee.version, numpy.version)"
    assert python_in(tmp_path / ".venv-original", versions) == "0.4.29 2 1.0\n"
    assert "installing" not in revive({}, "--original").output
    refused = revive({}, "--venv", tmp_path / ".venv-original")
    assert "was built to run without jaxcompat" in refused.output


def test_a_revival_that_fails_offers_the_original_only_if_that_builds(revive, tmp_path):
    offered = revive({**OLD, "train.py": "import jax"}, "--with", "numpy==9")
    assert offered.exit_code == 1
    assert "Add --original to use the real JAX 0.4.29" in offered.output
    assert not list(tmp_path.glob(".venv*"))
    hopeless = revive({}, "--with", "emcee==9")
    assert hopeless.exit_code == 1
    assert "--original" not in hopeless.output


def test_revive_verifies_and_the_original_gets_what_it_turns_out_to_need(revive):
    code = "import importlib\nprint(0.5, importlib.import_module('emc' + 'ee').new_name)"
    lazy = "import sys\nif 'jaxcompat' in sys.modules: print(0.5, 1); sys.exit()\n"
    done = revive({**OLD, "train.py": lazy + code}, "--verify", "--", "python", "train.py")
    assert "the original also needs emcee" in done.output
    assert done.stdout.endswith("Verdict: the same.\n")


def test_a_migration_is_compared_with_the_commit_before_it(verify, tmp_path):
    def git(*words):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *identity, *words], check=True, capture_output=True)

    (tmp_path / "requirements.txt").write_text("jax==0.4.29\nemcee==2")
    (tmp_path / "train.py").write_text("import emcee, jax\nprint('rate', 0.5)")
    git("init")
    git("add", ".")
    git("commit", "-m", "Train")
    (tmp_path / "requirements.txt").write_text("jax\nemcee")
    same = verify("import emcee, jax\nprint('rate', 1 / 2)", "--before", "HEAD")
    assert (same["verdict"], same["original"]["jax"], same["today"]["jax"]) == (
        *("same", "0.4.29", "0.12.1"),
    )
    different = verify("import emcee, jax\nprint('rate', emcee.new_name / 2)", "--before", "HEAD")
    assert (different["verdict"], different["cause"]["line"]) == ("different", 2)
    assert "The original has emcee 2, and today's side has 3." in different["cause"]["explanations"]
    assert "Name the commit" in verify("", "--before", "no-such-commit")["why"]


def test_a_neighbour_stands_in_for_a_release_that_does_not_run_the_command(verify, tmp_path):
    (tmp_path / "constraints.txt").write_text("jax==0.4.29")
    code = (
        "import importlib.metadata as m\nassert m.version('jax') != '0.4.29', 'in jax'\nprint(0.5)"
    )
    report = verify(code)
    assert (report["verdict"], report["original"]["jax"]) == ("same", "0.4.30")
    assert report["notes"] == [
        "JAX 0.4.29 does not run the command, so JAX 0.4.30 stands in for it"
    ]


def test_earlier_libraries_are_tried_when_one_of_the_day_does_not_import(
    verify, tmp_path, monkeypatch
):
    monkeypatch.setitem(Index.pages, "ase", [])
    publish("ase", "3", "2024-01-01")
    publish("ase", "4", "2024-06-01", code="import sys; assert 'jaxcompat' in sys.modules")
    (tmp_path / "constraints.txt").write_text("jax==0.4.29")
    assert verify("import ase\nprint(0.5)")["verdict"] == "same"
    assert list(tmp_path.glob(".venv-original/lib/*/site-packages/ase-3.dist-info"))
