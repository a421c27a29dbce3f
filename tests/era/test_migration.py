"""`migrate` removes the signs of age, so it writes the era down first."""

import json

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._era import era_of
from jaxcompat._era.migration import FILE_NAME

ENTRY = "from jax.experimental import optimizers\nimport b\n"
TAKES = "import jax.numpy as jnp\nprint(jnp.take(jnp.arange(3.0), 7))\n"
STORED = """{
  "version": 1,
  "files": {
    "a.py": {"written_for": "0.2.20", "migrated_to": "0.6.2"},
    "b.py": {"written_for": "0.2.20"},
    "c.py": {}
  }
}
"""


def files_of(tree):
    return json.loads((tree.root / FILE_NAME).read_text())["files"]


@pytest.mark.parametrize("second_step", [".", "b.py"])
def test_a_migration_in_two_steps_is_whole(tree, cli, second_step):
    tree.write({"a.py": ENTRY, "b.py": TAKES})
    assert FILE_NAME in cli("migrate", "a.py").stdout
    assert [name for name, each in files_of(tree).items() if "migrated_to" not in each] == ["b.py"]
    assert "b.py is still to be migrated from JAX 0.2." in tree.era("a.py").reason
    cli("migrate", second_step)
    assert (tree.root / "b.py").read_text() != TAKES
    assert tree.release() == "installed"


def test_the_record_outranks_the_old_pin_until_the_edits_are_undone(tree, cli):
    tree.commit({"b.py": TAKES, "requirements.txt": "jax==0.2.20"}, "2021-09-10")
    cli("migrate", ".", "--diff")
    assert not (tree.root / FILE_NAME).exists()
    cli("migrate", ".")
    tree.write({"b.py": "# Mine.\n" + (tree.root / "b.py").read_text().replace("'", '"')})
    assert tree.release("b.py") == "installed"
    assert era_of(tree.root, installed=type(NEWEST)((99, 0, 0))).release == NEWEST
    tree.git("checkout", "b.py")
    assert tree.release("b.py") == "0.2.20"


def test_a_stored_record(tree):
    tree.write({FILE_NAME: STORED, "requirements.txt": "jax==0.4.30"})
    tree.write({"a.py": "import jax", "b.py": "import jax", "c.py": "import jax, a"})
    assert [tree.release(name) for name in ("a.py", "b.py", "c.py")] == ["0.6.2", *["0.2.20"] * 2]
    tree.write({"requirements.txt": "jax==0.7.2"})
    assert (tree.release("a.py"), tree.release("b.py")) == ("0.7.2", "0.2.20")


@pytest.mark.parametrize("text", ["<<<<<<< HEAD", STORED.replace(": 1,", ": 2,"), "[]"])
def test_nothing_is_edited_beside_a_record_that_cannot_be_read(tree, cli, text):
    tree.write({FILE_NAME: text, "a.py": ENTRY})
    for result in (cli("migrate", "."), cli("migrate", ".", "--as-of", "0.2.20"), cli("era")):
        assert result.returncode == 2
        assert FILE_NAME in result.stdout + result.stderr
        assert "Traceback" not in result.stderr
    assert ((tree.root / "a.py").read_text(), (tree.root / FILE_NAME).read_text()) == (ENTRY, text)
