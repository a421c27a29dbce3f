import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged

HEAD = "from dataclasses import dataclass, field\nimport numpy as np\n@dataclass()\nclass C:\n"


@pytest.mark.parametrize("default", ["np.ones(2)", "field(default=np.ones(2))"])
def test_the_default_becomes_a_factory(default):
    assert_migrates(
        f"{HEAD}    x: T = {default}\n",
        f"{HEAD}    x: T = field(default_factory=lambda: np.ones(2))\n",
    )


def test_a_flax_module_is_a_dataclass():
    body = "import flax.linen as nn\nimport jax.numpy as jnp\nclass C(nn.Module):\n    x: T = {}\n"
    assert_migrates(
        body.format("jnp.ones(2)"),
        "import dataclasses\n"
        + body.format("dataclasses.field(default_factory=lambda: jnp.ones(2))"),
    )


@pytest.mark.parametrize(
    "field", ["x: ClassVar[T] = np.ones(2)", "x = np.ones(2)", "x: T = np.float32"]
)
def test_what_python_accepts_is_left_alone(field):
    assert_unchanged(f"{HEAD}    {field}\n")


def test_a_default_that_uses_the_class_body_is_reported():
    source = f"{HEAD}    n: int = 2\n    x: T = np.ones(n)\n"
    assert_reported(source, "dataclass-default", "a lambda cannot see")


def test_an_instance_of_a_dataclass_needs_a_factory_unless_it_is_frozen():
    source = (
        "import dataclasses\n@dataclasses.dataclass{}\nclass Rate: value: float = 1\n"
        "@dataclasses.dataclass\nclass Config:\n    rate: Rate = {}\n"
    )
    factory = "dataclasses.field(default_factory=lambda: Rate())"
    assert_migrates(source.format("", "Rate()"), source.format("", factory))
    assert_unchanged(source.format("(frozen=True)", "Rate()"))
