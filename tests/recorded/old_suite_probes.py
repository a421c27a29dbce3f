"""The private names that `tools.old_suites` adds to the catalog."""

from probe import error_of, written_for


@written_for("0.4.30", needs="0.7.2")
def counts_dtypes_and_meshes():
    import jax
    import numpy as np
    from jax._src import test_util as jtu

    doubled = jax.jit(lambda x: 2 * x)
    with jtu.count_pjit_cpp_cache_miss() as count:
        doubled(np.ones(1)), doubled(np.ones(1))
    doubled(np.ones(2))
    with jtu.set_host_platform_device_count(2):
        z = np.array([[1j, 2], [3, 4j]])
    return [
        count[0],
        [each.name for each in jtu.dtypes.custom_floats],
        dict(jtu.create_global_mesh((2, 1), ("x", "y")).shape),
        jtu.numpy_vecdot(z, z[::-1], 0),
    ]


@written_for("0.4.13")
def a_test_that_is_not_skipped():
    from jax._src import test_util as jtu

    return jtu.skip_on_xla_cpu_mlir(lambda self: "ran")(None)


@written_for("0.3.15")
def every_kind_of_jit():
    from jax._src import api
    from jax._src import test_util as jtu

    scalars = jtu.NUMPY_SCALAR_SHAPE, jtu.PYTHON_SCALAR_SHAPE
    name = jtu.format_test_name_suffix("add", scalars, ["float32"] * 2)
    kinds = {jit._name: float(jit(abs)(-2.0)) for jit in jtu.JIT_IMPLEMENTATION}
    return name, kinds, api._jit(False, lambda x, n: x * len(range(n)), static_argnums=1)(2.0, 3)


@written_for("0.4.30")
def functions_that_are_one_primitive():
    import jax
    import jax.numpy as jnp
    from jax._src.numpy.ufunc_api import get_if_single_primitive

    funs = jax.lax.add, jnp.multiply, lambda x, y: y - x, lambda x, y: x * y + x, lambda: 0
    return [getattr(get_if_single_primitive(f, *jnp.ones((2, 3))), "name", None) for f in funs]


@written_for("0.4.38")
def a_tuple_with_one_item_replaced():
    from jax._src.util import tuple_replace

    return [tuple_replace((1, 2, 3), index, 0) for index in (0, -1)]


@written_for("0.2.20")
def raw_transfers_and_walks_of_trees():
    from jax._src.lax.lax import _device_put_raw
    from jax._src.tree_util import _process_pytree

    arrays = [_device_put_raw(1.0, weak_type=each) for each in (True, False)]
    walked, structure = _process_pytree(sum, [1, (2, {"a": 3})])
    return arrays, [each.aval.weak_type for each in arrays], walked, structure.num_leaves


@written_for("0.6.2")
def removed_flags_set_by_the_private_helpers():
    import unittest

    from jax._src import config
    from jax._src import test_util as jtu

    seen, default = [], config.pmap_shmap_merge.value

    @jtu.with_config(jax_pmap_shmap_merge=True)
    class Merged(jtu.JaxTestCase):
        def test_flag(self):
            seen.append(config.pmap_shmap_merge.value)

    Merged("test_flag").run(unittest.TestResult())
    with jtu.thread_local_config_context(jax_pmap_shmap_merge=True, jax_disable_jit=True):
        seen.append([config.pmap_shmap_merge.value, config.disable_jit.value])
    seen.append(config.pmap_shmap_merge.value == default)
    return seen, error_of(config.update, "jax_dynamic_shapes", False)


@written_for("0.4.13", needs="0.12.1")
def operations_in_their_old_order():
    from jax._src.internal_test_util import lax_test_util

    return [record.op for record in lax_test_util.lax_ops()]
