"""The small names of `xla`, `xla_bridge` and `xla_client`."""

from probe import error_of, written_for


def result_of(computation, *arguments):
    from jax.interpreters import xla
    from jax.lib import xla_bridge, xla_client

    backend = xla_bridge.get_backend()
    executable = xla.backend_compile(backend, computation, xla_bridge.get_compile_options(1, 1))
    return xla_client.execute_with_python_values(executable, arguments, backend)


def translated_by(table, rule, *args):
    """The result of a primitive with that rule, whose type is that of its first operand."""
    import jax

    primitive = jax.core.Primitive("translated")
    primitive.def_abstract_eval(lambda x, *others: jax.core.ShapedArray(x.shape, x.dtype))
    table[primitive] = rule
    return jax.jit(primitive.bind)(*args)


@written_for("0.2.20")
def axis_environments_and_names():
    from jax.interpreters import xla

    environment = xla.extend_axis_env(xla.AxisEnv(4, ("i",), (2,)), "j", 2)
    return [
        [environment.nreps, environment.names, environment.sizes],
        [xla.axis_read(environment, "j"), error_of(xla.axis_read, environment, "k")],
        xla.extend_name_stack("a/", xla.wrap_name("f", "jit")),
        xla.check_backend_params({"backend": "cpu", "n": 1}, "cpu"),
    ]


@written_for("0.2.20", needs="0.4.30")
def a_computation_built_and_run():
    import numpy as np
    from jax.interpreters import xla
    from jax.lib import xla_bridge as xb
    from jax.lib import xla_client as xc

    class Boxed:
        pass

    xb.register_constant_handler(Boxed, lambda c, *_: [xb.constant(c, np.float32(10))])
    c, x = xb.make_computation_builder("sum"), np.array([1, 2], "float32")
    argument = xb.parameter(c, 0, xc.shape_from_pyval(x))
    pair = xc.ops.Tuple(c, [argument, *xb.constant_general(c, Boxed())])
    total = xc.ops.Add(*xla.xla_destructure(c, pair))
    return [
        result_of(c.build(total), x),
        isinstance(total, xla.XlaOp),
        xb.normalize_to_xla_dtypes((np.float64(1), [2])),
    ]


@written_for("0.2.20")
def shardings_leave_values_alone():
    import jax.numpy as jnp
    from jax.interpreters import xla
    from jax.lib import xla_bridge as xb
    from jax.lib import xla_client as xc

    whole = xc.OpSharding()
    whole.type = xc.OpSharding.Type.REPLICATED

    def rule(c, x):
        x = xb.with_sharding(c, None, xc.ops.Neg, x)
        return xb.with_sharding_proto(c, whole, xc.ops.Add, x, x)

    c = xb.make_computation_builder("annotated")
    x = xb.set_sharding(c, xb.constant(c, jnp.ones(2)), None)
    return [
        translated_by(xla.translations, rule, jnp.ones(2)),
        c.get_shape(xb.set_sharding_proto(c, x, whole)).dimensions(),
        len(xb.tuple_sharding_proto([whole, whole]).tuple_shardings),
    ]


@written_for("0.3.15")
def records_that_operations_take():
    from jax.lib import xla_client as xc

    def fields(record):
        found = {name: getattr(record, name) for name in dir(record) if name[0] != "_"}
        return {name: value for name, value in found.items() if not callable(value)}

    kinds = (
        xc.ConvolutionDimensionNumbers,
        xc.DotDimensionNumbers,
        xc.OpMetadata,
        xc.PaddingConfig,
        xc.PaddingConfigDimension,
        xc.PrecisionConfig,
        xc.ReplicaGroup,
    )
    return [
        [fields(kind()) for kind in kinds],
        {each.name: each.value for each in xc.PaddingType},
        [group.replica_ids for group in xc.make_replica_groups([(0, 1), (2,)])],
        xc.ShapeIndex([0, 1]) == xc.ShapeIndex([0, 1]),
    ]


@written_for("0.3.15")
def a_heap_profile_is_compressed():
    from jax.lib import xla_bridge, xla_client

    return list(xla_client.heap_profile(xla_bridge.get_backend())[:2])


@written_for("0.2.20")
def device_arrays_by_their_functions():
    import jax
    import jax.numpy as jnp
    from jax.interpreters import xla

    x = jnp.arange(2.0)
    (buffer,) = xla.device_put(x)
    aval, device = xla.arg_spec(x)
    jax.config.update("jax_debug_nans", True)
    try:
        (nan,) = xla.device_put(float("nan"))
        checks = [error_of(xla.check_special, "f", [each]) for each in (buffer, nan)]
    finally:
        jax.config.update("jax_debug_nans", False)
    return [
        [type(xla.copy(x)).__name__, xla.item(x[1]), xla.prefetch(x) is x],
        list(map(xla.type_is_device_array, (x, 1.0))),
        xla.make_device_array(aval, device, buffer),
        xla.xla_primitive_callable(jax.lax.neg_p, (aval, device))(x),
        checks,
    ]


@written_for("0.2.20")
def literals_and_collectives_of_a_jaxpr():
    import jax
    from jax.interpreters import xla

    jaxpr = jax.make_jaxpr(lambda x: jax.lax.psum(x * 3.0, "i"), axis_env=[("i", 2)])(1.0).jaxpr
    literals = [float(each) for each in xla.jaxpr_literals(jaxpr)]
    return literals, [each.name for each in xla.jaxpr_collectives(jaxpr)]


@written_for("0.2.20")
def shapes_and_element_types():
    import jax
    import numpy as np
    from jax.interpreters import xla
    from jax.lib import xla_bridge as xb
    from jax.lib import xla_client as xc

    aval = jax.core.ShapedArray((2, 3), np.dtype("int8"))
    (shape,), (same,) = xla.aval_to_xla_shapes(aval), xla.xla_shape_handlers[type(aval)](aval)
    nested = xc.Shape.tuple_shape([shape, xc.Shape.tuple_shape([same])])
    return [
        [(path, leaf.dimensions()) for path, leaf in xla.flatten_shape(nested)],
        [module.dtype_to_etype(np.float64).name for module in (xb, xc)],
        xc.DTYPE_TO_XLA_ELEMENT_TYPE["bool"].name,
        str(xc.XLA_ELEMENT_TYPE_TO_DTYPE[xc.PrimitiveType.U16]),
        [np.dtype(each) in xb.supported_numpy_dtypes() for each in ("float32", "float64")],
    ]


@written_for("0.2.20", needs="0.12.2")
def rules_that_jax_had_ready():
    import jax
    import jax.numpy as jnp
    from jax import linear_util as lu
    from jax.interpreters import xla

    x = jnp.array([1.0, 2.0])
    aval, no_axes = jax.core.ShapedArray(x.shape, x.dtype), xla.AxisEnv(1, (), ())
    initial = jax.core.Primitive("initial")
    initial.multiple_results = True
    initial.def_abstract_eval(lambda x: [aval])
    xla.initial_style_translations[initial] = xla.lower_fun_initial_style(lambda x: [x * x])
    return [
        translated_by(xla.translations, xla.add_jaxvals_translation_rule, x, x),
        translated_by(xla.translations, xla.zeros_like_translation_rule, x),
        jax.jit(initial.bind)(x),
        result_of(xla.primitive_computation(jax.lax.neg_p, no_axes, None, False, aval), x),
        result_of(xla.primitive_subcomputation(jax.lax.add_p, aval, aval), x, x),
        xla.xla_call(
            lu.wrap_init(lambda x: [x + 1]),
            x,
            device=None,
            backend=None,
            name="f",
            donated_invars=(False,),
            inline=False,
        ),
        initial in xla.call_translations,
    ]


@written_for("0.3.15", needs="0.4.30")
def rules_that_take_a_context():
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax.interpreters import mlir, xla
    from jax.lib import xla_client as xc

    seen = []

    def rule(ctx, avals_in, avals_out, x):
        seen.append([isinstance(ctx, xla.TranslationContext), ctx.replace(platform="x").platform])
        return [xc.ops.Neg(x)]

    def negated(table):
        primitive = jax.core.Primitive("negated")
        primitive.def_abstract_eval(lambda x: jax.core.ShapedArray(x.shape, x.dtype))
        table[primitive] = rule
        mlir.register_lowering(primitive, mlir.xla_fallback_lowering(primitive))
        return jax.jit(primitive.bind)(jnp.ones(2))

    special = jax.core.Primitive("special")
    xla.register_collective_primitive(special)
    xla.register_initial_style_primitive(special)
    c = xc.XlaBuilder("constant")
    with mlir.make_ir_context():
        module = mlir.xla_computation_to_mhlo_module(c.build(xc.ops.Constant(c, np.ones(3, "i"))))
        has_constant = "tensor<3xi32>" in str(module)
    return [
        [negated(xla._translations), negated(xla._backend_specific_translations["cpu"]), seen],
        [special in xla._collective_primitives, special in xla._initial_style_primitives],
        [xla.TranslationRule.__name__, xla.dtype_to_primitive_type(np.dtype("int8")).name],
        has_constant,
    ]
