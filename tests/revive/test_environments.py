import json
import os
import subprocess

import packaging
import pytest

from jaxcompat._revive import building, switch
from jaxcompat._revive.python import RUNNING

BACKEND = """
import pathlib, zipfile

def build_wheel(folder, *args, **kwargs):
    pathlib.Path("lib/paper.py").write_text("written by the build")
    with zipfile.ZipFile(f"{folder}/paper-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("paper.py", "")
        metadata = "Metadata-Version: 2.1\\nName: paper\\nVersion: 1"
        wheel.writestr("paper-1.dist-info/METADATA", metadata)
        wheel.writestr("paper-1.dist-info/WHEEL", "Wheel-Version: 1.0")
        wheel.writestr("paper-1.dist-info/RECORD", "paper.py,,\\npaper-1.dist-info/RECORD,,\\n")
    return "paper-1-py3-none-any.whl"
"""
PROJECT = {
    "pyproject.toml": "[build-system]\nrequires = []\nbuild-backend = 'backend'\n"
    "backend-path = ['.']",
    "backend.py": BACKEND,
    "lib/paper.py": "import optax, tqdm\nfrom collections import Iterable",
    "train.py": "import paper, optax, tqdm\nprint(optax.version, tqdm.version, paper.__file__)\n"
    "raise SystemExit(3)",
}


def test_from_a_clone_to_a_running_program(revive, python_in, cli, tmp_path):
    built = revive(PROJECT)
    assert built.exit_code == 0, built.output
    assert "optax also needs toolz" in built.output and "tqdm is too old" in built.output
    assert all((tmp_path / name).read_text() == text for name, text in PROJECT.items())
    assert {path.name for path in tmp_path.iterdir()} == {
        *(name.partition("/")[0] for name in PROJECT),
        *("constraints.txt", ".venv-revived"),
    }
    folder = tmp_path / ".venv-revived"
    code = "import importlib.metadata as m, paper, jaxcompat\n"
    code += "print(m.version('paper'), jaxcompat.__path__)"
    assert python_in(folder, code).startswith(f"1 ['{folder}")

    ran = cli("revive", "--", "python", "train.py")
    assert (ran.returncode, ran.stdout) == (3, f"0.3.4 2 {tmp_path}/lib/paper.py\n"), ran.stderr
    assert "installing" not in ran.stderr

    lock = folder / "jaxcompat-lock.txt"
    assert revive({}, "--venv", f"{tmp_path}/again", "--lock", str(lock)).exit_code == 0
    assert (tmp_path / "again" / lock.name).read_text() == lock.read_text()
    assert python_in(tmp_path / "again", "import paper, tqdm; print(tqdm.version)") == "2\n"


def test_the_environment_s_own_python(revive, python_in, tmp_path):
    files = {
        "units/__init__.py": "import pint\npint.registry()",
        "models/net.py": "size = 3",
        "tools/io.py": "import collections\nis_old = hasattr(collections, 'Sized')",
        "train.py": "import toolz\nfrom paper.models import net\nfrom paper.tools import io",
    }
    said = revive(files).output
    assert "pint is too old to import (TypeError: not on this Python); trying 2" in said
    folder = tmp_path / ".venv-revived"
    added = next(folder.glob("lib/*/site-packages")) / "added_later.py"
    added.write_text(files["tools/io.py"])
    added.with_name("added_later-1.dist-info").mkdir()
    (added.parent / "added_later-1.dist-info/RECORD").write_text("added_later.py,,\n")
    code = "import added_later, toolz; from train import io, net\n"
    code += "print(net.size, io.is_old, toolz.is_old, added_later.is_old)"
    assert python_in(folder, code) == "3 True True False\n"

    with pytest.raises(subprocess.CalledProcessError) as failed:
        python_in(folder, "import mystery")
    assert f"`jaxcompat revive {tmp_path} --with NAME`" in failed.value.stderr.splitlines()[-1]
    with pytest.raises(subprocess.CalledProcessError) as failed:
        python_in(folder, "import PIL")
    assert "--with pillow`" in failed.value.stderr.splitlines()[-1]
    pip = subprocess.run([folder / "bin/pip", "install", "jax"], capture_output=True, text=True)
    assert pip.returncode == 1 and "--with NAME" in pip.stderr


def test_the_day_is_the_last_edit_s_and_stays(revive, tmp_path):
    def commit(day):
        variables = {**os.environ, "GIT_AUTHOR_DATE": f"{day}T12:00:00Z"}
        author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for words in (["init"], ["add", "."], [*author, "commit", "-m", day]):
            subprocess.run(["git", *words], cwd=tmp_path, env=variables, check=True)

    (tmp_path / "train.py").write_text("import jax, toolz")
    commit("2021-03-01")
    assert "the newest on 2021-03-01" in revive({"constraints.txt": ""}).output
    (tmp_path / "train.py").write_text("import jax, toolz\nprint(1)")
    commit("2026-02-01")
    assert "Up to date" in revive({}).output
    assert "the newest on 2021-07-04" in revive({}, "--as-of", "2021-07-04").output


def test_a_changed_declaration_moves_the_era(revive, tmp_path):
    def era(files):
        assert revive(files).exit_code == 0
        record = json.loads((tmp_path / ".venv-revived/jaxcompat-revive.json").read_text())
        return record["written_for"]

    assert era({"a.py": "import jax"}) == "0.2.20"
    assert era({"constraints.txt": "jax==0.6.2"}) == "0.6.2"


def test_a_moved_project_keeps_its_era_and_its_packages(revive, python_in, tmp_path):
    is_old = "import collections\nis_old = hasattr(collections, 'Sized')"
    old, new = tmp_path / "old", tmp_path / "new"
    files = {"old/requirements.txt": "jax==0.2.20", "old/sub/setup.cfg": "", "old/sub/a.py": is_old}
    assert revive(files, project=old).exit_code == 0
    old.rename(new)
    assert python_in(new / ".venv-revived", "import sub.a; print(sub.a.is_old)") == "True\n"
    assert "Up to date" in revive({}, project=new).output


def test_a_lock_outlasts_an_upgrade_and_other_options(revive, tmp_path, monkeypatch):
    versions = "jax==0.12.1 numpy==2.3 packaging=={} scipy==2.5 setuptools==1.0 toolz==0.3.0"
    lines = [f"{pin}  # 2021-01-01 why\n" for pin in versions.format(packaging.__version__).split()]
    heading = (
        "# jaxcompat lock, version 1: written for JAX 0.2.20, with the libraries of 2021-09-02"
    )
    text = "".join([f"{heading}, on Python {RUNNING}\n", *lines])
    for cut in (text[:-25], text[: text.index("scipy")]):
        assert "is cut off" in revive({"lock": cut}, "--lock", f"{tmp_path}/lock").output
    assert (
        revive({"a.py": "import toolz", "lock": text}, "--lock", f"{tmp_path}/lock").exit_code == 0
    )
    lock = tmp_path / ".venv-revived/jaxcompat-lock.txt"
    monkeypatch.setattr(switch, "files_stamp", lambda: 1)
    assert "Up to date" in revive({}).output
    assert revive({}, "--with", "emcee").exit_code == 0
    assert "toolz==0.3.0" in lock.read_text() and "emcee==1" in lock.read_text()

    lock.with_name("cut").write_text(lock.read_text().rpartition("toolz")[0])
    assert "is cut off" in revive({}, "--lock", str(lock.with_name("cut"))).output


def test_a_record_of_the_last_release_opens(revive, tmp_path):
    assert revive({"a.py": "import toolz"}).exit_code == 0
    file = tmp_path / ".venv-revived/jaxcompat-revive.json"
    record = json.loads(file.read_text())
    keys = "version project python names written_for contemporaries lists options found"
    file.write_text(json.dumps({key: record[key] for key in keys.split()} | {"inputs": "0f"}))
    assert "Up to date" in revive({}).output


def test_the_build_gets_no_ignored_data_and_its_scripts_run(revive, tmp_path):
    backend = BACKEND.replace(
        'pathlib.Path("lib/paper.py").write_text("written by the build")',
        'assert not pathlib.Path("data").exists()',
    )
    script = '        wheel.writestr("paper-1.data/scripts/train", "print(__name__)")\n'
    backend = backend.replace("        metadata =", f"{script}        metadata =")
    backend = backend.replace('"paper.py,,', '"paper-1.data/scripts/train,,\\npaper.py,,')
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    files = {"backend.py": backend, "paper.py": "", ".gitignore": "data/", "data/a.jpg": ""}
    built = revive({"pyproject.toml": PROJECT["pyproject.toml"], **files})
    assert "does not build" not in built.output
    assert subprocess.check_output([tmp_path / ".venv-revived/bin/train"]) == b"__main__\n"


@pytest.mark.parametrize("checkout", ["main", "linked"])
def test_the_build_gets_the_history_without_its_hooks_or_settings(revive, tmp_path, checkout):
    asks_git = (
        "import subprocess; subprocess.run(['git', 'status'], check=True); "
        "assert subprocess.check_output(['git', 'describe', '--tags']).strip() == b'v7'"
    )
    backend = BACKEND.replace(
        'pathlib.Path("lib/paper.py").write_text("written by the build")', asks_git
    )
    main, program, mark = tmp_path / "main", tmp_path / "program", tmp_path / "mark"
    main.mkdir()
    files = {"backend.py": backend, "paper.py": "", "pyproject.toml": PROJECT["pyproject.toml"]}
    for name, text in {**files, "constraints.txt": "jax==0.2.20"}.items():
        (main / name).write_text(text)
    program.write_text(f"#!/bin/sh\ntouch '{mark}'\n")
    program.chmod(0o755)
    git = ["git", "-c", "user.name=a", "-c", "user.email=a", "-c", "commit.gpgsign=false"]
    for step in ("init", "add .", "commit -m a", "tag v7", "worktree add ../linked"):
        subprocess.run([*git, *step.split()], cwd=main, check=True, capture_output=True)
    subprocess.run([*git, "config", "core.fsmonitor", program], cwd=main, check=True)
    (main / ".git/hooks").mkdir(exist_ok=True)
    (main / ".git/hooks/post-index-change").symlink_to(program)

    built = revive({}, project=tmp_path / checkout)
    assert built.exit_code == 0
    assert "does not build" not in built.output
    assert not mark.exists()


def test_later_runs(revive, python_in, tmp_path, monkeypatch):
    folder = tmp_path / ".venv-revived"
    assert revive({"requirements.txt": "toolz\nchex"}, "--with", "gym").exit_code == 0
    (folder / "mine.txt").write_text("kept")
    with monkeypatch.context() as offline:
        offline.setenv("UV_DEFAULT_INDEX", "http://127.0.0.1:1/simple")
        assert "Up to date" in revive({}).output
        assert "Up to date" in revive({"edited.py": "print()"}).output

    by_hand = next(folder.glob("lib/*/site-packages")) / "by_hand-1.dist-info"
    by_hand.mkdir()
    (by_hand / "METADATA").write_text("Name: by-hand\nVersion: 1")
    assert "with by-hand that you installed" in revive({}, "--python", "3.99").output
    assert revive({"requirements.txt": "absent"}).exit_code == 1
    assert python_in(folder, "import toolz; print(toolz.version)") == "0.3.0\n"
    assert revive({"requirements.txt": "toolz"}).exit_code == 0
    assert python_in(folder, "import gym, toolz; print(toolz.version)") == "0.3.4\n"
    assert not list(folder.glob("lib/*/site-packages/chex*")) and (folder / "mine.txt").exists()


def test_a_replaced_module_does_not_run_its_old_bytecode(revive, python_in, tmp_path):
    folder, shown = tmp_path / ".venv-revived", "import toolz; print(toolz.version)"
    assert revive({"a.py": "import toolz"}).exit_code == 0
    # Python always accepts this kind, as it does the usual one if size and second are the same.
    unchecked = "p.compile(toolz.__file__, invalidation_mode=p.PycInvalidationMode.UNCHECKED_HASH)"
    assert python_in(folder, f"import toolz, py_compile as p; {unchecked}; {shown}") == "0.3.4\n"
    assert revive({}, "--with", "toolz==0.3.0").exit_code == 0
    assert python_in(folder, shown) == "0.3.0\n"


def test_a_failure_names_the_requirement_and_leaves_nothing(revive, tmp_path):
    done = revive({"requirements.txt": "flax\nabsent"})
    assert done.exit_code == 1
    assert "absent (requirements.txt:2)" in done.output and "--without absent" in done.output
    assert not (tmp_path / ".venv-revived").exists()


def test_a_failure_while_installing_leaves_nothing(revive, tmp_path):
    heading = (
        "# jaxcompat lock, version 2: written for JAX 0.2.20, with the libraries of 2021-09-02"
    )
    heading += f", on Python {RUNNING}"
    options = "--venv", f"{tmp_path}/new/env", "--lock", f"{tmp_path}/lock"
    done = revive({"lock": f"{heading}\ngym==0.21\n# End of the lock."}, *options)
    assert done.exit_code == 1 and "gym" in done.output
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("file", ["env", "env/pyvenv.cfg", "env/jaxcompat-revive.json"])
def test_a_folder_that_is_not_ours_is_refused(revive, tmp_path, file):
    done = revive({file: "theirs"}, "--venv", f"{tmp_path}/env")
    assert done.exit_code == 1 and "was not made by" in done.output
    assert (tmp_path / file).read_text() == "theirs"


@pytest.mark.parametrize(
    "option", ["--with=--index-url=x", "--jax=0.3.15", "--as-of=3", "--python=3.9"]
)
def test_bad_options(revive, option):
    assert revive({}, option).exit_code == 2


def test_an_environment_on_another_python_outlives_the_run(revive, python_in, tmp_path):
    built = revive({"a.py": "import toolz"}, "--python", "3.10")
    if "cannot get Python 3.10" in built.output:
        pytest.skip("Python 3.10 is not installed")
    assert built.exit_code == 0, built.output
    code = "import sys, toolz; print(sys.version_info[1])"
    assert python_in(tmp_path / ".venv-revived", code).strip() == "10"


@pytest.mark.parametrize("found", [None, "/usr/bin/ffmpeg"])
def test_a_project_that_writes_videos_has_ffmpeg(revive, tmp_path, monkeypatch, found):
    monkeypatch.setattr(switch.shutil, "which", lambda name, **_: found)
    assert revive({"a.py": "import mediapy"}).exit_code == 0
    lent = [file.read_text() for file in tmp_path.glob(".venv-revived/bin/ffmpeg")]
    assert lent == ([] if found else ["7"])


def test_a_build_gets_its_tools_though_its_setuptools_cannot_be_had(revive, tmp_path):
    backend = BACKEND.replace('pathlib.Path("lib/paper.py").write_text(', "import tqdm; str(")
    manifest = PROJECT["pyproject.toml"].replace("[]", "['setuptools<0.5', 'tqdm']", 1)
    built = revive({"pyproject.toml": manifest, "backend.py": backend, "paper.py": ""})
    assert "Ready" in built.output and "does not build" not in built.output
    assert (tmp_path / "pyproject.toml").read_text() == manifest


def test_a_script_imports_from_a_folder_above_it(revive, python_in, tmp_path, monkeypatch):
    monkeypatch.setattr("jaxcompat._cli.revive._become", lambda *_: None)
    files = {"lib/examples/a.py": "import pipeline", "lib/pipeline.py": "print('found')"}
    files |= {"lib/examples/requirements.txt": "mkdocs==1\ntoolz", "other/aside.py": ""}
    said = revive(files, "--", "lib/examples/a.py").output
    assert "mkdocs" not in said and "toolz" in said
    code = "import pipeline, importlib.util as u; print(u.find_spec('aside'))"
    assert python_in(tmp_path / ".venv-revived", code) == "found\nNone\n"


def test_a_script_imports_from_the_only_folder_that_has_the_module(
    revive, python_in, tmp_path, monkeypatch
):
    monkeypatch.setattr("jaxcompat._cli.revive._become", lambda *_: None)
    files = {"a.py": "import paper, twin", "src/python/paper/__init__.py": "print('found')"}
    revive({**files, "one/twin.py": "", "two/twin.py": ""}, "--", "a.py")
    code = "import paper, importlib.util as u; print(u.find_spec('twin'))"
    assert python_in(tmp_path / ".venv-revived", code) == "found\nNone\n"


def test_imports_that_have_loaded_from_the_same_releases_are_not_tried_again(
    revive, tmp_path, monkeypatch
):
    tried, real = [], building.faults_of
    monkeypatch.setattr(building, "faults_of", lambda *args: tried.append(args[1]) or real(*args))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    for number, name in enumerate(["toolz", "toolz", "acme"]):
        revive({"a.py": f"import {name}"}, "--venv", str(tmp_path / f".venv{number}"))
    assert tried == [["toolz"], [], ["acme"]]


def test_the_projects_folder_gets_the_modules_that_its_build_makes(revive, python_in, tmp_path):
    files = {"paper/__init__.py": "from ._version import number", "paper/_version.py": "number = 7"}
    writes = "; ".join(f"wheel.writestr({name!r}, {code!r})" for name, code in files.items())
    backend = BACKEND.replace('wheel.writestr("paper.py", "")', writes).replace("lib/", "")
    backend = backend.replace('"paper.py,,', '"paper/__init__.py,,\\npaper/_version.py,,')
    files = {"paper/__init__.py": f"{files['paper/__init__.py']}\nis_edited = True"}
    revive({**files, "pyproject.toml": PROJECT["pyproject.toml"], "backend.py": backend})
    code = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import paper as p; "
    assert (
        python_in(tmp_path / ".venv-revived", f"{code}print(p.number, p.is_edited)") == "7 True\n"
    )
    assert not (tmp_path / "paper/_version.py").exists()


def test_a_build_gets_the_tools_of_its_day_if_todays_refuse_it(revive):
    check = "import toolz; assert toolz.version == '0.3.4'; str("
    backend = BACKEND.replace('pathlib.Path("lib/paper.py").write_text(', check)
    manifest = PROJECT["pyproject.toml"].replace("[]", "['toolz']", 1)
    built = revive({"pyproject.toml": manifest, "backend.py": backend}, "--without", "toolz")
    assert "Ready" in built.output and "does not build" not in built.output
