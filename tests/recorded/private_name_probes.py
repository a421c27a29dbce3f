"""Names that were never public, and that libraries import."""

from probe import written_for


@written_for("0.4.13")
def private_helpers_of_libraries():
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax import linear_util
    from jax._src import api, dtypes, tree_util
    from jax._src.numpy.lax_numpy import _einsum, int_

    value, pull_back = api._vjp(linear_util.wrap_init(jnp.sin), 1.0)
    keyed, _ = tree_util._registry_with_keypaths[dict].flatten_with_keys({"b": 1, "a": 2})
    numbers = (1.0, jnp.asarray(1), jnp.ones(()), np.float64(1))
    return [
        (value, pull_back(2.0), jax.jax.numpy.ones(1, int_), callable(_einsum)),
        [(str(key), leaf) for key, leaf in keyed],
        [dtypes.is_python_scalar(each) for each in numbers],
        int in tree_util._registry_with_keypaths,
        tree_util.DictKey in tree_util.BuiltInKeyEntry.__args__,
    ]


@written_for("0.2.20")
def private_names_of_the_api_module():
    import jax.numpy as jnp
    from jax.api import _std_basis

    return _std_basis(jnp.ones(2))


@written_for("0.2.20")
def private_names_that_only_moved():
    import jax.numpy as jnp
    from jax._src.api import _check_arg
    from jax._src.lax import lax
    from jax._src.lax.lax import conv_general_dilated_p, dynamic_slice_p, index_take
    from jax._src.numpy.lax_numpy import _canonicalize_axis, _where

    x = jnp.arange(3.0)
    return (
        [each.name for each in (conv_general_dilated_p, dynamic_slice_p, lax.reduce_window_max_p)],
        index_take(x, (jnp.array([2, 0]),), (0,)),
        _where(x > 1, x, -x),
        _canonicalize_axis(-1, 3),
        _check_arg(x),
        hasattr(lax, "never_there"),
    )
