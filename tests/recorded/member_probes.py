"""Old methods and attributes, and the old config object."""

from probe import written_for


@written_for("0.3.15")
def array_methods():
    import warnings

    import jax
    import jax.numpy as jnp

    def use(x):
        return x.split(2), x.tile(2), x.broadcast((1,)), x.broadcast_in_dim((2, 1), (0,))

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return use(jnp.arange(2)), jax.jit(use)(jnp.arange(2))


@written_for("0.3.15")
def arrays_as_buffers():
    import jax
    import jax.numpy as jnp

    x = jnp.arange(2)
    moved = x.copy_to_device(jax.devices()[1])
    return [
        moved.device().id,
        moved.device() is jax.devices()[1],
        moved.device_buffer.to_py(),
        type(x.to_py()).__name__,
        x.block_host_until_ready(),
        x.is_known_ready(),
        x.client.platform,
        x._device,
    ]


@written_for("0.2.20")
def clip_method():
    import jax.numpy as jnp

    return jnp.arange(4).clip(a_min=1, a_max=2), jnp.arange(4).clip(1, 2, None)


@written_for("0.4.13")
def arrays_as_numbers():
    import math

    import jax
    import jax.numpy as jnp

    one = jnp.array([[2.25]])
    try:
        several = float(jnp.ones(2))
    except TypeError:
        several = "refused"
    return [
        (float(one), int(one), complex(one), math.sqrt(one), several, bool(jnp.zeros(0))),
        jax.grad(lambda x: x.sum() * int(x))(one),
    ]


@written_for("0.4.13")
def typed_keys():
    import jax

    key = jax.random.key(7)
    return key.unsafe_raw_array(), key.impl.tag


@written_for("0.4.13")
def compiled_functions():
    import jax
    import jax.numpy as jnp

    lowered = jax.jit(lambda x: x + x).lower(jnp.ones(8))
    compiled = lowered.compile()
    (costs,) = compiled.cost_analysis()
    return [
        costs["flops"],
        lowered.cost_analysis()["flops"],
        "hlo.add" in lowered.as_text("mhlo"),
        [module.to_string().split()[0] for module in compiled.compiler_ir()],
    ]


@written_for("0.4.13")
def shape_dtype_structs():
    import jax

    sharding = jax.sharding.SingleDeviceSharding(jax.devices()[0])
    struct = jax.ShapeDtypeStruct((1,), "float32", {}, sharding)
    named = jax.ShapeDtypeStruct((1,), "int32", named_shape={})
    named.shape, named.sharding = (2, 3), sharding
    return struct.sharding == sharding, named.sharding == sharding, named.size, named.named_shape


@written_for("0.4.13")
def notes_in_a_named_shape():
    import jax

    struct = jax.ShapeDtypeStruct((2,), bool, {"sources": ["x"]})
    return struct.named_shape, isinstance(struct, jax.ShapeDtypeStruct), struct.size


@written_for("0.4.13")
def flags_of_a_library():
    import os
    import threading

    from jax.config import config

    seen = []
    os.environ["PROBE_DEPTH"] = "5"
    switch = config.define_bool_state("probe_switch", False, "", update_global_hook=seen.append)
    mode = config.define_enum_state("probe_mode", ["a", "b"], None, "")
    config.define_int_state("probe_depth", 1, "")
    config.DEFINE_string("probe_name", "x", help="")
    with switch(), mode("b"):
        seen += [config.probe_switch, config.probe_mode]
        thread = threading.Thread(target=lambda: seen.append(config.probe_switch))
        thread.start()
        thread.join()
    try:
        with mode("c"):
            seen.append("accepted")
    except ValueError:
        seen.append("refused")
    config.update("probe_switch", True)
    config.FLAGS.probe_name = "y"
    return (
        seen,
        config.probe_switch,
        config.probe_mode,
        config.probe_depth,
        config.read("probe_name"),
    )


@written_for("0.2.20")
def flags_of_jax():
    import jax
    import jax.config
    from jax.config import config

    config.enable_omnistaging()
    config.update("jax_omnistaging", True)
    config.update("jax_default_matmul_precision", "bfloat16_3x")
    precision = jax.lax.Precision.HIGH
    equation = jax.make_jaxpr(jax.lax.dot)(jax.numpy.ones(1), jax.numpy.ones(1)).eqns[0]
    config.update("jax_default_matmul_precision", None)
    return [
        config is jax.config,
        config.omnistaging_enabled,
        config.FLAGS.jax_enable_x64,
        config.read("jax_omnistaging"),
        equation.params["precision"] in (precision, (precision, precision)),
    ]


@written_for("0.2.20")
def flags_through_the_api_module():
    from jax.api import FLAGS

    return [FLAGS.jax_enable_x64]


@written_for("0.3.15")
def an_effect_is_added_to_the_lowerable_ones():
    import jax
    from jax.interpreters import mlir

    class Marking:
        pass

    effect, mark = Marking(), jax.core.Primitive("mark")
    mlir.lowerable_effects.add(effect)
    mark.def_effectful_abstract_eval(lambda x: (x, {effect}))
    mlir.register_lowering(mark, lambda context, x: [x])
    return jax.jit(lambda x: mark.bind(x) + 1)(1.0)


@written_for("0.3.15")
def tracers_do_not_convert_themselves():
    import jax

    def unwrapped(x):
        return x.__jax_array__() if hasattr(x, "__jax_array__") else 2 * x

    return jax.jit(unwrapped)(1.0), jax.grad(unwrapped)(1.0)


@written_for("0.3.15")
def batching_rule_of_host_calls_is_replaced():
    import jax
    import jax.numpy as jnp
    from jax.experimental import host_callback
    from jax.interpreters import batching

    def rule(leaves, axes, *, arg_treedef, result_treedef, **params):
        argument = jax.tree_util.tree_unflatten(arg_treedef, leaves)
        return [argument["x"] + result_treedef.num_leaves], [0]

    def call(x):
        return host_callback.call(lambda arg: arg["x"], {"x": x}, result_shape=x)

    usual = batching.primitive_batchers[host_callback.outside_call_p]
    batching.primitive_batchers[host_callback.outside_call_p] = rule
    try:
        return jax.vmap(call)(jnp.arange(2.0))
    finally:
        batching.primitive_batchers[host_callback.outside_call_p] = usual
