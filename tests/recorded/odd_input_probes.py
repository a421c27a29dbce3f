"""Inputs that old JAX converted, and today's refuses."""

from probe import written_for


@written_for("0.2.10")
def none_converts_to_nan():
    import jax.numpy as jnp
    from jax import lax

    converted = [lax.convert_element_type(None, each) for each in (jnp.float32, jnp.float16)]
    return converted, jnp.array([None, 1], jnp.float32)


@written_for("0.4.30")
def none_for_a_value_or_a_dtype():
    import jax.numpy as jnp
    from jax import lax

    kept = lax.convert_element_type(jnp.ones(2, "float16"), None)
    return kept, jnp.float32(None), jnp.float16([None, 1])


@written_for("0.4.13")
def arrays_in_the_other_byte_order():
    import jax.numpy as jnp
    import numpy as np

    fits = np.array([1, 2], ">f8")
    return jnp.array(fits), jnp.asarray(fits.astype(">i2")), jnp.array(fits, ndmin=2)


@written_for("0.3.15")
def splitting_into_a_float_number_of_keys():
    import jax

    return jax.random.split(jax.random.PRNGKey(0), 3e0)
