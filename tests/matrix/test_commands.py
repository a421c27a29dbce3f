"""The commands, with the environments replaced. `test_real_environments.py` builds real ones."""

import json
import shlex
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat._matrix import cause, conda, side_by_side
from jaxcompat._matrix.environments import KNOWN_GOOD
from jaxcompat._matrix.workspace import Result, Status, Workspace


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    """Runs a command in a world where `jax.tree_map` is needed, and `broken` cannot be built."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(conda, "program", lambda: None)

    def call(words, broken=()):
        def run(workspace, environment, command):
            log = Path.cwd() / f"{environment.jax}.log"
            log.write_text("AttributeError: jax.tree_map was removed")
            verdict = Status.PASSED if environment.release < (0, 6) else Status.FAILED
            return Result(
                environment, Status.INSTALL_FAILED if environment.jax in broken else verdict, log
            )

        monkeypatch.setattr(Workspace, "run", run)
        return CliRunner().invoke(main, words.split() if isinstance(words, str) else words)

    return call


def test_matrix_shows_the_cause_and_claims_no_release_that_it_skipped(invoke):
    printed = invoke("matrix --jax 0.5.0,0.5.3,0.6.0,0.6.1").output
    assert "0.6.0, 0.6.1: AttributeError: jax.tree_map was removed\n  `jax.tree_map` was" in printed
    assert "Not tested there: 2. To test them all, pass --jax '>=0.5.0,<=0.5.3'." in printed
    assert "support" not in printed


def test_matrix_as_json(invoke):
    printed = invoke("matrix --jax 0.5.3,0.6.0 --format json").output
    report = json.loads(printed[printed.index("{") :])
    assert (report["version"], report["requirement"]) == (1, "jax==0.5.3")
    assert [each["status"] for each in report["results"]] == ["passed", "failed"]
    assert report["results"][1]["changes"] == [{"name": "jax.tree_map", "release": "0.6.0"}]


def test_the_github_matrix_samples_what_the_project_allows(invoke, tmp_path):
    (tmp_path / "setup.py").write_text("setup(install_requires=['jax>=0.5.2,<0.7'])")
    jobs = json.loads(invoke(["matrix", "--github", "--with", "a>1; os_name=='posix'"]).output)
    assert [job["jax"] for job in jobs["include"]] == ["0.5.2", "0.5.3", "0.6.2"]
    words = shlex.split(jobs["include"][0]["install"])
    assert words[:2] == ["jax==0.5.2", "jaxlib==0.5.1"]
    assert words[-4:] == ["a>1; os_name=='posix'", "-e", ".", "pytest"]


def test_runs_overlap_and_one_that_another_upset_is_run_again(tmp_path):
    meeting, runs = threading.Barrier(2, timeout=60), []

    class Crowded:
        def run(self, environment, command):
            runs.append(environment)
            is_upset = len(runs) <= 2 and meeting.wait() == 0
            log = tmp_path / environment.jax
            log.write_text("FileExistsError: out")
            return Result(environment, Status.FAILED if is_upset else Status.PASSED, log)

    results = side_by_side.run_all(Crowded(), KNOWN_GOOD[:2], ["pytest"], jobs=2)
    assert [each.status for each in results] == [Status.PASSED] * 2
    assert len(runs) == 3


@pytest.mark.parametrize(
    ("status", "log", "text"),
    [
        (
            Status.FAILED,
            "E   KeyError: 1\nE   KeyError: 1\nE   OSError\n\x1b[31m= 3 failed, 1 passed in 2s =",
            "3 failed, 1 passed; KeyError: 1",
        ),
        (Status.FAILED, "step 1\nSegmentation fault\n", "Segmentation fault"),
        (
            Status.INSTALL_FAILED,
            "error: No solution\n  cause: x needs jax>=1\n",
            "No solution cause: x needs jax>=1",
        ),
    ],
)
def test_the_cause_is_taken_from_the_log(tmp_path, status, log, text):
    (tmp_path / "log").write_text(log)
    assert cause.of(Result(KNOWN_GOOD[0], status, tmp_path / "log")).text == text


def test_matrix_prints_a_table_and_a_requirement(invoke):
    result = invoke("matrix --jax >=0.5.2,<0.6.1 -- pytest")
    rows = [line.split() for line in result.output.splitlines() if line.endswith(".log")]
    assert [(row[0], row[1], *row[3:]) for row in rows] == [
        ("0.5.2", "0.5.1", "passed", "0.5.2.log"),
        ("0.5.3", "0.5.3", "passed", "0.5.3.log"),
        ("0.6.0", "0.6.0", "failed", "0.6.0.log"),
    ]
    assert result.output.endswith("jax>=0.5.2,<=0.5.3\n")
    assert result.exit_code == 1


@pytest.mark.parametrize(("broken", "code"), [((), 0), (("0.5.3",), 2)])
def test_matrix_never_takes_a_failed_install_for_a_verdict(invoke, broken, code):
    assert invoke("matrix --jax 0.5.* -- pytest", broken).exit_code == code


def test_a_release_newer_than_the_catalog_is_accepted(invoke):
    result = invoke("matrix --jax 0.5.3,0.98.0 -- pytest")
    assert "Testing on JAX 0.5.3, 0.98.0" in result.output
    assert result.output.count("JAX 0.98.0 is newer than this jaxcompat") == 1
    result = invoke("bisect --good 0.5.3 --bad 0.97.0 -- pytest")
    assert "JAX 0.6.0 is the first release that fails" in result.output


def test_write_never_overwrites(invoke, tmp_path):
    assert invoke("matrix --write -- pytest").exit_code == 0
    written = (tmp_path / "tox.toml").read_text()
    assert invoke("matrix --write -- other").exit_code == 2
    assert (tmp_path / "tox.toml").read_text() == written


def test_bisect_finds_the_release_and_the_change(invoke):
    result = invoke("bisect --good 0.4.13 --bad 0.12.1 -- pytest", broken=["0.5.1", "0.7.0"])
    assert "JAX 0.6.0 is the first release that fails; 0.5.3 passes." in result.output
    assert "Named in the failure:\n  `jax.tree_map` was removed in JAX 0.6.0." in result.output
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("ends", "broken", "message"),
    [
        ("0.4.13 0.7.0", ["0.6.0"], "No verdict: it passes on JAX 0.5.3 and fails on 0.6.1"),
        ("0.4.13 0.7.0", ["0.7.0"], "JAX 0.7.0 (--bad): not run: install failed"),
        ("0.6.1 0.7.0", [], "JAX 0.6.1 (--good): failed"),
        ("0.4.15 0.7.0", [], "0.4.15 has no installable jaxlib"),
        ("0.3.15 0.7.0", [], "none of micromamba, mamba and conda is on PATH"),
    ],
)
def test_bisect_without_a_verdict(invoke, ends, broken, message):
    result = invoke("bisect --good {} --bad {} -- pytest".format(*ends.split()), broken)
    assert message in result.output
    assert result.exit_code == 2
