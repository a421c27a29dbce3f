"""Small names of `config`, `core`, `tree_util` and their neighbours."""

from probe import error_of, printed_by, written_for


@written_for("0.4.13")
def flags_and_states_that_a_library_defines():
    from jax import config

    config.DEFINE_bool("probe_toggle", True, "")
    config.DEFINE_enum("probe_colour", "red", enum_values=["red", "blue"], help="")
    config.DEFINE_float("probe_rate", 0.5, "")
    config.DEFINE_integer("probe_count", 3, "")
    config.update("probe_count", 4)
    flags = [config.read(f"probe_{name}") for name in ("toggle", "colour", "rate", "count")]
    scale = config.define_float_state("probe_scale", 1.5, "")
    word = config.define_string_state("probe_word", "a", "")
    thing = config.define_string_or_object_state("probe_thing", None, "")
    with scale(2.5), word("b"), thing((1, 2)):
        inside = config.probe_scale, config.probe_word, config.probe_thing
    outside = config.probe_scale, config.probe_word, config.probe_thing
    return flags, inside, outside


@written_for("0.4.13")
def asking_whether_a_flag_exists():
    from jax import config

    return [error_of(config.check_exists, name) for name in ("jax_enable_x64", "no_such_flag")]


@written_for("0.4.13")
def devices_and_buffers_of_arrays():
    import jax
    import jax.numpy as jnp

    x = jax.device_put(jnp.arange(2.0), jax.devices()[1])
    return x.device().id, list(x.device_buffers)


@written_for("0.6.2")
def layouts_of_arrays_and_programs():
    import jax
    import jax.numpy as jnp

    x = jnp.ones((2, 3))
    compiled = jax.jit(jnp.sin).lower(x).compile()
    layouts = x.layout, compiled.input_layouts[0][0], compiled.output_layouts
    return [each.sharding == x.sharding for each in layouts]


@written_for("0.2.20")
def callback_transform_by_its_parts():
    import jax
    import jax.numpy as jnp
    from jax import core, lax
    from jax import linear_util as lu
    from jax.experimental import callback

    def sin_to_cos(primitive, values, params):
        return lax.cos(*values) if primitive is lax.sin_p else primitive.bind(*values, **params)

    seen = []

    def fun(x):
        seen.append(isinstance(x, callback.CallbackTracer))
        return [jnp.sin(x)]

    x = jnp.float32(1)
    whole = callback.callback_fun(lu.wrap_init(fun), [x], sin_to_cos, False)
    with core.new_main(callback.CallbackTrace, callback=sin_to_cos, strip_calls=False) as main:
        by_hand = callback.callback_subtrace(lu.wrap_init(fun), main).call_wrapped(x)
    staged = callback.callback_jaxpr(jax.make_jaxpr(lax.sin)(x), sin_to_cos, False)
    has_rule = [p in callback.custom_callback_rules for p in (lax.scan_p, lax.while_p, lax.sin_p)]
    return whole, by_hand, core.jaxpr_as_fun(staged)(x), seen, has_rule


@written_for("0.2.20")
def host_callback_errors_and_type_variables():
    from jax.experimental import host_callback as hcb

    return [
        hcb.TapFunctionException is hcb.CallbackException,
        hcb.CallbackException.__mro__[1].__name__,
        repr((hcb.T, hcb.U)),
        hcb.stop_outfeed_receiver(),
    ]


@written_for("0.4.30")
def host_callback_flavours():
    from jax.experimental import host_callback as hcb

    return {each.name: each.value for each in hcb.CallbackFlavor}, hcb.logger.name


@written_for("0.4.30", needs="0.4.36")
def exported_functions_by_the_old_module():
    import jax
    import jax.numpy as jnp
    from jax.experimental import export

    exported = export.export(jax.jit(jnp.sin))(1.0)
    return export.call(exported)(2.0)


@written_for("0.4.13")
def keys_of_the_other_generators():
    import jax

    def key_of(impl):
        with jax.default_prng_impl(impl):
            return getattr(jax.random, f"{impl}_key")(7)

    return key_of("rbg"), key_of("unsafe_rbg")


@written_for("0.4.13")
def an_axis_bound_with_a_tag():
    from jax import core, lax

    with core.extend_axis_env_nd([("i", 3)], None):
        return int(lax.psum(1, "i"))


@written_for("0.3.15")
def histograms_paths_and_shapes():
    from jax import jaxpr_util, tree_util
    from jax._src.tree_util import _RegistryEntry
    from jax.interpreters import masking

    entries = tree_util.AttributeKeyPathEntry("a"), tree_util.GetitemKeyPathEntry("b")
    return [
        printed_by(jaxpr_util.print_histogram, {"add": 12, "mul": 3, "sin": 3}),
        [(entry.key, entry.pprint()) for entry in entries],
        _RegistryEntry._fields,
        [masking.is_polymorphic((2, 3)), masking.is_tracing(), masking.shape_as_value((2, 3))],
    ]


@written_for("0.8.3")
def memory_spaces():
    from jax.memory import Space

    return [Space.Device.name, Space.Host.name]


@written_for("0.6.2")
def private_pickling_and_varying_axes():
    from jax._src import core, partition_spec
    from jax.interpreters import ad

    zero = ad.Zero.from_primal_value(1.0)
    return [
        tuple(partition_spec.unpickle_pspec(("x", None), frozenset(), frozenset())),
        sorted(core.ShapedArray((2,), zero.aval.dtype, vma=frozenset()).vma),
        [zero.aval.shape, str(zero.aval.dtype)],
    ]


@written_for("0.3.15")
def an_array_from_its_pickled_state():
    import numpy as np
    from jax._src import device_array

    state = np.arange(3.0, dtype="float32").__reduce__()
    return device_array.reconstruct_device_array(*state, {"weak_type": False, "named_shape": {}})


@written_for("0.2.20")
def flat_functions():
    import jax
    from jax import api_util
    from jax import linear_util as lu

    one, pair = jax.tree_structure(0), jax.tree_structure(((1, 2), {}))
    _, dynamic = api_util.argnames_partial(lu.wrap_init(dict), ("a",), {"a": 5, "b": 2})
    flat, _ = api_util.flatten_fun(lu.wrap_init(max), pair)
    tree, has_keywords = api_util.flattened_fun_in_tree(flat)
    return [
        api_util.apply_flat_fun(lambda x, y: [x + y], (pair, one), 1, 2),
        dynamic,
        [tree == pair, has_keywords],
    ]


@written_for("0.2.20")
def abstract_values_and_dimensions():
    import numpy as np
    from jax import core
    from jax._src import abstract_arrays

    x = np.ones(2, "float32")
    shaped = abstract_arrays.make_shaped_array(x)
    return [
        [error_of(core.check_valid_jaxtype, each) for each in (x, "text")],
        [core.concrete_aval(x).val, shaped.str_short(), shaped.join(shaped).str_short()],
        [core.diff_dim(5, 2), core.sum_dim(1, 2, 3)],
        [core.greater_equal_dim(2, 3), core.symbolic_equal_dim(2, 2)],
        [error_of(core.typecheck_assert, each, "no") for each in (True, False)],
        [isinstance(core.bot, core.Bot), isinstance(core.bot, core.AbstractValue)],
    ]


@written_for("0.4.30")
def records_of_0_4():
    from jax import core
    from jax._src import sharding_impls
    from jax.interpreters import partial_eval as pe

    with pe.trivial_ctx(None) as nothing:
        return [
            nothing,
            [core.non_negative_dim(-2), core.non_negative_dim(2)],
            core.JaxprDebugInfo._fields,
            [sharding_impls.is_unspecified(x) for x in (sharding_impls.UNSPECIFIED, None)],
        ]


@written_for("0.3.15")
def named_axes_of_primitives():
    from jax import core, lax

    collective = core.AxisPrimitive("collective")
    return [
        [core.AxisEnvFrame._fields, isinstance(collective, core.Primitive)],
        sorted(core.used_axis_names(lax.psum_p, {"axes": ("i", "j"), "axis_index_groups": None})),
    ]


@written_for("0.3.15")
def equations_in_short_and_outfeed():
    import jax
    from jax import core, lax

    jaxpr = jax.make_jaxpr(jax.jit(lax.sin))(1.0).jaxpr
    before = core.jaxpr_uses_outfeed(jaxpr)
    core.outfeed_primitives.add(lax.sin_p)
    after = core.jaxpr_uses_outfeed(jaxpr), core.primitive_uses_outfeed(lax.cos_p, {})
    core.outfeed_primitives.remove(lax.sin_p)
    return before, after, core.str_eqn_compact("pow", {"y": 2})


@written_for("0.2.20")
def equations_and_variables_built_by_hand():
    import jax
    from jax import core, lax

    jaxpr = jax.make_jaxpr(lax.sin)(1.0).jaxpr
    equation = core.JaxprEqn(jaxpr.invars, jaxpr.outvars, lax.cos_p, {}, jaxpr.eqns[0].source_info)
    rebuilt = core.Jaxpr([], jaxpr.invars, jaxpr.outvars, [equation])
    return core.eval_jaxpr(rebuilt, [], 1.0), core.DropVar().aval is core.abstract_unit


@written_for("0.4.13", needs="0.11.0")
def an_argument_turned_into_a_constant():
    import jax
    from jax import core

    jaxpr = jax.make_jaxpr(lambda x, y: x - y)(1.0, 1.0).jaxpr
    moved = jaxpr.replace(constvars=jaxpr.invars[:1], invars=jaxpr.invars[1:])
    return len(moved.constvars), len(moved.invars), core.eval_jaxpr(moved, [5.0], 2.0)


@written_for("0.3.15")
def levels_of_nested_traces():
    import jax

    seen = []

    def inner(x, y):
        seen.append([y._trace.level > x._trace.level, x._trace.sublevel == y._trace.sublevel])
        return x * y

    jax.jvp(lambda x: jax.jvp(lambda y: inner(x, y), (1.0,), (1.0,))[0], (1.0,), (1.0,))
    return seen


@written_for("0.4.13")
def call_primitives_bound_to_functions():
    import jax
    from jax import linear_util as lu
    from jax._src import core

    def doubled(primitive):
        return lambda x: primitive.bind(lu.wrap_init(lambda y: [2 * y]), x)[0]

    return [jax.jit(doubled(each))(1.5) for each in (core.call_p, core.closed_call_p)]


@written_for("0.3.15")
def staging_as_control_flow_did():
    import jax
    from jax import core
    from jax import linear_util as lu
    from jax._src.lax import control_flow
    from jax.interpreters import partial_eval as pe

    tree, avals = jax.tree_util.tree_structure((0,)), (core.ShapedArray((), "float32"),)
    closed, consts, out_tree = control_flow._initial_style_jaxpr(jax.lax.sin, tree, avals, "f")
    jaxpr, *_ = control_flow._initial_style_open_jaxpr(jax.lax.cos, tree, avals, "f")
    fun = lu.annotate(lu.wrap_init(lambda x: [x * x]), ((avals[0], True),))
    final, out_type, _ = pe.trace_to_jaxpr_final2(fun)
    return [
        [core.jaxpr_as_fun(closed)(1.0), list(consts), out_tree.num_leaves],
        [core.eval_jaxpr(each, [], 3.0) for each in (jaxpr, final)],
        [(aval.str_short(), is_explicit) for aval, is_explicit in out_type],
        pe.debug_info(lambda x: x, None, False, "f").traced_for,
    ]


def results_of_staging():
    from jax._src import core, linear_util
    from jax._src.interpreters import partial_eval as pe

    fun = linear_util.wrap_init(lambda x: [x + x])
    jaxpr, _, *rest = pe.trace_to_jaxpr_dynamic(fun, [core.ShapedArray((), "float32")])
    return len(jaxpr.eqns), [list(each) for each in rest]


@written_for("0.4.13")
def staging_gave_three_results():
    return results_of_staging()


@written_for("0.4.30")
def staging_gave_four_results():
    return results_of_staging()


@written_for("0.2.20", needs="0.9.0")
def steps_of_partial_evaluation():
    import jax
    from jax import core
    from jax import linear_util as lu
    from jax.interpreters import partial_eval as pe

    aval, seen = core.ShapedArray((), "float32"), []

    def fun(x):
        y, variable = jax.lax.sin(x), core.gensym()(aval)
        seen.append(pe.recipe_to_eqn(lambda _: variable, y.recipe).primitive.name)
        known = x._trace.full_raise(2.0)
        seen.append(pe.instantiate_const_at(x._trace, True, known).is_known())
        return [y, y]

    counted, count = pe.count_outputs(lu.wrap_init(fun))
    pe.trace_to_jaxpr(counted, [pe.PartialVal.unknown(aval)])
    staged, *_ = pe.partial_eval_to_jaxpr_dynamic(
        lu.wrap_init(lambda x: [x * x]), [pe.PartialVal.unknown(aval)]
    )
    refusal = error_of(pe.partial_eval_jaxpr_custom_rule_not_implemented, None, [], [], None)
    return seen, count(), core.eval_jaxpr(staged, [], 3.0), refusal
