import json

import pytest


def save(path, *cells):
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [{"source": cell.splitlines(True)} if isinstance(cell, str) else cell for cell in cells]
    notebook = {"nbformat": 4, "metadata": {}, "cells": [{**code, **cell} for cell in cells]}
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(notebook), "utf-8-sig")


def test_cells_run_with_their_magics_and_the_results_of_their_time(cli, tmp_path):
    save(
        tmp_path / "papers/paper.ipynb",
        {"cell_type": "markdown", "source": "A title"},
        "!pip install --no-index jax==0.2.20 'flax>=0.3' && echo next\n%pip install --no-index x",
        "%%writefile calls.py\nimport jax.numpy as jnp\ntake = jnp.take",
        "%%capture\nprint('hidden')",
        "import sys, calls, jax.numpy as jnp\n%env COLOUR=red\nwords = !echo $COLOUR",
        {"source": "1 / 0", "metadata": {"tags": ["raises-exception"]}},
        {"source": "[][0]", "outputs": [{"output_type": "error", "ename": "IndexError"}]},
        "print(words, sys.argv[1:], calls.take is jnp.take)\n"
        "float(jnp.take(jnp.arange(3.0), jnp.array(7)))",
    )
    done = cli("run", "papers/paper.ipynb", "--fast")
    assert done.returncode == 0, done.stderr
    lines = done.stdout.splitlines()
    assert (lines[0], *lines[-2:]) == ("next", "['red'] ['--fast'] True", "2.0")
    assert "hidden" not in lines
    assert done.stderr.startswith("jaxcompat: results of JAX 0.2.20: the project asks for jax==")
    assert done.stderr.count("jaxcompat: skipped") == 2
    assert (tmp_path / "papers/calls.py").exists()


@pytest.mark.parametrize(
    ("cell", "status", "message"),
    [
        ("%%capture\n1 / 0", 1, "ZeroDivisionError"),
        ("%no_such_magic", 1, "cell 1 of 'n.ipynb' failed"),
        ({"source": "1 / 0", "outputs": [{"ename": "KeyError"}]}, 1, "ZeroDivisionError"),
        ("raise SystemExit(7)", 7, ""),
    ],
)
def test_it_stops_at_the_first_error(cli, tmp_path, cell, status, message):
    save(tmp_path / "n.ipynb", cell, "print('after')")
    done = cli("run", "n.ipynb")
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


@pytest.mark.parametrize("text", ['{"cells": [', '{"worksheets": [], "nbformat": 3}'])
def test_what_is_no_notebook_is_refused(cli, tmp_path, text):
    (tmp_path / "n.ipynb").write_text(text)
    done = cli("run", "n.ipynb")
    assert done.returncode == 2
    assert "cannot run 'n.ipynb' as a notebook" in done.stderr
