import json
import subprocess
import sys
from pathlib import Path

import jax
import pytest

from jaxcompat._catalog.releases import release
from tools.differential.compare import differences
from tools.differential.known import reason_for


def array(*values, kind="jax", dtype="float32"):
    return {"type": f"{kind} {dtype}[{len(values)}]", "dtype": dtype, "values": list(values)}


def kinds(old, new):
    return [text.split(" [")[0].split(" '")[0] for text in differences(old, new)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (array(1.0, float("nan")), array(1.00001, float("nan")), []),
        (array(1.0), array(1.01), ["values at"]),
        (array(1.0, dtype="bfloat16"), array(1.01, dtype="bfloat16"), []),
        (array(10**6, dtype="int32"), array(10**6 + 1, dtype="int32"), ["values at"]),
        (array(float("nan"), 1.0), array(0.0, 2.0), ["values from NaN", "values at"]),
        (array(1.0), array(1.0, kind="weak jax"), ["weakness"]),
        (array(1.0), array(1.0, kind="numpy"), ["type"]),
        ({"type": "list", "items": []}, {"type": "tuple", "items": []}, ["type"]),
        (array(1.0), {"type": "error", "text": "TypeError"}, ["raises"]),
    ],
)
def test_differences_beyond_rounding_are_named(old, new, expected):
    assert kinds(old, new) == expected


def test_a_known_difference_covers_only_its_function_kind_and_releases():
    old, later = release("0.4.13"), release("0.4.30")
    assert reason_for("jnp.mean(f16)", old, "values at [0] inf -> 1")
    assert not reason_for("jnp.mean(f16)", later, "values at [0] inf -> 1")
    assert not reason_for("jnp.mean(f16)", old, "type 'a' -> 'b'")
    assert not reason_for("jnp.nanmean(f16)", old, "values at [0] inf -> 1")


def test_the_command_reports_a_stored_answer_that_is_not_reproduced(tmp_path):
    python = tmp_path / jax.__version__ / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    stored = ["jnp.size(wide)", {"type": "python", "text": "13"}]
    (tmp_path / f"{jax.__version__}.jsonl").write_text(json.dumps(stored) + "\n")
    options = ["--environments", tmp_path, "--answers", tmp_path, "-k", r"jnp.(size|ndim)\(wide\)"]
    done = subprocess.run(
        [sys.executable, "-m", "tools.differential", *options, jax.__version__],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stderr
    assert done.stdout.splitlines() == [
        f"{jax.__version__}: jnp.size(wide)",
        "    type '13' -> '12'",
        f"JAX {jax.__version__}: 2 cases: 1 same, 0 known, 0 raising, 1 unexplained",
    ]
