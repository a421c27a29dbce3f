import pytest

from jaxcompat._catalog import index
from jaxcompat_codemods._changes import (
    machinery,
    old_calls,
    operator_places,
    particular_places,
    plain_forms,
    preconditions,
    refinements,
    scientific_forms,
)
from tests.codemods.migrating import migrate


@pytest.mark.parametrize(
    ("phrase", "safe", "doubtful"),
    [
        ("must be boolean", "x.sum(axis=0), jnp.mean(x)", "x.sum(where=mask)"),
        ("must be boolean", "jax.nn.softmax(x, -1)", "jax.nn.softmax(x, -1, mask)"),
        ("`initial`", "jnp.sum(x)", "jnp.sum(x, **options)"),
        ("does not fit", "jnp.array(x), jnp.array(x, float)", "jnp.array(x, dtype)"),
        ("without axes", "jnp.where(x, 1, 2)", "jnp.where(x)"),
        ("Its bounds", "jnp.arange(1, len(x))", "jnp.arange(1, x)"),
        ("cannot be an array", "jnp.cumsum(x, -1)", "jnp.cumsum(x, axis)"),
        ("complex number is true", "x.astype(jnp.float32)", "x.astype(dtype)"),
        ("Python integers", "jnp.cos(x * jnp.pi), jnp.mean(x / 2)", "jnp.cos(x * 2)"),
        ("must be named", "x.at[0].set(1)", "x.at[0].set(*values)"),
        ("in braces", "jnp.einsum('ii', x)", "jnp.einsum(subscripts, x)"),
        ("bfloat16", "jax.random.normal(key, x.shape)", "jax.random.normal(key, (), x.dtype)"),
        ("default `p`", "jax.random.bernoulli(key, 0.1)", "jax.random.bernoulli(key)"),
    ],
)
def test_a_call_that_cannot_meet_a_change_is_not_in_doubt(phrase, safe, doubtful):
    _, outcome = migrate(f"import jax, jax.numpy as jnp\n{safe}\n{doubtful}\n", as_of="0.2.20")
    assert {each.line for each in outcome.doubts if phrase in each.message} == {3}


@pytest.mark.parametrize(
    ("field", "homes"),
    [
        ("precondition", [preconditions]),
        ("refinement", [refinements, machinery, plain_forms, scientific_forms]),
        ("places", [particular_places, operator_places]),
        ("old_call", [old_calls]),
    ],
)
def test_the_functions_that_entries_name_exist(field, homes):
    named = {getattr(entry, field, "") for entry in index.everything()} - {""}
    assert named
    assert named <= {name for home in homes for name in vars(home)}
