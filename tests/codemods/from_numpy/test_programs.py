"""Each program prints the same before and after the port."""

import contextlib
import io
import re
from pathlib import Path

import numpy as np
import pytest

PROGRAMS = sorted(Path(__file__).parent.glob("programs/*.py"))
NUMBER = re.compile(r"-?\d+\.?\d*(?:e[-+]\d+)?")
COMPILED = {
    "changing_global": ["fall"],
    "double_buffer": ["relax"],
    "heat_stencil": ["diffuse", "hot_edge"],
    "least_squares": ["ridge"],
    "monte_carlo": ["inside"],
    "runge_kutta": ["pendulum"],
    "saved_results": ["softmax"],
    "spectrum": ["peak"],
    "statistics_summary": ["standardize"],
}


def output_of(source):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, {})
    text = output.getvalue()
    return "".join(NUMBER.sub("#", text).split()), [float(n) for n in NUMBER.findall(text)]


def assert_same_output(before, after, tolerance):
    (words, numbers), (new_words, new_numbers) = output_of(before), output_of(after)
    assert new_words == words
    np.testing.assert_allclose(new_numbers, numbers, rtol=tolerance, atol=tolerance)


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
@pytest.mark.parametrize("jit", [False, True], ids=["eager", "jit"])
def test_a_program_prints_the_same_and_a_second_run_changes_nothing(port, program, jit):
    source = program.read_text()
    ported = port(source, jit=jit).source
    assert "jax.numpy" in ported
    assert re.findall(r"jax\.jit.*\ndef (\w+)", ported) == COMPILED.get(program.stem, []) * jit
    assert_same_output(source, ported, 1e-6)
    assert port(ported, jit=jit).source == ported


@pytest.mark.parametrize(
    "code",
    [
        "print(np.prod(np.arange(1, 20)), float(np.sqrt(2.0)))",
        "x = np.arange(7); print(float(np.mean(x > 3)), float((x > 3).std()))",
        "x = np.arange(7); kept = [v > 3 for v in x]; print(float(np.mean(kept)))",
        "x = np.arange(7); m = ~np.isnan(x) & (x < 2); print(float(np.stack([m, m]).mean()))",
        "x = np.arange(7.0); print(float(np.searchsorted(x, 1.5) / 3), x.searchsorted(2) / 7)",
        "print(np.linalg.eigh(np.array([[1.0, 0], [2, 3]]))[0].tolist())",
        "print(np.linalg.cholesky(np.array([[4.0, 0], [2, 3]])).tolist())",
        "print(np.convolve(np.arange(3), np.array([2**60 + 1]))[1] % 10)",
        "print((np.ones(2) * [2, 3]).tolist(), list(map(float, np.eye(2).flat)))",
        "x = np.arange(2.0); n = [1, 2]; print(np.repeat(x, n).tolist(), float(np.exp(1.0)))",
        "x = np.eye(2); print(float(np.median(x, axis=[0, 1])), float(np.exp(1.0)))",
        "x = np.arange(2.0); print(x.repeat([1, 2]).tolist(), float(np.exp(1.0)))",
        "x = np.arange(2.0); print((x == None).tolist(), float(np.exp(1.0)))",
        "rows = {0: [1, 2]}; print(np.sum(rows[0] * 2))",
    ],
)
def test_the_answer_is_numpys_to_the_last_digits(port, code):
    source = f"import numpy as np\n{code}\n"
    ported = port(source).source
    assert "jax.numpy" in ported
    assert_same_output(source, ported, 1e-14)
