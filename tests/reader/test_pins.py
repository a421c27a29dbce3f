"""Which of a project's declarations speak for its JAX."""

import json
import sys

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._era import Eras, era_of
from jaxcompat._era.pins import declared_for
from jaxcompat._project.cache import Cache

CODE = "import jax\njax.random.normal(jax.random.PRNGKey(0))\n"
HERE = sys.platform
POETRY = "[tool.poetry.dependencies]\n"
DOCKERFILE = "FROM x\nRUN pip install jax==0.4.20\n"


def manifest(*requirements, more=""):
    return f'[project]\nname = "a"\ndependencies = {json.dumps(requirements)}\n{more}'


def script(*requirements):
    return f"# /// script\n# dependencies = {json.dumps(requirements)}\n# ///\n{CODE}"


def notebook(command):
    return json.dumps({"cells": [{"cell_type": "code", "source": f"{command}\n{CODE}"}]})


def locked(version, more):
    return f'[[package]]\nname = "jax"\nversion = "{version}"\n{more}\n'


@pytest.fixture
def pins(write):
    """The releases that the evidence points to, with `?` after a weak one."""

    def pins(files):
        root = write(files)
        with Cache(root) as kept:
            evidence, problems = declared_for([root], kept)
        assert problems == []
        return " ".join(each.points_to + "?" * each.is_weak for each in evidence if each.points_to)

    return pins


@pytest.fixture
def era(write):
    def era(files, path="a.py"):
        root = write({"a.py": CODE, **files})
        return str(era_of(root / path, installed=NEWEST).release or "installed")

    return era


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("requirements.txt", f'jax==0.4.30; sys_platform=="{HERE}"\njax==0.5.3; os_name=="java"'),
        (
            "pyproject.toml",
            POETRY + f'jax = [{{version="0.4.30", platform="{HERE}"}},'
            '{version="0.5.3", platform="aix"}]',
        ),
        (
            "pyproject.toml",
            POETRY + 'python = ">=3.8,<3.11"\n'
            'jax = [{version="0.4.30", python="~3.10 || 3.9.*"},'
            '{version="0.5.3", python="^3.11"}]',
        ),
        (
            "Pipfile",
            '[packages]\njax="==0.4.30"\njaxlib={version="==0.5.3", os_name="== \'java\'"}',
        ),
        ("environment.yml", "dependencies:\n- jax=0.4.30  # [not s390x]\n- jax=0.5.3  # [s390x]"),
        ("environment.yml", "dependencies:\n- jax=0.4.30 # [1]\n- sel(s390x): jax=0.5.3"),
        ("env.yml", "dependencies:\n- pip:\n  - jax==0.4.30\n  - jax==0.5.3 # [win and unix]"),
        ("pixi.toml", 'dependencies.jax = "==0.4.30"\ntarget.zos-z.dependencies.jax = "==0.5.3"'),
        (
            "pixi.toml",
            'dependencies.jax = "==0.5.3"\n'
            + "".join(f'target.{os}.dependencies.jax = "==0.4.30"\n' for os in ("unix", "win")),
        ),
        (
            "uv.lock",
            locked("0.4.30", "")
            + locked("0.5.3", "resolution-markers = [\n  \"os_name == 'java'\",\n]"),
        ),
        (
            "poetry.lock",
            locked("0.4.30", "") + locked("0.5.3", "markers.main = \"os_name == 'java'\""),
        ),
        (
            "setup.py",
            "if platform.system() == 'Java' or sys.platform.startswith('aix'):\n"
            "    needs = ['jax==0.5.3']\n"
            "else:\n"
            "    needs = ['jax==0.4.30' if sys.version_info >= (3, 9) else 'jax==0.6.2']\n"
            "setup(install_requires=needs)",
        ),
    ],
)
def test_only_the_pin_for_this_platform_counts(pins, name, text):
    assert pins({name: text}) == "0.4.30"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ('jax==0.4.30; python_version < "3.10"|jax>=0.7; python_version >= "3.10"', ""),
        ('jax==0.4.13; python_version < "3.9"|jax==0.4.30; python_version >= "3.9"', "0.4.30"),
        ('jax==0.2.20; python_version < "3.10"|numpy|scipy', "0.2.20"),
        ('flax==0.3.4; python_full_version == "3.8.5"', "0.2.13"),
        ('jax==0.4.26; os_name == "java"|flax', ""),
    ],
)
def test_the_running_python_plays_no_part(pins, lines, expected):
    assert pins({"requirements.txt": lines.replace("|", "\n")}) == expected


@pytest.mark.parametrize(
    ("required", "extras", "expected"),
    [
        ([], {"cpu": ["jax==0.4.20"], "cuda": ["jax[cuda]==0.4.20"], "dev": ["jax"]}, "0.4.20"),
        ([], {"cpu": ["jax"], "cuda11": ["jax[cuda]==0.4.20"]}, "0.4.20?"),
        ([], {"test": ["jax==0.4.20"]}, "0.4.20?"),
        (["jax"], {"cuda11": ["jax[cuda]==0.4.20"]}, "0.4.20?"),
        (["jax"], {"metal" if HERE == "linux" else "linux": ["jax==0.4.26"]}, ""),
    ],
)
@pytest.mark.parametrize("name", ["pyproject.toml", "setup.py"])
def test_extras_that_agree_stand_in_for_a_requirement(pins, name, required, extras, expected):
    table = "".join(f"optional-dependencies.{key} = {value}\n" for key, value in extras.items())
    call = f"e = {{**{extras}}}\ne['all'] = e['all']\n"
    call += f"setup(install_requires={required}, extras_require=e)"
    assert pins({name: call if name == "setup.py" else manifest(*required, more=table)}) == expected


def test_on_another_system_a_project_for_linux_keeps_its_pin(pins, monkeypatch):
    monkeypatch.setattr("jaxcompat._era.pin_evidence.LINUX", {"os_name": "java"})
    assert pins({"requirements.txt": 'jax==0.3.15; os_name == "java"'}) == "0.3.15"


def test_a_file_for_another_system_counts_only_if_there_is_no_other(pins):
    name = "requirements-mac.txt" if HERE == "linux" else "requirements-linux.txt"
    assert pins({name: "jax==0.4.26"}) == "0.4.26"
    assert pins({"requirements.txt": "jax"}) == ""


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, "0.4.20"),
        ({"requirements.txt": "numpy"}, "0.4.20"),
        ({"pyproject.toml": manifest("jax")}, "0.4.20?"),
        ({"requirements.txt": "jax>=0.4"}, "0.4.20?"),
        ({"requirements.txt": "jax==0.4.30"}, "0.4.30 0.4.20?"),
        ({"pyproject.toml": manifest("jax>=0.7"), "docs/requirements.txt": "flax==0.7.0"}, ""),
        (
            {
                "pyproject.toml": manifest("jax>=0.7"),
                "environment.yml": "dependencies: [jax=0.4.1]",
            },
            "",
        ),
        ({"requirements.txt": "jax==0.4.20", "requirements-tpu.txt": "jax>=0.5"}, "0.4.20"),
    ],
)
def test_a_dockerfile_gives_way_to_the_projects_own_lists(pins, files, expected):
    assert pins({"Dockerfile": DOCKERFILE, **files}) == expected


@pytest.mark.parametrize(
    ("files", "path", "expected"),
    [
        ({"a.py": script("jax==0.4.30"), "requirements.txt": "jax==0.3.15"}, "a.py", "0.4.30"),
        ({"a.py": script("jax"), "requirements.txt": "jax==0.3.15"}, "a.py", "installed"),
        ({"a.py": script("jax"), "a.py.lock": locked("0.4.30", "")}, "a.py", "0.4.30"),
        ({"train": script("jax==0.4.30")}, "train", "0.4.30"),
        ({"b.py": script("jax==0.4.30")}, "a.py", "installed"),
        ({"a.py": "# /// script\n# dependencies = ['jax==0.4.30']\n" + CODE}, "a.py", "installed"),
        ({"a.py": f"'''\n{script('rich')}'''", "reqs.txt": "jax==0.4.1"}, "a.py", "0.4.1"),
        ({"reqs.txt": "jax==0.4.30.*\nflax==0.8.5"}, "a.py", "0.4.30"),
        ({"n.ipynb": notebook("%pip install jax==0.3.15")}, "a.py", "installed"),
        ({"n.ipynb": notebook("%pip install jax==0.3.15")}, ".", "installed"),
        (
            dict.fromkeys(["m.ipynb", "n.ipynb"], notebook("!pip install jax==0.3.15")),
            ".",
            "0.3.15",
        ),
        (
            {"n.ipynb": notebook("%pip install jax==0.3.15"), "reqs.txt": "jax==0.4.1"},
            "n.ipynb",
            "0.3.15",
        ),
        ({"n.ipynb": notebook("%pip install jax"), "reqs.txt": "jax==0.4.1"}, "n.ipynb", "0.4.1"),
        ({"m/a.py": CODE, "m/requirements.txt": "jax==0.3.15"}, ".", "0.3.15"),
        (
            {"setup.py": "", "reqs.txt": "jax==0.3.15", "m/a.py": CODE, "m/reqs.txt": "jax>=0.7"},
            "m/a.py",
            "installed",
        ),
        ({"scripts/gpu_environment.yml": "dependencies: [jax=0.4.28]"}, "a.py", "0.4.28"),
        ({"m/a.py": CODE, "m/requirements.txt": "jax==0.3.15"}, "a.py", "installed"),
        ({"m/a.py": CODE, "m/requirements.txt": "jax==0.3.15", "b.py": CODE}, ".", "installed"),
        (
            {"m/a.py": CODE, "m/Dockerfile": DOCKERFILE, "pyproject.toml": manifest("jax>=0.7")},
            "m/a.py",
            "installed",
        ),
        (
            {"pyproject.toml": manifest("jax", more='[tool.uv]\nexclude-newer = "2024-07-01"')},
            "a.py",
            "0.4.30",
        ),
    ],
)
def test_whose_declaration_it_is(era, files, path, expected):
    assert era(files, path) == expected


def test_in_a_folder_each_file_that_declares_its_own_has_its_own_era(write):
    files = {
        "a.py": CODE,
        "b.py": script("jax==0.4.30"),
        "n.ipynb": notebook("!pip install jax==0.2.9"),
    }
    root = write({**files, "requirements.txt": "jax==0.3.15"})
    eras = Eras([root], installed=NEWEST)
    assert [str(eras.of(root / name).release) for name in files] == ["0.3.15", "0.4.30", "0.2.9"]


def test_an_edit_of_an_included_file_or_a_block_is_seen(era, write):
    assert era({"requirements.txt": "-r base"}) == "installed"
    assert era({"base": "# Nothing yet."}) == "installed"
    assert era({"base": "-r more", "more": "jax==0.2.20"}) == "0.2.20"
    assert era({"more": "jax==0.3.15"}) == "0.3.15"
    assert era({"a.py": script("jax==0.4.30")}) == "0.4.30"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("requirements.txt", "oops!\njax==0.4.1 jaxlib==0.4.1", "is not a requirement: expected"),
        ("requirements.txt", "\njax==0.4.1\u200b", "U+200B"),
        ("requirements.txt", "\n-f https://example.org/jax.html jax==0.4.1", "among its options"),
        ("requirements.txt", "\njax @ https://me:secret@example.org/x y", "https://example.org/x"),
        ("Dockerfile", "ARG V\nRUN pip install $MORE jax==$V", "depends on a variable"),
        ("Dockerfile", "\nRUN pip install 'jax==0.4.1", "no closing quotation"),
        ("Dockerfile", "\nRUN pip install jax=>0.4.1", "is not a requirement"),
        ("setup.py", "\nsetup(install_requires=[f'jax=={read()}'])", "when the script runs"),
        ("setup.py", "\nsetup(install_requires=['jax==0.4.1' 'flax>1'])", "is not a requirement"),
        ("environment.yml", "dependencies:\n- jax=0.4.1|0.4.2", "one range of versions"),
        ("environment.yml", "dependencies:\n- jax: 0.4.1", "is not a requirement"),
        ("pyproject.toml", POETRY + 'jax = "latest"', "one range of versions"),
        ("pyproject.toml", POETRY + 'jax = {version = "0.4.1", markers = "mac"}', "marker"),
    ],
)
def test_a_line_that_names_jax_and_cannot_be_read_is_named(write, name, text, cause):
    root = write({"a.py": CODE, name: text})
    [notice] = era_of(root / "a.py", installed=NEWEST).notices
    assert f"{name}:2: " in notice and cause in notice


def test_a_pin_in_setup_py_that_cannot_be_followed_is_weak(pins):
    assert pins({"setup.py": "ALL = ['jax==0.4.1']\nsetup(install_requires=pick(ALL))"}) == "0.4.1?"


def test_without_pyyaml_only_a_file_that_may_date_the_code_stops_the_run(era, monkeypatch):
    monkeypatch.setitem(sys.modules, "yaml", None)
    assert era({"environment.yml": "dependencies:\n- python=3.12\n- jax"}) == "installed"
    with pytest.raises(RuntimeError, match="needs PyYAML"):
        era({"environment.yml": "dependencies:\n- flax=0.3.4"})


@pytest.mark.parametrize("name", ["requirements.txt", "setup.py", "b.py"])
def test_a_link_that_loops_is_named_once(write, name):
    root = write({"a.py": CODE})
    (root / name).symlink_to(name)
    [notice] = era_of(root, installed=NEWEST).notices
    assert notice.endswith(f"{name}: it is a link that loops")
