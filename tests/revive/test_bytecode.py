import os
import subprocess
import sys

import pytest

from jaxcompat._revive import bytecode


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A site-packages whose one source is a link, as uv makes it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "source").write_text("print('as published')")

    def installed(name):
        site = tmp_path / name
        for folder in ("paper", "paper-1.dist-info"):
            (site / folder).mkdir(parents=True)
        os.link(tmp_path / "source", site / "paper/__init__.py")
        (site / "paper-1.dist-info/RECORD").write_text("paper/__init__.py,sha256=abc,21\n")
        bytecode.restore(site)
        return site

    return installed


def imported(site):
    code = "import sys; sys.path.insert(0, '.'); import paper"
    printed = subprocess.check_output([sys.executable, "-ISc", code], cwd=site, text=True)
    bytecode.keep(site)
    return printed, next(site.glob("paper/__pycache__/*.pyc")).stat().st_ino


def test_a_second_environment_does_not_compile_again(installed):
    first = imported(installed("first"))
    assert imported(installed("second")) == first


def test_an_edit_reaches_no_other_environment(installed):
    imported(first := installed("first"))
    source = installed("second") / "paper/__init__.py"
    source.unlink()
    source.write_text("print('edited')")
    assert imported(source.parents[1])[0] == "edited\n"
    assert imported(first)[0] == imported(installed("third"))[0] == "as published\n"


def test_a_store_that_cannot_be_written_is_no_error(installed, tmp_path):
    (tmp_path / "cache").write_text("")
    assert imported(installed("first"))[0] == "as published\n"
