"""Rarer breakages from JAX's changelog and issue trackers."""

from probe import written_for


@written_for("0.4.13")
def objects_that_convert_to_arrays():
    import types

    import jax
    import jax.numpy as jnp

    class Variable:
        def __jax_array__(self):
            return jnp.arange(3.0)

    look_alike = types.SimpleNamespace(shape=(2,), dtype=jnp.dtype("float32"))
    try:
        jax.jit(jnp.sin)("text")
    except TypeError:
        return (
            jax.jit(lambda x: x + 1)(Variable()),
            jnp.sin(Variable()),
            jax.lax.neg(Variable()),
            jax.device_put(Variable()),
            jax.eval_shape(jnp.sin, look_alike).shape,
        )
    return "text was accepted"


@written_for("0.3.15")
def donated_arrays_stay_usable_on_cpu():
    import warnings

    import jax
    import jax.numpy as jnp

    x = jnp.arange(3.0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return jax.jit(lambda x: x + 1, donate_argnums=0)(x), x


@written_for("0.4.13")
def defaultdict_leaves_in_insertion_order():
    from collections import defaultdict

    from jax import tree_util

    tree = defaultdict(int, b=1, a=2)
    mapped = tree_util.tree_map(str, tree)
    return tree_util.tree_leaves(tree), list(mapped.items()), tree_util.tree_leaves(dict(tree))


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


@written_for("0.2.20")
def floats_as_sizes_and_axes():
    import jax
    import jax.numpy as jnp

    x = jnp.array([0, 2, 1])
    return (
        jnp.indices((2.0, 1.0)),
        jnp.split(x, 3, 0.0),
        jnp.ravel_multi_index((x, x), (3.0, 3.0)),
        jax.lax.top_k(x, 2.0),
    )


@written_for("0.3.15")
def arrays_as_initial_values():
    import jax.numpy as jnp

    x, initial = jnp.array([[1.0, 5.0], [2.0, 3.0]]), jnp.array([4.0, 2.0])
    reductions = jnp.sum, jnp.prod, jnp.max, jnp.min
    masked = jnp.max(x, 0, initial=initial, where=x < 3)
    return [reduce(x, 0, initial=initial) for reduce in reductions], masked


@written_for("0.2.20")
def initializer_with_positional_dtype():
    import jax
    import jax.numpy as jnp

    init = jax.nn.initializers.variance_scaling(1.0, "fan_in", "uniform", -2, -1, jnp.float16)
    return str(jax.eval_shape(lambda key: init(key, (2, 2)), jax.random.PRNGKey(0)).dtype)


@written_for("0.2.20")
def sparse_matrices_as_buffers():
    import jax.numpy as jnp
    from jax.experimental import sparse

    dense = jnp.array([[0.0, 2.0], [3.0, 0.0]])
    rows, blocks = sparse.csr_fromdense(dense, nse=2), sparse.bcoo_fromdense(dense, nse=2)
    product = sparse.csr_matvec(*rows, dense[0], shape=(2, 2))
    return rows, product, sparse.bcoo_todense(*blocks, shape=(2, 2))


@written_for("0.4.30")
def gathering_in_one_process():
    import numpy as np
    from jax.experimental.multihost_utils import process_allgather

    return process_allgather({"row": np.arange(2), "scalar": np.float32(1)})


@written_for("0.4.30")
def specs_print_and_multiply_as_tuples():
    from jax.sharding import PartitionSpec

    spec = PartitionSpec("x", None)
    return repr(spec), f"{spec}", spec * 2, 2 * spec


@written_for("0.4.30")
def dataclass_with_an_unlisted_field():
    import dataclasses

    from jax import tree_util

    State = dataclasses.make_dataclass("State", ["x", "name", ("cache", int, 0)])
    tree_util.register_dataclass(State, ["x"], meta_fields=["name"])
    return dataclasses.astuple(tree_util.tree_map(lambda x: x + 1, State(1, "a", 9)))


@written_for("0.4.13")
def descriptions_of_arguments():
    import jax

    ((argument,), _) = jax.jit(abs).lower(1.0).args_info
    return argument.aval.shape, jax.ShapeDtypeStruct([None, 3], "float32").shape


@written_for("0.8.3")
def struct_with_varying_axes():
    import jax

    return [jax.ShapeDtypeStruct((2,), "float32", vma=axes).shape for axes in (None, {"x"})]


@written_for("0.4.30")
def attributes_of_an_exported_function():
    import warnings

    import jax
    from jax import export

    exported = export.export(jax.jit(abs))(1.0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return (
            exported.lowering_platforms,
            exported.uses_shape_polymorphism,
            exported.mlir_module_serialization_version >= 9,
        )


@written_for("0.4.38")
def layout_with_a_sharding():
    import jax
    from jax.experimental.layout import DeviceLocalLayout, Layout

    sharding = jax.sharding.SingleDeviceSharding(jax.devices()[0])
    layout = Layout(DeviceLocalLayout((1, 0)), sharding)
    automatic = Layout(device_local_layout=DeviceLocalLayout.AUTO)
    return (
        layout.device_local_layout.major_to_minor,
        layout.sharding == sharding,
        automatic.sharding,
    )


@written_for("0.2.20")
def unhashable_static_argument_of_pmap():
    import jax
    import jax.numpy as jnp
    import numpy as np

    def tile(x, options):
        return jnp.tile(x * jnp.array(2, "float32"), options[0])

    mapped = jax.pmap(tile, static_broadcasted_argnums=1)

    def tiled(x):
        return [mapped(x, options) for options in ([2], [3], (4,))]

    return [each.shape for each in jax.eval_shape(tiled, np.ones((1, 1)))]


@written_for("0.3.15")
def swish_of_integers():
    import jax
    import jax.numpy as jnp

    return jax.nn.swish(jnp.arange(3))


@written_for("0.4.13")
def python_numbers_print_plainly():
    import jax

    return repr(jax.lax.stop_gradient([1, 2.5]))


@written_for("0.2.20")
def collectives_are_registered_on_import():
    import jax
    from jax.interpreters import pxla

    pxla.multi_host_supported_collectives.add(jax.lax.pmax_p)
    return jax.lax.pmax_p in pxla.multi_host_supported_collectives


@written_for("0.4.30")
def plain_flatten_gave_the_structure_with_paths_too():
    from jax import tree_util

    class Box:
        def __init__(self, label, item):
            self.label, self.item = label, item

        def tree_flatten(self):
            return [self.item], "plain"

        def tree_flatten_with_keys(self):
            return [(tree_util.GetAttrKey("item"), self.item)], "keyed"

        @classmethod
        def tree_unflatten(cls, label, items):
            return cls(label, *items)

    class Crate(Box):
        pass

    tree_util.register_pytree_with_keys_class(Box)
    tree_util.register_pytree_with_keys(
        Crate, Box.tree_flatten_with_keys, Crate.tree_unflatten, flatten_func=Box.tree_flatten
    )
    mapped = tree_util.tree_map_with_path(
        lambda path, _: tree_util.keystr(path), [Box("", 1), Crate("", 2)]
    )
    return [(each.label, each.item) for each in mapped]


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


@written_for("0.4.13")
def keyword_in_both_spellings():
    import jax.numpy as jnp

    return jnp.quantile(jnp.arange(4.0), 0.4, method="lower", interpolation=None)
