import os

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat._project import files, root


def code(top, on_error=pytest.fail):
    return [file.relative_to(top).as_posix() for file in files.code_below(top, on_error)]


def test_environments_caches_and_copies_are_no_part_of_the_code(write):
    own = ["a.py", "n.ipynb", "build/make.py", "docs/demo.ipynb", "env/gym.py", "wandb/sweep.py"]
    others = [".venv/a.py", "e/pyvenv.cfg", "e/a.py", "c/conda-meta/x", "c/a.py", "._a.py"]
    copies = ["build/lib/a.py", "wandb/run-1/files/a.py", ".ipynb_checkpoints/n.ipynb"]
    assert code(write(own + others + copies)) == own


def test_a_named_folder_is_read_whatever_it_is(write):
    assert code(write(["venv/pyvenv.cfg", "venv/a.py"]) / "venv") == ["a.py"]


def test_installed_packages_are_left_out_and_an_unpacked_wheel_is_not(write):
    top = write(["x/__init__.py", "y.py", "z.py", "x-1.dist-info/INSTALLER"])
    write({"x-1.dist-info/RECORD": "x/__init__.py,,\ny.py,,", "z-1.dist-info/RECORD": "z.py,,"})
    assert code(top) == ["z.py"]


def test_data_is_not_searched_but_walk_misses_nothing(write, monkeypatch):
    monkeypatch.setattr(files, "_ENTRIES_OF_DATA", 8)
    monkeypatch.setattr(files, "_SIBLINGS_WITHOUT_CODE", 2)
    data = [f"{folder}{number}.npz" for folder in ("", "full/", "pkg/") for number in range(9)]
    hidden = ["a/b/c/d/e/deep.py", "full/x.py", "runs/3/x.py"]
    found = ["a.py", "pkg/__init__.py", "runs/4/__init__.py"]
    top = write([*data, *hidden, *found, "runs/1/log", "runs/2/log"])
    assert code(top) == found
    assert sum(len(files.code_in(each)) for each in files.walk(top)) == len(hidden + found)


def test_links_and_pipes(write):
    top = write(["a.py"])
    for name, target in {"b.py": "a.py", "gone.py": "x", "loop.py": "loop.py", "up": "."}.items():
        (top / name).symlink_to(target)
    os.mkfifo(top / "pipe.py")
    problems = []
    assert code(top, problems.append) == ["a.py", "b.py"]
    assert problems == [files.Unreadable(top / "loop.py", "it is a link that loops")]


@pytest.mark.parametrize(
    "command",
    ["check .", "migrate --diff .", "from-numpy --diff .", "check loop.py", "era loop.py"],
)
def test_a_link_that_loops_is_one_named_error(write, monkeypatch, command):
    monkeypatch.chdir(top := write({"a.py": "import jax\n"}))
    (top / "loop.py").symlink_to("loop.py")
    result = CliRunner().invoke(main, command.split())
    assert result.exit_code == 2
    assert result.output.count("loop.py") == result.output.count("a link that loops") == 1


@pytest.mark.parametrize(
    ("names", "top", "project", "home"),
    [
        ([".git/HEAD", "a/setup.py", "a/b/requirements.txt"], ".", "a", "a/b"),
        (["pyproject.toml", "a/b/requirements.txt"], ".", ".", "a/b"),
        (["a/pixi.toml"], "a", "a", "a"),
        (["requirements.txt", "a/Dockerfile"], "a", "a", "a"),
        (["a/b/__init__.py"], "a", "a", "a"),
        ([], "a/b", "a/b", "a/b"),
    ],
)
def test_where_a_project_begins(write, names, top, project, home):
    base = write([*names, "a/b/x.py"])
    assert root.project_folders(base / "a/b")[-1] == base / top
    assert root.project_of(base / "a/b") == base / project
    assert root.home_of(base / "a/b/x.py") == base / home
