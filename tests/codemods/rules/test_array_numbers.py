import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged, migrate

HEAD = "import jax\nimport jax.numpy as jnp\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x = jnp.array([0.75])\nint(x * 16)", "x = jnp.array([0.75])\nint((x * 16).squeeze())"),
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
        "float(jnp.ones((1, 2)))",
        "float(jnp.ones(1).sum())",
        "float(jnp.ones(1) @ jnp.ones(1))",
        "float(jnp.ones(1)[0])",
        "def f(float): float(jnp.ones(1))",
    ],
)
def test_other_values_are_left_alone(source):
    assert_unchanged(f"{HEAD}{source}\n", as_of="0.4.13")


def test_what_may_be_a_number_already_is_reported_in_old_code():
    source = f"{HEAD}def f(x): return int(x * 16)\nf(jnp.array([0.75]))\n"
    assert_reported(source, "array-to-number", "may also be something else", as_of="0.4.13")
    assert_unchanged(source)


def test_the_result_is_the_old_number():
    result, _ = migrate(f"{HEAD}x = jnp.array([0.75])\npixel = int(x * 16)\n")
    names = {}
    exec(result, names)
    assert names["pixel"] == 12
