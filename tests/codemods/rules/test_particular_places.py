import pytest

from tests.codemods.migrating import migrate


def notes(source, as_of):
    _, outcome = migrate(f"import jax\nimport jax.numpy as jnp\n{source}\n", as_of=as_of)
    return " ".join(each.message for each in outcome.doubts)


@pytest.mark.parametrize(
    ("as_of", "phrase", "struck", "spared"),
    [
        ("0.2.20", "repeated", "jnp.prod(x) * [1]", "jnp.prod(x) * 2"),
        ("0.6.2", "singledispatch", "singledispatch(f).register(jax.Array)", "singledispatch(f)"),
        ("0.6.2", "TFRT", "'TFRT_CPU_0' in name", "jax.Device"),
        ("0.3.15", "cannot be assigned", "jaxpr.eqns = []", "self.eqns = []"),
        ("0.6.2", "ValueError", "jax.pure_callback, RuntimeError", "RuntimeError"),
        ("0.4.38", "Shardy", "f.def_partition(split, infer)", "f.partition(split)"),
        ("0.4.30", "wraps", "wraps(f)(g).lower(1)", "f.lower(1)"),
        ("0.4.13", "first key", "jax.random.PRNGKey(0, impl='rbg')", "jax.random.PRNGKey(0)"),
        ("0.4.30", "own dtype", "jnp.zeros(2, jnp.ones(1))", "jnp.zeros(2, dtype=x.dtype)"),
        ("0.4.13", "subclassed", "class Key(jtu.DictKey): pass", "jtu.DictKey(1)"),
        ("0.3.15", "test for one", "isinstance(x, ad.JVPTracer)", "isinstance(x, core.Tracer)"),
        ("0.3.15", "hashable seed", "import random\nrandom.seed((1, 2))", "args.seed, seed"),
        ("0.3.15", "took a set", "import random\nrandom.sample({1}, 1)", "model.sample({1})"),
        ("0.2.20", "set of effects", "class P(B):\n def abstract_eval(s): 0", "class P(B): 0"),
        ("0.2.9", "32 bits", "x / 2**32", "x / 2**16"),
        ("0.6.2", "float64", "jax.custom_vjp, np.float64", "jax.custom_vjp, primals"),
    ],
)
def test_a_change_is_listed_only_where_it_may_strike(as_of, phrase, struck, spared):
    assert phrase in notes(struck, as_of)
    assert phrase not in notes(spared, as_of)


@pytest.mark.parametrize("call", ["jnp.arange(6.0)", "jnp.arange(1, n)", "jnp.arange(0, n, 2)"])
def test_a_range_of_whole_steps_stays_plain(call):
    source = f"import jax.numpy as jnp\n{call}\n"
    result, outcome = migrate(source, as_of="0.6.2")
    assert (result, list(outcome.doubts)) == (source, [])


@pytest.mark.parametrize("call", ["jnp.arange(0.1, 9)", "jnp.arange(0, 1, 0.1)"])
def test_a_range_of_fractions_keeps_its_rounding(call):
    assert "v0_6_2" in migrate(f"import jax.numpy as jnp\n{call}\n", as_of="0.6.2")[0]
