"""What JAX may answer differently is reported on its line, unless it is shown not to."""

import pytest

HEAD = "import numpy as np\ndef f(i, n):\n    x = np.zeros((n,)); m = np.eye(3)\n    "


@pytest.mark.parametrize(
    "body",
    [
        "return x[i]",
        "x[i] = 1",
        "return x[1]",
        "return m[3]",
        "return m[0, -4]",
        "return m[..., 3]",
        "return m[[0, 3]]",
        "return np.take(x, i)",
        "return [x[k + 1] for k in range(n)]",
        "return [x[k - 2] for k in range(n)]",
        "return [x[k] for k in range(len(m))]",
        "return [m[:, k] for k in range(4)]",
        "n += 1; return [x[k] for k in range(n)]",
        "return m[np.argmax(m)]",
        "return x[np.argmax(np.ones(i))]",
        "return x[np.where(x > 0, 9, 0)]",
        "rows = []; rows.append(x); return rows[0][i]",
    ],
)
def test_an_index_that_may_be_out_of_bounds(port, body):
    found = port(HEAD + body + "\n").left
    assert [(each.rule, each.line) for each in found] == [("unchecked-index", 4)]


@pytest.mark.parametrize(
    "body",
    [
        "return x[0], x[-1], x[i:], x[None, :], x[x > 0]",
        "return m[2, -3], m[[0, 2]], m[:, 1]",
        "return [x[k] - x[k - 1] for k in range(n)]",
        "return [x[k + 1] for k in range(1, x.shape[0] - 1)]",
        "return [m[j, k] for k in range(3) for j in range(k)]",
        "x += 1; return x[n - 1], x[np.argmax(x)]",
        "return np.random.rand(3)[i], [1, 2][i]",
        "return x // 2, x % (2 * np.pi), '%d' % n, i // n",
    ],
)
def test_what_is_safe_is_not_reported(port, body):
    assert port(HEAD + body + "\n").left == []


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("return np.arange(3) // i", "may-differ"),
        ("return np.linalg.inv(m)", "may-differ"),
        ("return m.argsort()", "may-differ"),
        ("return np.bincount(np.asarray(i))", "may-differ"),
        ("return np.arange(3, dtype='int32') / 7", "precision"),
        ("return x.astype(np.float32) * np.arange(3)", "precision"),
        ("return np.mean(np.load(i))", "precision"),
    ],
)
def test_other_answers_that_depend_on_values(port, body, rule):
    assert [(each.rule, each.line) for each in port(HEAD + body + "\n").left] == [(rule, 4)]


def test_jit_also_leaves_the_indices_of_an_argument_unchecked(port):
    source = "import numpy as np\ndef f(u):\n    return u[5] * u.T\n"
    assert (port(source).rules, port(source, jit=True).rules) == ([], ["unchecked-index"])


def test_64_bits_are_not_forced_on_jax_code_in_silence(port):
    on_jax = "import jax.numpy as jnp\nprint(jnp.ones(1))\n"
    assert port(on_jax).source == on_jax
    assert "jax_enable_x64" in port(on_jax, x64=True).source
    assert port("import jax\nimport numpy as np\nnp.ones(1)\n").rules == ["precision"]
