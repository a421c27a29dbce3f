import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "import jax\n'0.3' > jax.version.__version__",
            "import jax\n(0, 3) > jax.__version_info__",
        ),
        (
            "import jax\nif jax.__version__ >= '0.4': jax.tree_map",
            "import jax\nif jax.__version_info__ >= (0, 4): jax.tree_util.tree_map",
        ),
    ],
)
def test_numbers_are_compared(before, after):
    assert_migrates(f"{before}\n", f"{after}\n")


def test_a_comparison_that_is_right_on_the_target_stays():
    assert_unchanged("import jax\njax.__version__ >= '0.4.16'\n", target="0.6.2")
    assert_unchanged("import jax\njax.__version__ == '0.4.16'\n")
    assert_unchanged("import flax\nflax.__version__ >= '0.4.16'\n")


def test_a_named_bound_is_reported():
    source = "import jax\nOLDEST = '0.4.16'\njax.__version__ < OLDEST\n"
    assert_reported(source, "version-string", "(0, 4, 16)")
