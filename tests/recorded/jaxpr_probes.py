"""Building, reading and running jaxprs."""

from probe import written_for


def names_and_params(jaxpr):
    return [[eqn.primitive.name, sorted(eqn.params)] for eqn in jaxpr.eqns]


def sampler_of_primitives():
    import jax
    import jax.numpy as jnp
    from jax import lax

    def f(x):
        row = lax.reshape(lax.dot(lax.exp(x), lax.mul(x, x)), (4,))
        carried, _ = lax.scan(lambda c, y: (lax.add(c, y), ()), jnp.float32(0), row)
        picked = lax.switch(1, [lax.sin, lax.cos], carried)
        return picked, lax.top_k(row, 2), jnp.sum(row), jnp.max(row)

    return jax.make_jaxpr(f)(jnp.ones((2, 2))), jnp.arange(4.0).reshape(2, 2) / 4


def interpreted_with_bind_params():
    closed, x = sampler_of_primitives()
    env = dict(zip([*closed.jaxpr.constvars, *closed.jaxpr.invars], [*closed.consts, x]))
    for eqn in closed.jaxpr.eqns:
        values = [v.val if type(v).__name__ == "Literal" else env[v] for v in eqn.invars]
        subfuns, params = eqn.primitive.get_bind_params(eqn.params)
        out = eqn.primitive.bind(*subfuns, *values, **params)
        env.update(zip(eqn.outvars, out if eqn.primitive.multiple_results else [out]))
    shown = dict(names_and_params(closed.jaxpr))
    kept = [
        "exp",
        "mul",
        "dot_general",
        "reshape",
        "scan",
        "cond",
        "top_k",
        "reduce_sum",
        "reduce_max",
    ]
    return {name: shown[name] for name in kept}, [env[v] for v in closed.jaxpr.outvars]


@written_for("0.4.13")
def equations_of_0_4_13():
    return interpreted_with_bind_params()


@written_for("0.4.38")
def equations_of_0_4_38():
    return interpreted_with_bind_params()


@written_for("0.8.3")
def equations_of_0_8_3():
    return interpreted_with_bind_params()


@written_for("0.6.2")
def jit_was_named_pjit():
    import jax

    (eqn,) = jax.make_jaxpr(jax.jit(jax.lax.tanh))(1.0).eqns
    return eqn.primitive.name, str(eqn.primitive), names_and_params(eqn.params["jaxpr"])


@written_for("0.3.15")
def jit_was_an_xla_call():
    import jax
    from jax.interpreters import xla

    (eqn,) = jax.make_jaxpr(jax.jit(jax.lax.tanh))(1.0).eqns
    subfuns, params = eqn.primitive.get_bind_params(eqn.params)
    shown = [eqn.primitive is xla.xla_call_p, names_and_params(eqn.params["call_jaxpr"])]
    return shown, eqn.primitive.bind(*subfuns, 0.5, **params)


@written_for("0.4.30")
def pmap_was_an_xla_pmap():
    import jax
    import jax.numpy as jnp
    from jax import core

    def find(jaxpr):
        maps = [eqn for eqn in jaxpr.eqns if eqn.primitive.map_primitive]
        return maps[0] if maps else find(next(core.subjaxprs(jaxpr)))

    eqn = find(jax.make_jaxpr(jax.pmap(jax.lax.tanh, "i"))(jnp.ones((2, 3))).jaxpr)
    body = eqn.params["call_jaxpr"]
    axes = [eqn.params[name] for name in ("axis_name", "axis_size", "in_axes", "out_axes")]
    subfuns, params = eqn.primitive.get_bind_params(eqn.params)
    out = eqn.primitive.bind(*subfuns, jnp.ones((2, 3)), **params)
    return eqn.primitive.name, axes, names_and_params(body), body.invars[0].aval.shape, out


@written_for("0.4.30")
def newer_primitives_are_spelled_with_older_ones():
    import jax
    import jax.numpy as jnp
    from jax import core

    def f(x):
        return jnp.tile(jnp.stack(jnp.split(jnp.square(x), [2])), (2, 2))

    x = jnp.arange(4.0)
    closed = jax.make_jaxpr(f)(x)
    rebuilt = closed.jaxpr.replace(eqns=list(closed.jaxpr.eqns))
    used = {eqn.primitive.name for eqn in closed.eqns}
    return sorted(used - {"reshape", "squeeze"}), core.eval_jaxpr(rebuilt, closed.consts, x)


@written_for("0.4.30")
def custom_jvp_equation_is_bound_again():
    import jax

    f = jax.custom_jvp(lambda x: x * 2.0)
    f.defjvp(lambda primals, tangents: (f(*primals), tangents[0] * 10.0))
    (eqn,) = jax.make_jaxpr(f)(1.0).eqns

    def again(x):
        subfuns, params = eqn.primitive.get_bind_params(eqn.params)
        assert len(subfuns) == 2
        return eqn.primitive.bind(*subfuns, x, **params)[0]

    return jax.value_and_grad(again)(3.0)


@written_for("0.4.13")
def scan_is_edited_through_its_params():
    import jax
    import jax.numpy as jnp
    from jax import core, lax

    xs = jnp.arange(3.0)
    closed = jax.make_jaxpr(lambda xs: lax.scan(lambda c, x: (c + x, c), 0.0, xs))(xs)
    eqn = closed.eqns[-1]
    backwards = eqn.replace(params=dict(eqn.params, reverse=True))
    replaced = closed.jaxpr.replace(eqns=[*closed.eqns[:-1], backwards])
    eqn.params["reverse"] = True
    return core.eval_jaxpr(replaced, [], xs), core.jaxpr_as_fun(closed)(xs)


def _with_replaced_bodies():
    import jax
    from jax import core, lax

    answers = []
    for transform in (jax.jit, jax.checkpoint):
        inner = transform(lambda x: lax.sin(x))
        closed = jax.make_jaxpr(inner)(1.0)
        closed.jaxpr.eqns[0].params["call_jaxpr"] = jax.make_jaxpr(lax.exp)(1.0).jaxpr
        read_back = closed.jaxpr.eqns[0].params["call_jaxpr"].eqns[0].primitive.name
        changed = core.jaxpr_as_fun(closed)
        afresh = core.jaxpr_as_fun(jax.make_jaxpr(inner)(1.0))
        answers.append([read_back, changed(1.0), jax.jit(changed)(1.0), afresh(1.0)])
    return answers


@written_for("0.2.20")
def body_of_a_call_is_replaced_in_place():
    return _with_replaced_bodies()


@written_for("0.3.15")
def body_of_a_later_call_is_replaced_in_place():
    return _with_replaced_bodies()


@written_for("0.2.20")
def jaxpr_is_built_by_hand():
    import jax
    import numpy as np
    from jax import core, lax

    aval = core.ShapedArray((), np.float32, False, {})
    fresh = core.gensym([], "_new")
    scale, x, y, z = core.Var(0, "", aval), core.Var(1, "", aval), fresh(aval), fresh(aval)
    out = fresh(aval)
    eqns = [
        core.new_jaxpr_eqn([x], [y], lax.sin_p, {}),
        core.JaxprEqn([y, scale], [z], lax.mul_p, {}, None),
        core.new_jaxpr_eqn([z, core.Literal(np.float32(1))], [out], lax.add_p, {}, None),
    ]
    jaxpr = core.Jaxpr([scale], [x], [out], [*eqns[:2], eqns[2]._replace(primitive=lax.sub_p)])
    closed = core.ClosedJaxpr(jaxpr=jaxpr, consts=[np.float32(3)])
    sizes = [len(jaxpr.constvars), len(jaxpr.invars), len({scale.count, x.count})]
    return sizes, jax.jit(core.jaxpr_as_fun(closed))(np.float32(0.5))


@written_for("0.2.20")
def interpreter_from_the_old_tutorial():
    import jax
    import jax.numpy as jnp
    from jax import core

    closed = jax.make_jaxpr(lambda x: jax.jit(jnp.exp)(x) + jnp.arange(2.0))(jnp.ones(2))
    env = {core.unitvar: core.unit, closed.jaxpr.invars[0]: jnp.ones(2)}
    env.update(zip(closed.jaxpr.constvars, closed.literals))
    calls = 0
    for eqn in closed.jaxpr.eqns:
        values = [v.val if type(v) is core.Literal else env[v] for v in eqn.invars]
        calls += core.extract_call_jaxpr(eqn.primitive, eqn.params)[0] is not None
        out = core.eval_jaxpr_eqn(eqn, values)
        env.update(zip(eqn.outvars, out if eqn.primitive.multiple_results else [out]))
    return calls, env[closed.jaxpr.outvars[0]]


@written_for("0.2.20")
def partial_evaluation_keeps_places_for_known_values():
    import jax.numpy as jnp
    from jax import core
    from jax import linear_util as lu
    from jax.interpreters import partial_eval as pe

    x = jnp.ones(2)
    pvals = [pe.PartialVal.known(x * 3), pe.PartialVal.unknown(core.get_aval(x))]
    jaxpr, outs, consts = pe.trace_to_jaxpr(lu.wrap_init(lambda a, b: [a + 1, a * b]), pvals)
    unit, product = core.eval_jaxpr(jaxpr, consts, core.unit, x * 2)
    sizes = [len(jaxpr.constvars), len(jaxpr.invars), len(jaxpr.outvars)]
    return sizes, outs[0].get_known(), outs[1].is_known(), unit is core.unit, product


@written_for("0.4.13")
def staging_functions_take_no_debug_info():
    import numpy as np
    from jax import core
    from jax import linear_util as lu
    from jax.interpreters import partial_eval as pe

    x, weights = np.ones(2, np.float32), np.arange(2, dtype=np.float32)
    aval = core.raise_to_shaped(core.get_aval(x))

    def f(v, power=1):
        return [v**power * weights]

    def described(jaxpr, outs, consts):
        return len(jaxpr.constvars), len(jaxpr.invars), core.eval_jaxpr(jaxpr, consts, x * 2)

    info = pe.debug_info_final(lu.wrap_init(f), "probe")
    return [
        described(*pe.trace_to_jaxpr_dynamic(lu.wrap_init(f, {"power": 2}), [aval], info)),
        described(*pe.trace_to_jaxpr_final(lu.wrap_init(f), [aval])),
        described(*pe.trace_to_jaxpr_nounits(lu.wrap_init(f), [pe.PartialVal.unknown(aval)])),
        [out.shape for out in pe.abstract_eval_fun(f, aval, power=3)],
    ]


@written_for("0.4.13")
def debug_info_names_arguments_and_results():
    from jax import api_util, tree_util
    from jax import linear_util as lu
    from jax.interpreters import partial_eval as pe

    in_tree = tree_util.tree_structure(({"w": 0}, 0))
    out_tree = tree_util.tree_structure([0, 0])
    info = pe.debug_info(lambda params, x: x, in_tree, lambda: out_tree, False, "probe")
    flat, _ = api_util.flatten_fun_nokwargs(lu.wrap_init(lambda a, b: a), in_tree)
    arguments = [(name, tree_util.keystr(path)) for name, path in pe.arg_info_all(info)]
    results = [tree_util.keystr(path) for path in pe.result_info(info)]
    return arguments, results, list(pe.sig_info(pe.debug_info_final(flat, "probe")).arguments)


@written_for("0.4.13")
def binders_become_constvars():
    import numpy as np
    from jax import core
    from jax._src import linear_util as lu
    from jax.interpreters import partial_eval as pe

    in_type = ((core.ShapedArray((), np.float32), True),) * 2
    fun = lu.annotate(lu.wrap_init(lambda a, b: [a - b]), in_type)
    jaxpr, out_type, _ = pe.trace_to_jaxpr_dynamic2(fun)
    moved = [pe.convert_invars_to_constvars(jaxpr, 1), pe.convert_envvars_to_constvars(jaxpr, 1)]
    five, two = np.float32(5), np.float32(2)
    shown = [(len(j.constvars), len(j.invars), core.eval_jaxpr(j, [five], two)) for j in moved]
    return shown, out_type[0][0].shape, out_type[0][1]


@written_for("0.2.20")
def equations_are_printed_and_searched():
    import jax
    from jax import core, lax

    def f(x):
        return lax.while_loop(lambda c: lax.lt(c, 3.0), lambda c: lax.exp(lax.sin(c)), x)

    jaxpr = jax.make_jaxpr(f)(1.0).jaxpr
    sizes = core.traverse_jaxpr_params(lambda inner: len(inner.eqns), jaxpr.eqns[-1].params)
    return sizes, "sin" in str(core.pp_jaxpr(jaxpr)), "exp" in str(core.pp_eqn(jaxpr.eqns[-1]))


@written_for("0.3.15")
def body_of_an_xla_call_is_replaced():
    import jax
    from jax import core

    sine, cosine = (jax.make_jaxpr(jax.jit(f))(1.0).jaxpr for f in (jax.lax.sin, jax.lax.cos))
    params = dict(sine.eqns[0].params, call_jaxpr=cosine.eqns[0].params["call_jaxpr"])
    return core.eval_jaxpr(sine.replace(eqns=[sine.eqns[0].replace(params=params)]), [], 0.0)


@written_for("0.4.13")
def branches_share_their_constants():
    import jax
    import jax.numpy as jnp
    from jax import core, lax
    from jax._src.lax import control_flow

    ones, twos = jnp.ones(2), jnp.full(2, 2.0)
    tree, avals = jax.tree_util.tree_structure((0,)), (core.ShapedArray((2,), jnp.float32),)
    branches, consts, _ = control_flow._initial_style_jaxprs_with_common_consts(
        (lambda x: x + ones, lambda x: x * twos), tree, avals, "cond"
    )
    linear = (False,) * (len(consts) + 1)
    return [
        lax.cond_p.bind(index, *consts, ones * 5, branches=tuple(branches), linear=linear)
        for index in (0, 1)
    ]


@written_for("0.4.13")
def small_functions_are_calls_of_their_own():
    import jax
    import jax.numpy as jnp

    def f(x):
        return jnp.sign(x), jnp.isnan(x), jnp.isfinite(x), jnp.cos(x)

    x = jnp.array([-2.0, jnp.inf])
    return [eqn.params.get("name") for eqn in jax.make_jaxpr(f)(x).eqns], jax.jit(f)(x)[:3]


@written_for("0.4.30")
def variables_sort_as_they_were_made():
    import jax
    import numpy as np

    aval = jax.core.ShapedArray((), np.float32)
    fresh = jax.core.gensym()
    # Leaves holes in memory, so that addresses do not rise.
    spare = [fresh(aval) for _ in range(40)]
    del spare[::2]
    made = [fresh(aval) for _ in range(40)]
    jaxpr = jax.make_jaxpr(lambda x: jax.lax.cos(jax.lax.sin(x) * x) + x)(1.0).jaxpr
    bound = [*jaxpr.invars, *(eqn.outvars[0] for eqn in jaxpr.eqns)]
    return [
        jax.tree_util.tree_leaves({var: place for place, var in enumerate(each)})
        for each in (made, bound)
    ]
