"""`era` and `check` agree on what is guarded."""

import pytest

from jaxcompat._era import names
from tests.codemods.migrating import migrate

# It has no plain replacement, so `check` reports it wherever the program needs it.
USE = "jax.core.raise_to_shaped"
GUARDED = [
    "if jax.__version_info__ < (0, 4):\n    USE",
    "IS_OLD = Version(jax.__version__) < Version('0.5')\nif IS_OLD and fast:\n    USE",
    "if hasattr(jax.core, 'raise_to_shaped'):\n    USE",
    "if hasattr(jax, 'Array'):\n    pass\nelse:\n    USE",
    "from compat import JAX_LT_04\nif JAX_LT_04:\n    USE",
    "def f():\n    if jax.__version_info__ >= (0, 5): return\n    USE",
    "@skipIf(jax.__version_info__ >= (0, 5), '')\ndef test():\n    USE",
    "try:\n    f = USE\nexcept AttributeError:\n    f = identity",
    "try:\n    from jax.core import raise_to_shaped\nexcept:\n    raise_to_shaped = None",
    "with contextlib.suppress(AttributeError):\n    USE",
]
UNGUARDED = [
    "if has_bias:\n    USE",
    "if legacy_init:\n    USE",
    "if model_version > 2:\n    USE",
    "if hasattr(model, 'params'):\n    USE",
    "if getattr(args, 'fast', False):\n    USE",
    "if jax.__version_info__ >= (0, 3):\n    USE",
    "try:\n    train(USE)\nexcept Exception:\n    print('failed')",
    "try:\n    USE\nexcept AttributeError:\n    raise SystemExit",
    "with contextlib.suppress(KeyError):\n    USE",
]


@pytest.mark.parametrize("code", GUARDED + UNGUARDED)
def test_a_name_dates_the_code_exactly_where_check_reports_it(code):
    source = f"import jax\n{code.replace('USE', USE)}\n"
    is_dated = any(each.until for each in names.read(source.encode(), "a.py").evidence)
    findings = migrate(source)[1].findings
    assert (is_dated, bool(findings)) == (code in UNGUARDED,) * 2


@pytest.mark.parametrize(
    "code",
    [
        "if jax.__version_info__ >= (0, 4, 25):\n    jax.tree.map",
        "try:\n    f = jax.Array\nexcept Exception:\n    f = jax.numpy.ndarray",
        "from __future__ import annotations\ndef f(x: jax.Array): pass",
        "def f(x: 'jax.Array'): pass",
    ],
)
def test_a_new_name_that_an_old_release_never_meets_is_no_evidence(code):
    assert names.read(f"import jax\n{code}".encode(), "a.py").evidence == []
