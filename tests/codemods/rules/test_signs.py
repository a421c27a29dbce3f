"""Changes that depend on values, where the source shows the values."""

import pytest

from tests.codemods.migrating import assert_migrates, assert_unchanged, migrate

HEAD = "import jax\nimport jax.numpy as jnp\nimport numpy as np\n"


@pytest.mark.parametrize(
    ("shown", "hidden", "as_of"),
    [
        ("jnp.array([1.0, None])", "jnp.array([1.0, x])", "0.3.15"),
        ("z = jnp.array([1 + 2j])\njnp.sign(2 * z)", "z = 2j\njnp.sign(x)", "0.4.13"),
        (
            "def f(dtype=jnp.bfloat16): jax.nn.initializers.normal(1.0, dtype)",
            "def f(dtype=jnp.float16): jax.nn.initializers.normal(1.0, dtype)",
            "0.3.25",
        ),
        ("jnp.vstack(row for row in rows)", "jnp.vstack([row for row in rows])", "0.4.13"),
        ("parts = x, [1]\njnp.hstack(parts)", "parts = x, y\njnp.hstack(parts)", "0.6.2"),
        (
            "jax.image.resize(x, (x.shape[0] / 2,), how)",
            "jax.image.resize(x, (x.shape[0] // 2,), how)",
            "0.2.20",
        ),
        (
            "jax.random.randint(key, (), 0, 9, jnp.uint8)",
            "jax.random.randint(key, (), 0, 9, jnp.int32)",
            "0.6.2",
        ),
        ("jax.dlpack.from_dlpack(to_dlpack(x))", "jax.dlpack.from_dlpack(x)", "0.6.2"),
        (
            "jax.tree.map(lambda axis, x: 0 if axis is None else x, axes, xs)",
            "jax.tree.map(lambda axis, x: 0 if x is None else x, axes, xs)",
            "0.4.30",
        ),
        (
            "def f(x): ...\njax.jit(f, static_argnums=(0, 1))",
            "def f(x, *rest): ...\njax.jit(f, static_argnums=(0, 1))",
            "0.4.13",
        ),
        (
            "import functools\n@functools.partial(jax.jit, static_argnames='n')\ndef f(x): ...",
            "import functools\n@functools.partial(jax.jit, static_argnames='n')\n@g\ndef f(x): ...",
            "0.4.13",
        ),
    ],
)
def test_a_call_goes_through_the_mirror_only_if_it_shows_the_change(shown, hidden, as_of):
    _, outcome = migrate(f"{HEAD}{shown}\n", as_of=as_of)
    assert [(each.fixable, each.uses_shim) for each in outcome.findings] == [(True, True)]
    assert_unchanged(f"{HEAD}{hidden}\n", as_of=as_of, ignore=frozenset(["flag-default"]))


def test_a_spelling_counts_only_in_old_code():
    assert_unchanged(f"{HEAD}jnp.sign(2j)\n")
    assert_unchanged(f"{HEAD}jnp.sign(2j)\n", as_of="0.4.30")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "jnp.hstack([x, [9.0], (1, 2)])",
            "jnp.hstack([x, jnp.asarray([9.0]), jnp.asarray((1, 2))])",
        ),
        ("jnp.percentile(x, range(9))", "jnp.percentile(x, jnp.asarray(range(9)))"),
    ],
)
def test_lists_become_arrays_in_place(before, after):
    assert_migrates(f"{HEAD}{before}\n", f"{HEAD}{after}\n")


def test_empty_arrays_become_zeros():
    source = HEAD + "jnp.{0}((2,), int), jnp.{0}_like(x)\n"
    assert_migrates(source.format("empty"), source.format("zeros"), as_of="0.6.2")
    assert_unchanged(source.format("empty"))


def test_numpys_solve_keeps_its_result_for_what_looks_like_a_batch():
    assert_unchanged(f"{HEAD}np.linalg.solve(a.T, b)\n", as_of="0.2.20")
    batched = f"{HEAD}a = np.stack(matrices)\nnp.linalg.solve(a, b)\n"
    assert 'methods.old(np.linalg, "0.2.20").solve(a, b)' in migrate(batched, as_of="0.2.20")[0]
    assert "\n_numpy_solve(a, b)" in migrate(batched, as_of="0.2.20", no_shim=True)[0]
    assert_unchanged(batched, as_of="0.6.2")


def test_a_silent_method_keeps_its_result_where_a_caller_passes_an_array():
    source = HEAD + "def f(samples):\n    return samples.copy()\nf({})\n"
    result, _ = migrate(source.format("jnp.ones(2)"), as_of="0.2.20")
    assert 'methods.old(samples, "0.2.20").copy()' in result
    assert_unchanged(source.format("[1]"), as_of="0.2.20")


def test_a_callback_that_fetches_its_arguments_needs_no_mirror():
    source = HEAD + "jax.debug.callback(lambda a: f({}), x)\n"
    assert_unchanged(source.format("jax.device_get(a)"), as_of="0.4.13")
    assert "jaxcompat" in migrate(source.format("a"), as_of="0.4.13")[0]
