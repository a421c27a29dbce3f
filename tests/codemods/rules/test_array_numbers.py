import pytest

from tests.codemods.migrating import assert_migrates, assert_unchanged, migrate

HEAD = "import math\nimport jax\nimport jax.numpy as jnp\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x = jnp.array([0.75])\nint(x * 16)", "x = jnp.array([0.75])\nint((x * 16).squeeze())"),
        ("'%.2f m' % jnp.ones(1)", "'%.2f m' % jnp.ones(1).squeeze()"),
        ("math.sqrt(jnp.ones(1))", "math.sqrt(jnp.ones(1).squeeze())"),
        ("float(jnp.ones(shape=(1, 1)))", "float(jnp.ones(shape=(1, 1)).squeeze())"),
        (
            "int(jax.random.randint(key, [1], 0, 9))",
            "int(jax.random.randint(key, [1], 0, 9).squeeze())",
        ),
    ],
)
def test_axes_are_removed(before, after):
    assert_migrates(f"{HEAD}{before}\n", f"{HEAD}{after}\n")


@pytest.mark.parametrize(
    "source",
    [
        "float(jnp.ones(()))",
        "'%s' % jnp.ones(1)",
        "math.prod(jnp.ones(1))",
        "float(jnp.ones((1, 2)))",
        "float(jnp.ones(1).sum())",
        "float(jnp.ones(1) @ jnp.ones(1))",
        "float(jnp.ones(1)[0])",
        "def f(float): float(jnp.ones(1))",
    ],
)
def test_other_values_are_left_alone(source):
    assert_unchanged(f"{HEAD}{source}\n", as_of="0.4.13")


def test_what_may_be_a_number_already_keeps_its_value():
    source = f"{HEAD}def scaled(x): return float(x * 3)\nscaled(jnp.array([0.75]))\n"
    assert_unchanged(source)
    names = {}
    exec(migrate(source, as_of="0.4.13")[0], names)
    assert names["scaled"](names["jnp"].array([0.75])) == 2.25
    assert names["scaled"](0.1) == 0.1 * 3


def test_an_array_that_repeats_a_list_becomes_an_integer():
    source = "import jax.numpy as jnp\ncount = jnp.prod(shape)\n[0.5] * {}, [0.5] * other\n"
    assert_migrates(source.format("count"), source.format("int(count)"), as_of="0.2.20")
