"""A notebook's saved outputs stand for the original."""

import json

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat._revive import RevivalError
from jaxcompat._verify.original import Original


@pytest.fixture
def verify_saved(project, monkeypatch):
    """Each cell is its code, and what it printed in its day. No original can be built."""

    def refuse(self):
        raise RevivalError("there is no index")

    monkeypatch.setattr(Original, "build", refuse)
    monkeypatch.setattr("jaxcompat._revive.request._FOR_NOTEBOOKS", ())

    def run(*cells, counts=None):
        notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}}
        notebook["cells"] = [{"cell_type": "markdown", "source": "A paper", "metadata": {}}] + [
            {
                **{"cell_type": "code", "source": code, "metadata": {}, "execution_count": count},
                "outputs": [{"output_type": "stream", "name": "stdout", "text": printed}],
            }
            for count, (code, printed) in zip(counts or range(1, 9), cells, strict=False)
        ]
        (project / "paper.ipynb").write_text(json.dumps(notebook))
        words = ["verify", "--as-of", "0.3.15", "--format", "json", "paper.ipynb"]
        return json.loads(CliRunner().invoke(main, words, catch_exceptions=False).stdout)

    return run


def test_the_same_outputs_need_no_second_environment(verify_saved):
    draw = "import jax\nprint(repr(jax.random.normal(jax.random.PRNGKey(0))))"
    report = verify_saved(
        (draw, "WARNING: an old library's greeting\nDeviceArray(-0.20584226, dtype=float32)\n"),
        ("%time print(0.25)", "0.25\nCPU times: user 3 ms\nWall time: 3 ms\n"),
    )
    assert report["verdict"] in ("same", "rounding")
    assert (report["original"]["name"], report["compared"]["numbers"]) == ("the saved outputs", 2)


def test_a_saved_number_that_differs_is_named_by_its_cell(verify_saved):
    report = verify_saved(("print(0.5)", "0.5\n"), ("print('loss', 0.25)", "loss 0.75\n"))
    assert report["verdict"] == "different"
    assert report["difference"] == {
        **{"where": "cell 3, line 1", "original": "loss 0.75", "today": "loss 0.25"}
    }
    assert "the original could not confirm this" in report["notes"][-1]


def test_cells_that_were_run_out_of_order_prove_nothing(verify_saved):
    report = verify_saved(("x = 0.5", ""), ("x += 1; print(x)", "2.5\n"), counts=(1, 3))
    assert report["verdict"] == "cannot_tell"
    assert "not last run once each, in order" in report["why"]


def test_unseeded_numbers_are_no_difference(verify_saved):
    report = verify_saved(("import random; print(random.random())", "0.123456\n"))
    assert report["verdict"] == "cannot_tell"
    assert "left to chance" in report["why"]
