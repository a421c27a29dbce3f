"""The old random stream goes to old code alone, and never overrides the program's own flag."""

import pytest

from jaxcompat._jax import versions

pytestmark = pytest.mark.skipif(not versions.at_least("0.5.0"), reason="it has the old stream")

OLD, NEW = "[88 11 77]", "[89  0 12]"
DRAW = "print(jax.random.randint(jax.random.PRNGKey(0), (3,), 0, 100))"
UPDATE = "jax.config.update('jax_threefry_partitionable', True)"
INSTALL = "import jaxcompat; jaxcompat.install('0.4.30')"
MIRROR = "import jaxcompat.v0_4_30 as jax"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([INSTALL, "import jax", DRAW, UPDATE, DRAW], [OLD, NEW]),
        (["import jax", INSTALL, DRAW, UPDATE, DRAW], [OLD, NEW]),
        (["import jax", UPDATE, INSTALL, DRAW], [NEW]),
        (["import jax, settings", MIRROR, DRAW], [NEW]),
        (
            [MIRROR, f"with jax.threefry_partitionable(True): {DRAW}", DRAW, UPDATE, DRAW],
            [NEW, OLD, NEW],
        ),
    ],
)
def test_the_programs_flag_wins(python, lines, expected):
    assert python("\n".join(lines), settings=f"import jax\n{UPDATE}").splitlines() == expected


def test_a_modern_package_keeps_todays_stream(python):
    install = "import jaxcompat; jaxcompat.install('0.4.30', only=['__main__'])"
    printed = python(f"{install}\nimport jax\n{DRAW}\nimport modern", modern=f"import jax\n{DRAW}")
    assert printed.splitlines() == [OLD, NEW]
