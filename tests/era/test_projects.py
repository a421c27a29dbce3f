import json
import os
import shutil

import pytest

from jaxcompat._era import Contradiction, era_of, parse_as_of

DRAWS = "import jax\nx = jax.random.uniform(jax.random.PRNGKey(0))\n"
EDITED = DRAWS + "y = x + 1\n"
POETRY_LOCK = '[[package]]\nname = "jax"\nversion = "0.3.15"\n'


def test_code_with_no_sign_of_age_is_todays(tree):
    tree.write({"a.py": DRAWS, "requirements.txt": "jax>=0.2.10\nflax\n"})
    assert tree.release("a.py") == "installed"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("requirements.txt", "jax[cuda]==0.3.15", "0.3.15"),
        ("requirements.txt", "numpy\rjax==0.3.15\r", "0.3.15"),
        ("requirements.txt", "jaxlib==0.1.71+cuda111", "0.2.20"),
        ("requirements.txt", "jax>=0.3,<0.4", "0.3.25"),
        ("requirements.txt", "dm-haiku==0.0.5", "0.2.24"),
        (
            "setup.py",
            "from setuptools import setup\nsetup(install_requires=['jax==0.3.4'])",
            "0.3.4",
        ),
        ("environment.yml", "dependencies:\n  - jax=0.4.8", "0.4.8"),
        ("poetry.lock", POETRY_LOCK, "0.3.15"),
        ("Dockerfile", "FROM python\nRUN pip install jax==0.4.1", "0.4.1"),
        ("pyproject.toml", '[tool.jaxcompat]\nas-of = "2022-08-01"', "0.3.15"),
    ],
)
def test_what_a_project_declares(tree, name, text, expected):
    tree.write({"src/a.py": DRAWS, name: text})
    era = tree.era("src/a.py")
    assert (str(era.release), era.evidence[0].file) == (expected, str(tree.root / name))


def test_the_order_of_the_evidence(tree):
    tree.commit({"a.py": DRAWS}, "2021-09-10")
    assert tree.release() == "0.2.20"
    tree.write({"requirements.txt": "jax==0.3.4"})
    assert tree.release() == "0.3.4"
    tree.write({"pyproject.toml": '[tool.jaxcompat]\nas-of = "0.4.1"'})
    assert [tree.release(".", flag) for flag in (None, "0.4.2", "installed")] == [
        "0.4.1",
        "0.4.2",
        "installed",
    ]


def test_imports_are_followed_through_modules_that_do_not_use_jax(tree):
    launcher = "import os, \\\n  first\ndef main():\n    from lib import (\n  # the rest\n  second)"
    tree.write(
        {"a.py": launcher, "first.py": "x = 1; import b", "lib/second.py": "from . import c"}
    )
    tree.write({"b.py": DRAWS + "jax.tree_map", "lib/c.py": DRAWS + "jax.Array"})
    files = {each.file for each in tree.era("a.py").evidence}
    assert files == {str(tree.root / "b.py"), str(tree.root / "lib/c.py")}


def test_each_project_of_a_monorepo_has_its_own(tree):
    pins = {"one/requirements.txt": "jax==0.2.9", "two/requirements.txt": "jax==0.4.30"}
    tree.commit({"one/a.py": DRAWS, "two/a.py": DRAWS, **pins})
    assert (tree.release("one/a.py"), tree.release("two/a.py")) == ("0.2.9", "0.4.30")


def test_a_shallow_clone_does_not_make_code_new(tree):
    tree.commit({"a.py": DRAWS, "b.py": DRAWS + "jax.partial"}, "2021-01-15")
    tree.commit({"README.md": "Archived"}, "2022-08-01")
    tree.git("clone", "--depth=1", tree.root.as_uri(), "clone")
    assert (tree.release("clone/a.py"), tree.release("clone/b.py")) == ("0.3.15", "0.2.20")


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root gives files away")
def test_a_repository_of_another_user_is_dated(tree):
    tree.commit({"a.py": DRAWS}, "2022-08-01")
    for path in (tree.root, tree.root / ".git"):
        os.chown(path, 12345, 12345)
    assert tree.release("a.py") == "0.3.15"


def test_an_archive_is_dated_by_its_files_even_after_git_init(tree):
    tree.commit({"README.md": "Mine"})
    tree.write({"a.py": DRAWS + "import b, c", "b.py": DRAWS, "c.py": DRAWS}, saved="2022-08-01")
    tree.commit({"c.py": EDITED})
    assert tree.release("a.py") == "0.3.15"
    shutil.rmtree(tree.root / ".git")
    assert tree.release("a.py") == "0.3.15"
    tree.write({"b.py": DRAWS}, saved="2020-02-02")
    assert tree.release("b.py") == "installed"


def test_without_git_the_other_evidence_counts(tree, monkeypatch):
    tree.commit({"a.py": DRAWS + "jax.partial"}, "2021-01-15")
    monkeypatch.setenv("PATH", "")
    era = tree.era("a.py")
    assert str(era.release) == "0.2.20"
    assert "git could not date the code" in era.notices[0]


def test_names_overrule_a_date_from_both_sides(tree):
    tree.commit({"new.py": DRAWS + "jax.lax.ragged_dot"}, "2024-04-20")
    tree.commit({"old.py": "import jax\njax.partial"})
    assert (tree.release("new.py"), tree.release("old.py")) == ("0.4.29", "0.2.20")


def test_a_range_ends_before_the_first_deprecation_and_names_what_hinges_on_it(tree):
    tree.write({"a.py": DRAWS + "jax.tree_map"})
    era = tree.era("a.py")
    assert str(era.release) == "0.4.25"
    assert "jax.random" in era.hinges


@pytest.mark.parametrize(
    "fallback",
    [
        "try:\n    from jax.extend import linear_util\n"
        "except ImportError:\n    from jax import linear_util",
        "f = jax.tree.map if hasattr(jax, 'tree') else jax.tree_map",
        "if jax.__version__ < '0.3':\n    jax.partial",
        "jax.tree_map = jax.tree_util.tree_map\njax.tree_map(abs, 1)",
        "'jax.tree_map'  # jax.partial",
    ],
)
def test_a_fallback_is_no_evidence(tree, fallback):
    tree.write({"a.py": DRAWS + fallback})
    assert tree.release("a.py") == "installed"


def test_a_contradiction_stops_only_if_it_changes_a_result(tree):
    tree.write({"requirements.txt": "jax==0.4.20", "quiet.py": "import jax\njax.tree.map"})
    tree.write({"a.py": DRAWS + "jax.make_mesh, jax.sharding.AxisType"})
    assert tree.release("quiet.py") == "0.4.20"
    with pytest.raises(Contradiction, match=r"jax==0.4.20 .* differ in jax.random.* --as-of"):
        tree.era("a.py")


def test_a_flag_that_the_code_contradicts_is_obeyed_with_a_notice(tree):
    tree.write({"a.py": "import jax\njax.ops.index_update"})
    era = tree.era("a.py", "0.3.15")
    assert str(era.release) == "0.3.15"
    assert "JAX 0.3.15 cannot have run this code: jax.ops.index_update" in era.notices[0]


def test_code_from_before_the_oldest_release_is_told_so(tree):
    tree.commit({"a.py": DRAWS}, "2019-05-01")
    for era in (tree.era(), tree.era(".", "0.1.69"), tree.era(".", "2019-05")):
        assert (str(era.release), len(era.notices)) == ("0.2.0", 1)


@pytest.mark.parametrize("text", ["2022-13-01", "2999-01-01", "latest", "", "0.3.99"])
def test_what_is_no_era_is_refused(text):
    with pytest.raises(ValueError, match=r"date|future|JAX"):
        parse_as_of(text)


@pytest.mark.parametrize("line", ['as_of = "0.3.15"', "as-of = 0.3"])
def test_a_mistyped_setting_is_refused(tree, line):
    tree.write({"pyproject.toml": f"[tool.jaxcompat]\n{line}"})
    with pytest.raises(ValueError, match=r"pyproject\.toml: .*as-of"):
        tree.era()


def test_a_damaged_cache_is_read_again(tree, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tree.root / ".cache"))
    tree.write({"a.py": DRAWS + "jax.partial"})
    tree.era()
    (file,) = tree.root.glob(".cache/**/*.json")
    file.write_text(file.read_text().replace("0.2.21", "0.4.21"))
    assert tree.release() == "0.2.20"


def test_a_command_line_is_read_once_and_its_text_is_not_kept(tree, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tree.root / ".cache"))
    old = "import jax; jax.partial('a secret')"
    assert era_of(tree.root, code="import jax").release is None
    assert str(era_of(tree.root, code=old).release) == "0.2.20"
    monkeypatch.setattr("jaxcompat._era.names.read", pytest.fail)
    assert str(era_of(tree.root, code=old).release) == "0.2.20"
    assert ["secret" in file.read_text() for file in tree.root.glob(".cache/**/*.json")] == [False]


def test_the_command(tree, cli, monkeypatch):
    tree.write({"a.py": DRAWS, "requirements.txt": "numpy\njax==0.3.15"})
    tree.install("dm-haiku", "0.0.4", {"haiku/__init__.py": DRAWS})
    monkeypatch.setenv("PYTHONPATH", str(tree.root / "site"), prepend=":")
    assert cli("era").stdout.startswith(
        "Written for JAX 0.3.15, of 2022-07-22: the project asks for jax==0.3.15 "
        "(requirements.txt:2)"
    )
    found = json.loads(cli("era", "--format", "json", "a.py").stdout)
    assert (found["release"], found["evidence"][0]["line"]) == ("0.3.15", 2)
    assert {each["name"]: each["release"] for each in found["dependencies"]}["dm-haiku"] == "0.3.15"
