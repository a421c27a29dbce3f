"""Arguments and operands that only the first releases of 0.2 took."""

from probe import written_for


@written_for("0.2.0")
def wide_integers_beside_floats():
    import jax.numpy as jnp

    x, wide = jnp.full(1, 3.0), 2**40
    return x + wide, wide + x, x - wide, wide - x, x * wide, wide * x, x / wide * wide, wide / x


@written_for("0.2.0")
def padding_lists_with_a_positional_value():
    import jax.numpy as jnp

    return jnp.pad([1, 2], 1, "constant", 7)


@written_for("0.2.0")
def complex_corners():
    import jax.numpy as jnp

    return jnp.i0(jnp.array([3 + 4j])), jnp.arccosh(
        jnp.array([-2 + 1j, -2 - 1j, 2 + 1j, -0.3 + 1j])
    )


@written_for("0.2.0")
def unhashable_static_argument_of_jit():
    import jax

    scaled = jax.jit(lambda x, items: x * len(items), 1)
    return scaled(1.0, [1, 2]), scaled(1.0, [1]), scaled(1.0, (1, 2, 3))
