"""`migrate --run` counts an old result only where today's differs."""

import jax
import jax.numpy as jnp
import pytest

from jaxcompat._legacy.comparison import on_difference


def clipped(x):
    return jnp.minimum(x, 1.0)


def without_gradient(x):
    return jnp.where(x > 1, jax.lax.stop_gradient(x), x)


def differs(old, value, transform=lambda f: f):
    told = []

    def call(x):
        on_difference(old, lambda x: x * 1.0, (x,), {}, lambda: told.append(True))
        return old(x)

    transform(call)(jnp.float32(value))
    jax.effects_barrier()
    return bool(told)


@pytest.mark.parametrize("transform", [lambda f: f, jax.jit, lambda f: jax.grad(jax.jit(f))])
def test_only_values_that_differ_count(transform):
    assert [differs(clipped, x, transform) for x in (0.5, 2.0)] == [False, True]


@pytest.mark.parametrize("transform", [jax.grad, jax.jit])
def test_a_derivative_counts(transform):
    assert [differs(without_gradient, x, transform) for x in (0.5, 2.0)] == [False, True]


def test_a_type_or_an_error_counts():
    assert differs(lambda x: x.astype("float16"), 0.5)
    assert differs(lambda x: [x], 0.5)
    told = []
    on_difference(abs, lambda x: x / 0, (1,), {}, lambda: told.append("error"))
    on_difference(id, id, (print,), {}, lambda: told.append("function"))
    assert told == ["error", "function"]
