"""What old releases of the usual research libraries relied on, without the libraries."""

from probe import written_for


@written_for("0.2.10")
def conversion_takes_none():
    # NumPyro 0.6 converts a trajectory length that may be None.
    import jax
    import jax.numpy as jnp

    convert = jax.lax.convert_element_type
    return convert(None, jnp.float32), convert(1, jnp.float32)


@written_for("0.2.20")
def static_arguments_of_a_wrapper_are_its_own():
    # Equinox 0.3 jits a function of four arguments that `wraps` the user's.
    import functools

    import jax

    def double(x):
        return 2 * x

    @functools.wraps(double)
    def positional(x, function, count):
        return function(x) * len(range(count))

    @functools.wraps(double)
    def named(*args, count):
        return double(*args) * len(range(count))

    return [
        jax.jit(positional, static_argnums=(1, 2))(1.0, double, 3),
        jax.jit(named, static_argnames="count")(1.0, count=4),
    ]


@written_for("0.2.20")
def a_walk_of_packages_gives_finders_that_find_modules():
    # Hydra loads its plugins in this way until its release 1.2.
    import json
    import pkgutil

    finder = next(pkgutil.iter_modules(json.__path__)).module_finder
    return finder.find_module("json.tool").name, finder.find_module("json.absent")
