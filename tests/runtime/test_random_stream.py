"""The old random stream never overrides the program's own flag, and `only` keeps it in."""

import pytest

from jaxcompat._jax import versions

pytestmark = pytest.mark.skipif(not versions.at_least("0.5.0"), reason="it has the old stream")

OLD, NEW = "[88 11 77]", "[89  0 12]"
DRAW = "print(jax.random.randint(jax.random.PRNGKey(0), (3,), 0, 100))"
UPDATE = "jax.config.update('jax_threefry_partitionable', True)"
BLOCK = "jax.threefry_partitionable(True)"
INSTALL = "import jaxcompat; jaxcompat.install('0.4.30')"
MIRROR = "import jaxcompat.v0_4_30 as jax"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([INSTALL, "import jax", DRAW, f"with {BLOCK}: {DRAW}", UPDATE, DRAW], [OLD, NEW, NEW]),
        (["import jax", UPDATE, INSTALL, DRAW], [NEW]),
        (["import jax", INSTALL, f"def later(): {UPDATE}", DRAW, "later()", DRAW], [OLD, NEW]),
        (["import jax, settings", MIRROR, DRAW], [NEW]),
        (
            [MIRROR, f"with {BLOCK}: {DRAW}", DRAW, UPDATE, DRAW],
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


def test_an_update_that_may_have_come_first_is_an_error_until_the_flag_is_set(python):
    printed = python(f"""
        import jax
        def configure(): {UPDATE}
        {INSTALL}
        try: {DRAW}
        except RuntimeError as error: print("main.py:3 set" in str(error))
        configure()
        {DRAW}
    """)
    assert printed.splitlines() == ["True", NEW]


def test_a_package_that_is_named_keeps_its_stream_in_an_old_program(python, tmp_path):
    (tmp_path / "requirements.txt").write_text("jax==0.4.30")
    installs = "import jaxcompat; jaxcompat.install(); jaxcompat.install('installed', ['modern'])"
    printed = python(f"{installs}\nimport jax, modern\n{DRAW}", modern=f"import jax\n{DRAW}")
    assert printed.splitlines() == [NEW, OLD]
