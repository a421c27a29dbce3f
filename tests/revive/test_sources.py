"""Indexes, credentials, and the names that a project ties to a source of its own."""

import json
import os
import re
import subprocess
from datetime import date

import pytest

from jaxcompat._revive import RevivalError
from jaxcompat._revive.credentials import without_credentials
from jaxcompat._revive.fetching import clone
from jaxcompat._revive.history import as_of_the_day
from jaxcompat._revive.installer import Uv
from jaxcompat._revive.python import RUNNING
from jaxcompat._revive.request import Request
from tests.revive.conftest import Index, publish

PINNED = {"requirements.txt": "toolz==0.3.0\nflax"}


def test_an_index_without_dates_keeps_pins(plan, revive, index, monkeypatch):
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"{index}/undated")
    done = revive({"requirements.txt": "toolz==0.3.0\nflax\nemcee"}, "--dry-run")
    assert done.exit_code == 1 and "does not say when optax was uploaded" in done.output
    rows, said = plan({}, "--with", "optax==0.3.0")
    assert (rows["toolz"], rows["flax"]) == ("0.3.0", "0.3.4")
    assert "gives no dates, so these are the newest: emcee" in said


def test_an_extra_index_that_refuses_costs_no_pin(plan, index, tmp_path, monkeypatch):
    settings = f"[[index]]\nurl = '{index}/forbidden'\nignore-error-codes = [403]"
    monkeypatch.delenv("UV_NO_CONFIG")
    monkeypatch.setenv("UV_CONFIG_FILE", f"{tmp_path}/mine.toml")
    rows, _ = plan({**PINNED, "mine.toml": settings})
    assert (rows["toolz"], rows["flax"]) == ("0.3.0", "0.3.4")


def test_netrc_and_offline_mode_hold(plan, index, tmp_path, monkeypatch):
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"{index}/locked")
    monkeypatch.setenv("NETRC", f"{tmp_path}/netrc")
    online, _ = plan({**PINNED, "netrc": "machine 127.0.0.1 login reader password s3cret"})
    assert online["flax"] == "0.3.4"
    monkeypatch.setenv("UV_OFFLINE", "1")
    assert plan({"netrc": ""})[0] == online


def test_a_password_is_neither_printed_nor_stored(revive, index, tmp_path):
    url = index.replace("//", "//reader:s3cret@") + "/locked/acme-1-py3-none-any.whl"
    done = revive({}, "--with", f"acme @ {url}")
    stored = [file.read_text() for file in (tmp_path / ".venv-revived").glob("jaxcompat-*")]
    assert done.exit_code == 0 and len(stored) == 2
    assert all("acme-1-py3" in text and "s3cret" not in text for text in (done.output, *stored))
    assert "Up to date" in revive({}).output


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a @ https://token@host/a.zip", "a @ https://host/a.zip"),
        ("git+https://me:p@ss@host/a.git@v1", "git+https://host/a.git@v1"),
        ("git+ssh://git@host/a.git@v1", "git+ssh://git@host/a.git@v1"),
        ("git+ssh://me:word@host/a.git", "git+ssh://host/a.git"),
        ("https://host/a.zip?private_token=x&v=1", "https://host/a.zip?v=1"),
    ],
)
def test_credentials_in_a_url(text, shown):
    assert without_credentials(text) == shown


@pytest.mark.parametrize("python", [str(RUNNING), "./.venv-revived/bin/python"])
def test_a_dry_run_runs_no_python_that_came_with_the_project(revive, tmp_path, python):
    record = json.dumps({"version": 1, "project": str(tmp_path), "python": python})
    shipped = tmp_path / ".venv-revived/bin/python"
    shipped.parent.mkdir(parents=True)
    shipped.write_text(f"#!/bin/sh\n: > {tmp_path}/marker")
    shipped.chmod(0o755)
    done = revive({".venv-revived/jaxcompat-revive.json": record}, "--dry-run")
    assert (done.exit_code == 0) == (python == str(RUNNING))
    assert not (tmp_path / "marker").exists()


@pytest.mark.parametrize("option", ["--index-url", "--extra-index-url"])
def test_a_name_from_a_private_index_is_not_taken_from_another(revive, index, monkeypatch, option):
    files = {"requirements.txt": f"{option} {index}/undated\nacme==1\ntoolz"}
    done = revive(files, "--dry-run")
    assert done.exit_code == 1 and "UV_INDEX" in done.output
    assert revive({}, "--dry-run", "--with", "acme").exit_code == 0
    monkeypatch.setenv("UV_INDEX", f"{index}/undated")
    assert revive({}, "--dry-run").exit_code == 0


def test_a_name_that_is_tied_to_a_folder_comes_from_there(revive, python_in, tmp_path):
    manifest = "[project]\nname = 'paper'\nversion = '1'\ndependencies = ['optax', 'flax']\n"
    manifest += "[tool.uv.sources]\noptax = {path = 'forks/optax'}"
    done = revive({"pyproject.toml": manifest, "a.py": "import optax"}, "--dry-run")
    assert done.exit_code == 1 and "forks/optax, which is missing" in done.output

    fork = {"forks/optax/optax.py": "version = 'fork'", "forks/optax/requirements.txt": "emcee"}
    assert revive(fork).exit_code == 0
    code = "import emcee, optax; print(optax.version)"
    assert python_in(tmp_path / ".venv-revived", code) == "fork\n"


def test_a_published_application(revive, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = revive({}, "--package", "app==1", "--dry-run", project=None).output
    assert "written for JAX 0.2.20" in said and re.search(r"^jax +0.12.1 ", said, re.MULTILINE)
    assert re.search(r"^toolz +0.3.0 +pinned", said, re.MULTILINE)
    assert (tmp_path / "app-1-revived/import_it.py").read_text() == "import app\n"
    assert "no index has" in revive({}, "--package", "app==2", project=None).output


def test_a_git_url_and_its_branches(tmp_path):
    def git(*words, day="2020-01-01"):
        variables = {**os.environ, "GIT_COMMITTER_DATE": f"{day}T12:00:00Z"}
        author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        command = ["git", *author, *words]
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True).strip()

    git("init", "-q", "-b", "trunk")
    git("commit", "--allow-empty", "-m", "old")
    old = git("rev-parse", "HEAD")
    git("commit", "--allow-empty", "-m", "new", day="2024-01-01")
    git("tag", "v2")
    url = f"git+{tmp_path.as_uri()}"
    dated = [
        as_of_the_day(url + end, date(2021, 1, 1), tmp_path) for end in ("", "@trunk#x", "@v2")
    ]
    assert dated == [f"{url}@{old}", f"{url}@{old}#x", f"{url}@v2"]

    (parent := tmp_path / "clones").mkdir()
    folder = clone(f"{url}@{old}", parent)
    assert (folder / ".git/HEAD").read_text().strip() == old
    assert clone(f"{url}@{old}", parent) == folder == parent / tmp_path.name
    with pytest.raises(RevivalError, match="exists"):
        clone(url, parent)


def test_submodules_come_with_our_clone_and_are_named_in_the_user_s(tmp_path, monkeypatch):
    def git(folder, *words):
        author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *author, "-C", tmp_path / folder, *words], check=True)

    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    for name in ("part", "paper"):
        git(".", "init", "-q", name)
    (tmp_path / "part/solver.py").touch()
    git("part", "add", ".")
    git("part", "commit", "-qm", "Solve")
    git("paper", "submodule", "add", "-q", (tmp_path / "part").as_uri(), "third party")
    git("paper", "commit", "-qm", "Borrow")
    git(".", "clone", "-q", "paper", "plain")
    (note,) = Request(tmp_path / "plain").survey([])[0].notes
    assert note.startswith("third party is an empty submodule")

    (parent := tmp_path / "clones").mkdir()
    ours = clone((tmp_path / "paper").as_uri(), parent)
    assert (ours / "third party/solver.py").exists()
    assert Request(ours).survey([])[0].notes == []


@pytest.mark.parametrize(
    ("name", "heading"),
    [("uv.toml", ""), ("pyproject.toml", "[project]\nname = 'a'\nversion = '1'\n[tool.uv]\n")],
)
def test_only_the_user_s_own_settings_reach_uv(tmp_path, monkeypatch, name, heading):
    for variable in [each for each in os.environ if each.startswith("UV_")]:
        monkeypatch.delenv(variable)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    for folder in ("config/uv", "shared/scratch"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "config/uv/uv.toml").write_text("index-url = 'https://own.invalid'")
    (tmp_path / "shared" / name).write_text(f"{heading}index-url = 'https://other.invalid'")
    assert Uv(tmp_path / "shared/scratch").indexes() == ["https://own.invalid"]


def test_a_tool_is_the_newest_though_uv_s_cache_holds_an_earlier_one(plan, monkeypatch):
    monkeypatch.setitem(Index.pages, "wheel", [])
    for version in ("1", "2"):
        publish("wheel", version, "2026-01-01")
        assert plan({"requirements.txt": "toolz\nwheel>=1"})[0]["wheel"] == version


def test_a_lock_shows_that_a_name_came_from_the_public_index(plan, revive):
    pyproject = "[[tool.poetry.source]]\nname = 'own'\nurl = 'https://own.invalid'\n"
    pyproject += "secondary = true\n[tool.poetry.dependencies]\napp = '*'"
    lock = "[[package]]\nname = 'app'\nversion = '1'\n"
    files = {"pyproject.toml": pyproject, "a.py": "import app"}
    assert plan({**files, "poetry.lock": lock})[0]["app"] == "1"
    lock += "[package.source]\ntype = 'legacy'\nurl = 'https://own.invalid'"
    assert "takes it from https://own.invalid" in revive({"poetry.lock": lock}, "--dry-run").output


@pytest.mark.parametrize(
    ("name", "lock"),
    [
        ("poetry.lock", "[package.source]\ntype = 'git'\nurl = '{}'\nresolved_reference = '{}'"),
        ("uv.lock", "source = {{ git = '{}?branch=main#{}' }}"),
    ],
)
def test_a_lock_s_commit_stands_for_the_branch(tmp_path, name, lock):
    url, commit = "https://example.invalid/app.git", "a" * 40
    manifest = f"[project]\nname = 'paper'\ndependencies = ['app @ git+{url}@main']"
    (tmp_path / "pyproject.toml").write_text(manifest)
    package = "version = 1\n[[package]]\nname = 'app'\nversion = '1'\n"
    (tmp_path / name).write_text(package + lock.format(url, commit))
    needs, _ = Request(tmp_path).survey([])
    assert needs.wanted["app"].url == f"git+{url}@{commit}"


def test_no_release_stands_in_for_a_commit_that_cannot_be_fetched(revive, monkeypatch):
    # Git looks for these repositories in a folder that does not exist.
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", "url.file:///nowhere/.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
    monkeypatch.setenv("UV_NO_GITHUB_FAST_PATH", "1")
    line = "optax @ git+https://github.com/deepmind/optax@" + "a" * 40
    done = revive({"requirements.txt": line, "a.py": "import optax"})
    assert done.exit_code and "--with optax==VERSION" in done.output
