import json
import subprocess
import sys

import pytest

from jaxcompat._project.declared import requirements_of


@pytest.fixture
def read(tmp_path):
    def read(files, on_error=pytest.fail):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return requirements_of(tmp_path, lambda problem: on_error(str(problem)))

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
        ("docker/Dockerfile", DOCKERFILE, "2 jax==0.2.20|2 flax"),
        ("paper.ipynb", json.dumps({"cells": CELLS}, indent=1), "13 jax==0.2.20"),
    ],
)
def test_each_format(read, name, text, expected):
    found = read({name: text})
    assert brief(found) == expected.split("|")
    assert {each.is_lock for each in found} == {name.endswith(".lock")}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("pyproject.toml", "[project", "Expected ']'"),
        ("pyproject.toml", "project = 1", "layout"),
        ("setup.py", "print 'x'", "Missing parentheses"),
        ("setup.cfg", "x", "no section headers"),
        ("environment.yml", "dependencies: [", "expected"),
        ("reqs.txt", "install it by hand", "reqs.txt:1: 'install it by hand' is not a requirement"),
    ],
)
def test_what_cannot_be_read_is_named_and_the_rest_is_read(read, name, text, cause):
    problems = []
    assert brief(read({name: text, "requirements.txt": "jax"}, problems.append)) == ["1 jax"]
    [problem] = problems
    assert name in problem and cause in problem


def test_parsers_are_imported_on_demand(tmp_path):
    code = (
        "import sys, pathlib; before = set(sys.modules);"
        "import jaxcompat._project.declared as d; d.requirements_of(pathlib.Path());"
        "assert not {'packaging.requirements', 'yaml', 'tomllib'} & (sys.modules.keys() - before)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
