import textwrap

import pytest

IMPORT = "import numpy as np\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("import numpy as xp\nxp.sin(1)", "import jax.numpy as xp\nxp.sin(1)"),
        ("import os, numpy\nnumpy.sin(1)", "import os\nimport jax.numpy as jnp\njnp.sin(1)"),
        (
            "from numpy import linalg\nlinalg.inv(-a)",
            "from jax.numpy import linalg\nlinalg.inv(-a)",
        ),
        ("import numpy.fft\nnumpy.fft.fft(-a)", "import jax\njax.numpy.fft.fft(-a)"),
        (
            "from numpy import load, sin as s\ns(-load(f))",
            "from numpy import load\nfrom jax.numpy import sin as s\ns(-load(f))",
        ),
        (
            "def f():\n    import numpy as np\n    return np.ones(1)",
            "def f():\n    import jax.numpy as np\n    return np.ones(1)",
        ),
    ],
)
def test_import_forms(port, before, after):
    assert port(before + "\n", x64=False).source == after + "\n"


def test_an_alias_of_a_standard_function_is_no_callback(port):
    source = "import math\nsin = math.sin\nf = lambda v: hash(v)\nsin(np.sum(np.ones(2)))\n"
    assert port(IMPORT + source).left == []


def test_a_new_name_does_not_collide(port):
    ported = port(IMPORT + "jnp = np.random.rand() * 0\nresult = np.cos(jnp)\n").source
    names = {}
    exec(ported, names)
    assert (names["jnp"], names["result"], hasattr(names["result"], "at")) == (0, 1, True)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x[i] = v", "x = x.at[i].set(v)"),
        ("x[1:] *= v", "x = x.at[1:].multiply(v)"),
        ("x[i] /= v + 1", "x = x.at[i].set(x[i] / (v + 1))"),
        ("x[:2] = 1, 2", "x = x.at[:2].set((1, 2))"),
        ("x[0], x[1] = x[1], x[0]", "x = x.at[0].set(x[1]).at[1].set(x[0])"),
        ("old = x[0]; x[0] = 1", "old = x[0]; x = x.at[0].set(1)"),
        ("if v: return x\n    x[0] = 1", "if v: return x\n    x = x.at[0].set(1)"),
        ("x += v", "x += v"),
    ],
)
def test_writes_to_a_functions_own_array(port, before, after):
    function = "def f(i, v):\n    x = np.zeros(3)\n    {}\n    return x\n"
    result = port(IMPORT + function.format(before), x64=False)
    assert result.source == "import jax.numpy as np\n" + function.format(after)
    assert set(result.rules) <= {"unchecked-index"}


@pytest.mark.parametrize(
    "body",
    [
        "a[0] = np.sum(b)",
        "a += np.sin(b)",
        "x = np.asarray(a); x[0] = 1",
        "x = a.astype(float, copy=False); x += np.ones(1)",
        "x = np.zeros(3) if a is None else a; x[0] = 1",
        "x = np.eye(3); d = np.diag(x); x[0, 0] = 2; return d",
        "x = np.eye(3); row = x[0]; x[0, 0] = 2; return row",
        "x = np.eye(3); x[0][1] = 2",
        "x = np.eye(3); x[0], x[1] = x[1], x[0]",
        "x = np.ones(3); a.field = x; x[0] = 2",
        "x = np.ones(3); kept = {'x': x}; x *= 2; return kept",
        "x = np.ones(3); a(x); x[0] = 2",
        "x = np.ones(3); yield x; x[0] = 2",
        "x = np.ones(3); y = same(x); x[0] = 2; return y",
        "x = same(a); x[0] = np.sum(b); x += np.ones(1)",
        "x = np.ones(3); x[next(a)] += 2",
        "x = np.ones(3)\ndef g(): x[0] = 2",
        "rows = []; rows.append(np.ones(3)); rows[0] += 1",
        "x = np.ones(3)\nfor _ in b:\n    x[0] += 1\n    a.append(x)",
        "x = np.ones(3); x.sum(axis=0, out=x)",
    ],
)
def test_a_write_that_may_be_seen_elsewhere_is_reported_and_keeps_its_data(port, body):
    source = f"{IMPORT}def same(v): return v\ndef f(a, b):\n{textwrap.indent(body, '    ')}\n"
    result = port(source, x64=False)
    assert "shared-write" in result.rules or "needs-numpy" in result.rules
    assert ".at[" not in result.source
    assert result.source.replace("jnp.sum(jnp.asarray(b))", "np.sum(b)").endswith(
        source.removeprefix(IMPORT)
    )


@pytest.mark.parametrize(
    "code",
    [
        "import other; other.update(np.ones(3))",
        "import pandas; np.log(pandas.Series([1]))",
        "import json; json.dumps(np.sum(np.ones(2)))",
        "from scipy import optimize; optimize.minimize(lambda x: np.sum(x), [1])",
        "import numba\n@numba.njit\ndef f(x): return np.sum(x)",
        "with np.errstate(all='raise'): np.log(0)",
        "np.sum(np.ma.array([1]))",
        "np.sum(x for x in [1])",
        "np.zeros(2, 'U3'), np.ones(2).astype(str)",
        "np.ones(3).view(int)",
        "np.cumsum(np.full(3, 200, np.uint8))",
        "hasattr(np.sum(np.ones(2)), '__len__')",
        "x = np.random.rand(2); np.asarray(x) is x",
        "np.sum(*arguments), np.zeros(3, order='F')",
        "x = np.ones(3); x.shape = (3, 1)",
        "x = np.random.rand(3); y = x; np.sum(x); y[0] = 1",
    ],
)
def test_what_jax_would_do_differently_stays(port, code):
    assert port(IMPORT + code).source == IMPORT + code


@pytest.mark.parametrize(
    "code", ["eval('x')", "np.seterr(all='raise')", "class Grid(np.ndarray): pass"]
)
def test_a_file_that_cannot_be_followed_is_left_alone(port, code):
    source = f"{IMPORT}x = np.ones(3)\n{code}\n"
    result = port(source, jit=True, x64=True)
    assert (result.source, result.rules) == (source, ["not-ported"])


@pytest.mark.parametrize(
    "code", ["np.ones(2, np.int64)", "np.ones(2) < 1e-12", "np.abs(4294967296)"]
)
def test_a_need_for_64_bits_is_reported_under_x32(port, code):
    assert port(IMPORT + code, x64=False).rules == ["precision"]
    assert port(IMPORT + code).rules == []


def test_a_write_keeps_only_the_data_that_it_concerns(port):
    ported = port("""
        import numpy as np
        def f(a, b):
            view = np.asarray(a, dtype=np.float32).T
            view[0] = 1
            values, _ = np.linalg.eig(b)
            values /= 2
            return np.sin(np.asarray(b, dtype=np.float32).T)
    """).source
    assert "view = np.asarray(a, dtype=np.float32).T" in ported
    assert "return jnp.sin(jnp.asarray(b, dtype=jnp.float32).T)" in ported
