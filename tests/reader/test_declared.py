import json
import subprocess
import sys

import pytest

from jaxcompat._project.declared import in_force, requirements_of
from jaxcompat._project.files import code_below


@pytest.fixture
def read(write):
    def read(files, on_error=pytest.fail):
        root = write(files)
        code = list(code_below(root))
        return requirements_of(root, lambda problem: on_error(str(problem)), code=code)

    return read


def brief(found):
    return [f"{each.line} {each.name}{each.specifier}{'?' * each.is_optional}" for each in found]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Dm_Haiku == 0.0.4  # why", "dm-haiku==0.0.4"),
        ("jax[cuda11_pip]>=0.2,<0.3 ; python_version > '3'", "jax<0.3,>=0.2"),
        ("jaxlib==0.1.69+cuda111 -f https://example.org/releases.html", "jaxlib==0.1.69"),
        ("flax==0.3.4 \\\n  --hash=sha256:00 \\\n  --hash=sha256:11", "flax==0.3.4"),
        ("https://example.org/jaxlib-0.1.57%2Bcuda110-cp37-none-any.whl", "jaxlib==0.1.57"),
        ("git+https://example.org/deepmind/dm-haiku.git@v0.0.4", "dm-haiku==0.0.4"),
        ("-e git+https://example.org/a/b@0123abc#egg=optax", "optax"),
        ("git+git@example.org:a/rlax.git", "rlax"),
        ("jax @ git+https://example.org/jax@jax-v0.2.20", "jax==0.2.20"),
        ("numpy>=1.19.*", "numpy>=1.19"),
        ("urllib3>=1.2<2", "urllib3<2,>=1.2"),
        ("jax=0.2.20=pypi_0", "jax==0.2.20"),
    ],
)
def test_a_line_of_a_requirements_file(read, line, expected):
    assert brief(read({"requirements.txt": f"--pre\n-e .\n{line}\n"})) == [f"3 {expected}"]


def test_extras_and_local_version_are_kept_apart(read):
    [jaxlib] = read({"requirements.txt": "jaxlib[a]==0.3.15+cuda11.cudnn82"})
    assert (jaxlib.pin, jaxlib.local, jaxlib.extras) == ("0.3.15", "cuda11.cudnn82", {"a"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_files_as_editors_save_them(read, encoding):
    text = "jax==0.2.20\r\n# café\r\nflax \\\r\n ==0.3.4\r\n".encode(encoding)
    assert brief(read({"requirements.txt": text})) == ["1 jax==0.2.20", "3 flax==0.3.4"]


def test_included_files(read):
    found = read(
        {
            "requirements-dev.txt": "-r requirements.txt\npytest",
            "requirements.txt": "-r more/base.txt\n-c limits.txt",
            "more/base.txt": "-r ../requirements.txt\njax",
            "limits.txt": "flax<0.4",
            "vendored/requirements.txt": "other",
        }
    )
    assert brief(found) == ["2 jax", "1 flax<0.4", "2 pytest?"]
    assert [each.is_constraint for each in found] == [False, True, False]


PYPROJECT = """\
[project]
dependencies = [
  "jax>=0.4.1",
]
optional-dependencies.test = ["chex"]
[dependency-groups]
dev = ["ruff", {include-group = "x"}]
[tool.poetry.dependencies]
python = "^3.8"
flax = "^0.3.4"
optax = {version = "0.0.9", optional = true}
rlax = {git = "https://example.org/rlax", tag = "v0.0.4"}
"""
SETUP = """\
raise SystemExit("never run")
JAX = "0.2.20"
needs = [f"jax=={JAX}", "numpy>=%s" % unknown]
needs.append("flax")
extras = {"test": ["pytest"]}
setup(install_requires=needs + read("more.txt"), extras_require=extras)
"""
CONDA = """\
dependencies:
  - conda-forge::jax=0.2.20=pyhd8ed1ab_0
  - numpy=1.19
  - jpeg=9e
  - pip:
    - flax==0.3.4
"""
DOCKERFILE = """\
ARG V=0.2.20
RUN apt-get install git && python3 -m pip install --no-cache-dir \\
  # the accelerator
  "jax[cuda]==${V}" -f https://example.org/x.html flax > log && echo done
"""
CELLS = [
    {"cell_type": "markdown", "source": ["!pip install prose"]},
    {"cell_type": "code", "source": ["# !pip install off\n", "%pip install -q jax==0.2.20 $x"]},
]
SCRIPT = """\
#!/usr/bin/env -S uv run
# /// script
# dependencies = [
#   "jax==0.4.30",
# ]
#
# ///
# Trains.
"""
PIXI = """\
[dependencies]
jax = "0.4.30.*"
numpy = { version = ">=1.26, <2", channel = "conda-forge" }
[pypi-dependencies]
flax = "==0.8.5"
mine = { path = ".", editable = true }
[feature.cuda.dependencies]
jaxlib = "* *cuda*"
[feature.test.dependencies]
pytest = "*"
[environments]
default = { features = ["cuda"] }
"""
PIXI_LOCK = """\
version: 6
environments:
  default:
    channels:
    - url: https://example.org/conda-forge/
    packages:
      linux-64:
      - conda: https://example.org/conda-forge/noarch/jax-0.4.30-pyhd8ed1ab_0.conda
      - pypi: https://example.org/dm_haiku-0.0.12-py3-none-any.whl
      - pypi: git+https://example.org/rlax#0123abc
      - pypi: .
      zos-z:
      - conda: https://example.org/conda-forge/noarch/jax-0.4.26-pyhd8ed1ab_0.conda
  docs:
    packages:
      zos-z:
      - conda: https://example.org/conda-forge/noarch/jax-0.4.1-pyhd8ed1ab_0.tar.bz2
packages:
- pypi: git+https://example.org/rlax#0123abc
  name: rlax
  version: 0.1.6
"""
CONDA_LOCK = """\
version: 1
package:
- name: jax
  version: 0.4.26
  platform: zos-z
- name: jax
  version: '0.4.30'
  manager: conda
  platform: linux-64
  dependencies:
    version: '>=1'
- name: chex
  version: 0.1.86
  manager: pip
  platform: linux-64
  category: dev
"""
EXPLICIT = """\
@EXPLICIT
https://example.org/conda-forge/noarch/jax-0.4.30-pyhd8ed1ab_0.conda#00
# pip flax @ https://example.org/flax-0.8.5-py3-none-any.whl#sha256=00
"""
PYLOCK = """\
lock-version = "1.0"
default-groups = ["default"]
[[packages]]
name = "jax"
version = "0.4.30"
marker = "'default' in dependency_groups"
wheels = [
  { url = "https://example.org/jax-0.4.30-py3-none-any.whl", hashes = { sha256 = "00" } },
]
[[packages]]
name = "chex"
version = "0.1.86"
marker = "'test' in extras"
[[packages]]
name = "mine"
directory = { path = "." }
"""
LOCK = """\
[[package]]
name = "mine"
version = "1"
source = { editable = "." }

[[package]]
category = "dev"
name = "jax"
version = "0.2.20"
"""


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "pyproject.toml",
            PYPROJECT,
            "3 jax>=0.4.1|5 chex?|7 ruff?|10 flax==0.3.*,>=0.3.4|11 optax==0.0.9?|12 rlax==0.0.4",
        ),
        ("setup.py", SETUP, "3 jax==0.2.20|3 numpy|4 flax|5 pytest?"),
        (
            "setup.cfg",
            "[options]\ninstall_requires =\n  jax<0.3\n[options.extras_require]\nt = chex\n",
            "3 jax<0.3|5 chex?",
        ),
        ("environment.yml", CONDA, "2 jax==0.2.20|3 numpy==1.19.*|4 jpeg|6 flax==0.3.4"),
        ("Pipfile", '[packages]\njax = "*"\n[dev-packages]\nchex = "==0.1"', "2 jax|4 chex==0.1?"),
        ("Pipfile.lock", '{"default": {\n"jax": {"version": "==0.2.9"}}}', "2 jax==0.2.9"),
        ("uv.lock", LOCK, "8 jax==0.2.20?"),
        ("train.py", SCRIPT, "4 jax==0.4.30"),
        ("pixi.toml", PIXI, "2 jax==0.4.30.*|3 numpy<2,>=1.26|5 flax==0.8.5|8 jaxlib|10 pytest?"),
        ("pixi.lock", PIXI_LOCK, "8 jax==0.4.30|9 dm-haiku==0.0.12|10 rlax==0.1.6|17 jax==0.4.1?"),
        ("conda-lock.yml", CONDA_LOCK, "6 jax==0.4.30|12 chex==0.1.86?"),
        ("conda-linux-64.lock", EXPLICIT, "2 jax==0.4.30|3 flax==0.8.5"),
        ("pylock.toml", PYLOCK, "4 jax==0.4.30|11 chex==0.1.86?"),
        ("Dockerfile", 'RUN ["pip", "install", "jax==${V:-0.4.1}"]', "1 jax==0.4.1"),
        ("Dockerfile", 'ENV V 0.4.1\nRUN bash -c "pip install jax==$V"', "2 jax==0.4.1"),
        ("docker/Dockerfile", DOCKERFILE, "2 jax==0.2.20|2 flax"),
        ("paper.ipynb", json.dumps({"cells": CELLS}, indent=1), "13 jax==0.2.20"),
    ],
)
def test_each_format(read, name, text, expected):
    found = read({name: text})
    assert brief(found) == expected.split("|")
    assert {each.is_lock for each in found} == {"lock" in name}
    assert in_force(found) == found


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pyproject.toml", "[project", "Expected ']'"),
        ("pyproject.toml", "project = 1", "layout"),
        ("setup.py", "print 'x'", "Missing parentheses"),
        ("setup.cfg", "x", "no section headers"),
        ("environment.yml", "dependencies: [", "expected"),
        ("pylock.toml", 'lock-version = "2.0"', "lock-version is 2.0"),
        ("pixi.lock", "version https://git-lfs.example.org/spec/v1", "Git LFS pointer"),
        ("conda-lock.yml", "<<<<<<< HEAD", "merge conflict"),
        ("a.py", f"{SCRIPT}\n{SCRIPT}", "more than one"),
        ("reqs.txt", "install it by hand", "reqs.txt:1: 'install it by hand' is not a requirement"),
    ],
)
def test_what_cannot_be_read_is_named_and_the_rest_is_read(read, name, text, cause):
    problems = []
    assert brief(read({name: text, "requirements.txt": "jax"}, problems.append)) == ["1 jax"]
    [problem] = problems
    assert name in problem and cause in problem


UV = """\
[project]
dependencies = ["a>=1", "b[x]", "c", "d", "e", "f"]
[tool.uv.sources]
a = { path = "libs/a", editable = true }
b = { git = "https://example.org/b", tag = "v1.2", subdirectory = "py" }
c = [{ index = "own", marker = "os_name != ''" }]
d = { url = "https://example.org/d-2.0.tar.gz" }
e = { workspace = true }
[tool.uv.workspace]
members = ["libs/*"]
[[tool.uv.index]]
name = "own"
url = "https://example.org/own"
explicit = true
[[tool.uv.index]]
url = "https://example.org/more"
"""


def test_the_sources_that_uv_is_given(read, tmp_path):
    member = {"libs/other/pyproject.toml": '[project]\nname = "E"'}
    a, b, c, _, d, e, f = read({"pyproject.toml": UV, **member})
    assert (a.path, str(a.specifier)) == (tmp_path / "libs/a", ">=1")
    assert b.url == "git+https://example.org/b@v1.2#subdirectory=py"
    assert (b.pin, b.extras, b.path) == ("1.2", {"x"}, None)
    assert (c.index_url, c.more_indexes) == ("https://example.org/own", ())
    assert (d.url, d.pin) == ("https://example.org/d-2.0.tar.gz", "2.0")
    assert e.path == tmp_path / "libs/other"
    assert (f.url, f.index_url, f.more_indexes) == (None, None, ("https://example.org/more",))


OWN = "https://example.org/own"
LOCKED = '[[package]]\nname = "a"\nversion = "1"\n'
POETRY = "[tool.poetry.dependencies]\n"


@pytest.mark.parametrize(
    ("name", "text", "origin"),
    [
        ("requirements.txt", f"a\n--index-url {OWN}", OWN),
        ("requirements.txt", "a\n-i https://pypi.org/simple", None),
        ("requirements.txt", "-e ./libs/a[test]", "libs/a"),
        ("Dockerfile", f"RUN pip install --index-url={OWN} a", OWN),
        ("pyproject.toml", POETRY + 'a = {path = "libs/a"}', "libs/a"),
        (
            "pyproject.toml",
            f'{POETRY}a.source = "o"\n[[tool.poetry.source]]\nname="o"\nurl="{OWN}"',
            OWN,
        ),
        ("Pipfile", f'[[source]]\nname = "o"\nurl = "{OWN}"\n[packages]\na = "*"', OWN),
        ("Pipfile", '[packages]\na = {path = "./libs/a"}', "libs/a"),
        ("poetry.lock", LOCKED + 'source = {type = "directory", url = "libs/a"}', "libs/a"),
        ("poetry.lock", LOCKED + f'source = {{type = "legacy", url = "{OWN}"}}', OWN),
        (
            "poetry.lock",
            LOCKED + f'source = {{type="git", url="{OWN}", reference="f0"}}',
            f"git+{OWN}@f0",
        ),
        ("uv.lock", LOCKED + f'source = {{ git = "{OWN}?branch=x#f0" }}', f"git+{OWN}@f0"),
        ("uv.lock", LOCKED + 'source = { editable = "libs/a" }', "libs/a"),
    ],
)
def test_where_a_package_comes_from(read, tmp_path, name, text, origin):
    [a] = read({name: text, "libs/a/x": ""})
    assert (a.path.relative_to(tmp_path).as_posix() if a.path else a.url or a.index_url) == origin


def test_what_is_declared_beside_the_code(write):
    root = write({"requirements.txt": "top", "model/requirements.txt": "near", "s.py": SCRIPT})
    write({"model/a.py": "", "model/b.py": "", "tool/requirements.txt": "far", "tool/a.py": ""})

    def names(*scripts):
        found = requirements_of(
            root, pytest.fail, [root / s for s in scripts], list(code_below(root))
        )
        return [each.name + "?" * each.is_optional for each in found]

    assert names() == ["top", "near"]
    assert names("tool/a.py") == ["far", "top", "near"]
    assert names("s.py") == ["jax", "top?", "near?"]


def test_parsers_are_imported_on_demand(tmp_path):
    code = (
        "import sys, pathlib; before = set(sys.modules);"
        "import jaxcompat._project.declared as d; d.requirements_of(pathlib.Path());"
        "assert not {'packaging.requirements', 'yaml', 'tomllib'} & (sys.modules.keys() - before)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


def test_a_workspace_that_is_no_project_asks_for_its_members(read, tmp_path):
    files = {f"libs/{name}/pyproject.toml": f'[project]\nname = "{name}"' for name in "ab"}
    top = '[tool.uv.workspace]\nmembers = ["libs/*"]\nexclude = ["libs/b"]'
    (member,) = read({"pyproject.toml": top, **files})
    assert (member.name, member.path) == ("a", tmp_path / "libs/a")
