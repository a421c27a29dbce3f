"""What old releases of the usual research libraries relied on, without the libraries."""

from probe import written_for


@written_for("0.2.10")
def conversion_takes_none():
    # NumPyro 0.6 converts a trajectory length that may be None.
    import jax
    import jax.numpy as jnp

    convert = jax.lax.convert_element_type
    return convert(None, jnp.float32), convert(1, jnp.float32)
