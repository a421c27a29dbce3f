import pytest

from jaxcompat_codemods._rules.run_time_changes import RULE
from tests.codemods.migrating import migrate

HEAD = "import copy, pickle, jax, jax.numpy as jnp\n"


def doubts(source, **options):
    _, outcome = migrate(HEAD + source, **options)
    return [(each.line - 1, each.column, each.message) for each in outcome.doubts]


def test_the_example():
    _, outcome = migrate(RULE.before, as_of=RULE.as_of)
    assert any(each.line == 4 and "list" in each.message for each in outcome.doubts)


@pytest.mark.parametrize(
    ("source", "column", "phrase"),
    [
        ("y = jnp.linalg.norm(x)", 5, "list or tuple"),
        ("y = float(x)", 5, "converts to a number"),
        ("y = copy.deepcopy(x)", 5, "`copy.deepcopy` gives JAX arrays"),
        ("y = pickle.load(file)", 5, "Pickles of arrays"),
        ("f = jax.jit(f, donate_argnums=1)", 16, "A donated array is deleted"),
        ("for row in jnp.ones(3): pass", 12, "Iterating over an array"),
        ("rows = [0, 1]; x[rows]", 16, "A list is not an index"),
        ("jnp.ones(2) == (1, 1)", 1, "Comparing an array"),
        ("names = [eqn.params for eqn in equations]", 10, "JaxprEqn.params"),
        ("from jax._src.api import _whatever", 26, "`jax._src`"),
    ],
)
def test_a_change_has_its_place_in_old_code_only(source, column, phrase):
    assert any(
        found[:2] == (1, column) and phrase in found[2] for found in doubts(source, as_of="0.2.6")
    )
    assert doubts(source) == []


@pytest.mark.parametrize(
    "source",
    [
        "y = jax.grad(f)(x)",
        "y = float('1') + float(2) / 3",
        "model.params.update(options.get('a'))",
        "jnp.mean(x)  # jaxcompat: ignore[run-time-change]",
        "if jax.__version_info__ < (0, 4): jnp.mean(x)",
        "jax.random.gamma(key, a)",
    ],
    ids=["unchanged", "no arrays", "look-alikes", "comment", "dead", "the mirror decides"],
)
def test_code_that_no_value_can_make_wrong_raises_no_doubt(source):
    assert doubts(source, as_of="0.2.6") == []


def test_a_change_that_alters_no_value_is_not_named():
    source = "import jax\njax.jit(f)(jax.numpy.isnan(x))\n"
    _, outcome = migrate(source, as_of="0.4.13")
    assert (outcome.findings, outcome.doubts) == ((), ())
