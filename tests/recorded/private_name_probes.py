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


@written_for("0.2.20")
def public_functions_from_their_private_modules():
    import jax.numpy as jnp
    from jax._src.nn.initializers import glorot_normal
    from jax._src.numpy import lax_numpy
    from jax._src.random import PRNGKey, gamma, split
    from jax._src.tree_util import tree_map

    key, x = PRNGKey(3), jnp.arange(3.0)
    return [
        (split(key), gamma(key, 0.5), glorot_normal()(key, (2, 2))),
        (lax_numpy.take(x, 7), lax_numpy.take_along_axis(x, jnp.array([7]), 0)),
        (tree_map(lambda a, b: a, None, 1), lax_numpy.tanh(x)),
    ]


@written_for("0.4.13")
def private_random_bits():
    import jax
    from jax._src import prng, random

    key, was_raw = random._check_prng_key(jax.random.PRNGKey(5))
    return was_raw, random._random_bits(key, 16, (3,)), prng.random_bits(key, 32, (2,))


@written_for("0.3.15")
def references_are_discharged():
    import jax
    import jax.numpy as jnp
    from jax import linear_util
    from jax._src.lax.control_flow import for_loop
    from jax.interpreters import partial_eval as pe

    def bump(ref):
        ref[1] = ref[0] + 5
        return [ref[1]]

    aval = for_loop.ShapedArrayRef((2,), jnp.dtype("float32"))
    stateful, _, constants = pe.trace_to_jaxpr_dynamic(linear_util.wrap_init(bump), [aval])
    pure, constants = for_loop.discharge_state(stateful, constants)
    uses_swap = for_loop.swap_p in [eqn.primitive for eqn in stateful.eqns]
    return uses_swap, jax.core.eval_jaxpr(pure, constants, jnp.ones(2))


@written_for("0.4.30")
def groups_of_replicas():
    from jax._src import sharding_impls
    from jax._src.interpreters import pxla

    groups = pxla.axis_groups(sharding_impls.AxisEnv(12, ("a", "b"), (2, 3)), "b")
    return [list(map(int, group)) for group in groups]


@written_for("0.4.13")
def forward_derivative_of_a_wrapped_function():
    import jax.numpy as jnp
    from jax._src.api import _jvp, lu

    with_more = lu.wrap_init(lambda x: (x * x, x + 1))
    plain = _jvp(lu.wrap_init(jnp.sin), (1.0,), (2.0,))
    return plain, _jvp(with_more, (3.0,), (1.0,), has_aux=True)
