"""Values that stayed concrete, usable or on the host."""

from probe import written_for


@written_for("0.3.15")
def donated_arrays_stay_usable_on_cpu():
    import warnings

    import jax
    import jax.numpy as jnp

    x = jnp.arange(3.0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return jax.jit(lambda x: x + 1, donate_argnums=0)(x), x


@written_for("0.2.20")
def constants_are_concrete_under_jit():
    import jax
    import jax.numpy as jnp

    def use(x):
        masked = x[jnp.array([True, False, True])]
        return masked * int(jnp.float32(2)), x[: jnp.asarray(2)], jnp.array([x[0], 7])

    return jax.jit(use)(jnp.arange(3.0))


@written_for("0.2.20")
def load_gives_numpy():
    import io

    import jax.numpy as jnp
    import numpy as np

    file = io.BytesIO()
    np.save(file, np.arange(2.0))
    file.seek(0)
    return jnp.load(file)


@written_for("0.4.13")
def python_numbers_print_plainly():
    import jax

    return repr(jax.lax.stop_gradient([1, 2.5]))
