import json

import pytest

from jaxcompat._project.imports import Imported, imports_of
from jaxcompat._project.modules import Modules
from jaxcompat._project.once import reading_once
from jaxcompat._project.python.code import code_of


def needed(text, name="a.py"):
    return [each.module for each in imports_of(text.encode(), name) if each.is_needed]


@pytest.mark.parametrize(
    "optional",
    [
        "try:\n    import mpi4py\nexcept ImportError:\n    mpi4py = None",
        "try:\n    import mpi4py\n    HAS_MPI = True\nexcept Exception:\n    HAS_MPI = False",
        "try:\n    import ujson\nexcept ImportError:\n    import simplejson",
        "with suppress(ImportError):\n    import mpi4py",
        "if TYPE_CHECKING:\n    import torch",
    ],
)
def test_an_import_whose_failure_is_survived_is_not_needed(optional):
    assert needed(f"import gym\n{optional}") == ["gym"]


@pytest.mark.parametrize(
    "insisting",
    [
        "try:\n    import gym\nexcept ImportError:\n    raise SystemExit('install gym')",
        "try:\n    import gym\nexcept KeyError:\n    pass",
        "if has_bias:\n    import gym",
    ],
)
def test_what_only_looks_like_a_guard_is_needed(insisting):
    assert needed(insisting) == ["gym"]


def test_an_import_in_a_function_or_a_branch_is_not_eager():
    text = b"from . import a\nfrom b import *\ndef f():\n    import c.d\nif x:\n    import e"
    assert imports_of(text, "a.py") == [
        Imported(".a"),
        Imported("b"),
        Imported("c.d", is_eager=False),
        Imported("e", is_eager=False),
    ]


def test_notebooks_and_code_that_does_not_parse():
    cells = [{"cell_type": "code", "source": "!pip install gym\nimport gym"}]
    assert needed(json.dumps({"cells": cells}), "a.ipynb") == ["gym"]
    assert needed("import gym\nprint 'Python 2'") == ["gym"]


def test_a_file_is_parsed_once_only_within_a_command():
    with reading_once():
        assert code_of(b"x = 1", "a.py").tree is code_of(b"x = 1", "b.py").tree
    assert code_of(b"x = 1", "a.py").tree is not code_of(b"x = 1", "b.py").tree


def test_an_import_runs_each_package_on_its_way(tmp_path):
    files = [tmp_path / "src/lib/__init__.py", tmp_path / "src/lib/model.py"]
    files[0].parent.mkdir(parents=True)
    for file in files:
        file.touch()
    modules = Modules(tmp_path)
    assert modules.files_of("lib.model.Net", tmp_path / "scripts") == files
    assert modules.files_of(".model", files[0].parent) == files[1:]
    assert modules.files_of("gym", tmp_path) == []
