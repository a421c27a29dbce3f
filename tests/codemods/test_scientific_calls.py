"""Changed calls of NumPy and SciPy."""

import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged

IMPORTS = "import jax.numpy as jnp\nimport numpy as np\nfrom scipy import linalg, optimize, stats\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("np.fromstring(b'a', np.uint8)[0]", "np.frombuffer(b'a', np.uint8).copy()[0]"),
        ("data.tostring()", "data.tobytes()"),
        ("np.stack(f(x) for x in xs)", "np.stack(list(f(x) for x in xs))"),
        ("np.stack(map(f, xs), 1)", "np.stack(list(map(f, xs)), 1)"),
        ("root, _ = linalg.sqrtm(a, disp=False)", "root, _ = linalg.sqrtm(a), None"),
        ("linalg.eigh(a, eigvals=(0, 1))", "linalg.eigh(a, subset_by_index=(0, 1))"),
        ("stats.mode(x, axis=1)[0]", "stats.mode(x, axis=1, keepdims=True)[0]"),
        ("stats.t.interval(alpha=0.9, df=2)", "stats.t.interval(confidence=0.9, df=2)"),
        ("optimize.fmin(f, jnp.ones(2))", "optimize.fmin(f, np.asarray(jnp.ones(2), float))"),
    ],
)
def test_plain_forms(before, after):
    assert_migrates(f"{IMPORTS}{before}\n", f"{IMPORTS}{after}\n", as_of="0.3.15")


@pytest.mark.parametrize(
    "code",
    [
        "stats.mode(x)",
        "np.fromstring(text, sep=' ')",
        "etree.tostring(node)",
        "x.dtype.newbyteorder()",
    ],
)
def test_what_code_of_2023_keeps(code):
    assert_unchanged(f"{IMPORTS}{code}\n", as_of="0.4.20")


def test_what_has_no_plain_form_is_reported():
    code = "from scipy.special import factorial2\n\nfactorial2(n)\n"
    assert_reported(code, "old-result", "SciPy 1.11.0", as_of="0.3.15")
    assert_reported(f"{IMPORTS}np.ones(2).ptp()\n", "python-name", "numpy.ptp")
