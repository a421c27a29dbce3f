"""The parameters of equations in each era, and the ways in which interpreters bind them again."""

from probe import written_for


def kind_of(value):
    try:
        from jax.core import ClosedJaxpr, Jaxpr
    except ImportError:
        from jax.extend.core import ClosedJaxpr, Jaxpr

    if isinstance(value, ClosedJaxpr):
        return "closed"
    if isinstance(value, Jaxpr):
        return "open"
    return value if value is None or isinstance(value, bool) else "other"


def described(function, x, name=None):
    """The last equation, or the last by that name, with what kind of value each parameter has."""
    import jax

    eqns = jax.make_jaxpr(function)(x).jaxpr.eqns
    eqn = [each for each in eqns if name in (None, each.primitive.name)][-1]
    return eqn.primitive.name, {key: kind_of(eqn.params[key]) for key in sorted(eqn.params)}


def interpreted(function, bind):
    import jax

    def run(x):
        closed = jax.make_jaxpr(function)(x)
        jaxpr = closed.jaxpr
        env = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*closed.consts, x]))
        for eqn in jaxpr.eqns:
            values = [v.val if type(v).__name__ == "Literal" else env[v] for v in eqn.invars]
            out = bind(eqn.primitive, values, dict(eqn.params))
            env.update(zip(eqn.outvars, out if eqn.primitive.multiple_results else [out]))
        return env[jaxpr.outvars[0]]

    return run


def directly(primitive, values, params):
    return primitive.bind(*values, **params)


def through_bind_params(primitive, values, params):
    functions, params = primitive.get_bind_params(params)
    return primitive.bind(*functions, *values, **params)


def through_call_jaxpr(primitive, values, params):
    from jax import core, linear_util

    body, params = core.extract_call_jaxpr(primitive, params)
    functions = [linear_util.wrap_init(lambda *xs: core.eval_jaxpr(body, (), *xs))] if body else []
    return primitive.bind(*functions, *values, **params)


def first_order():
    import numpy as np
    from jax import lax

    x, rows = np.array([[2.0, 0.5], [0.5, 1.0]], "float32"), np.array([[1], [0]], "int32")
    gathering = lax.GatherDimensionNumbers((1,), (0,), (0,))
    scattering = lax.ScatterDimensionNumbers((1,), (0,), (0,))
    functions = {
        "convert_element_type": lambda x: lax.convert_element_type(x, "int32"),
        "round": lax.round,
        "cumsum": lambda x: lax.cumsum(x, 0),
        "dot_general": lambda x: lax.dot(x, x),
        "conv_general_dilated": lambda x: lax.conv(x[None, None], x[None, None], (1, 1), "SAME"),
        "gather": lambda x: lax.gather(x, rows, gathering, (1, 2)),
        "scatter-add": lambda x: lax.scatter_add(x, rows, x, scattering),
        "reduce": lambda x: lax.reduce(x, np.float32(1), lambda a, b: a * b + 0, (0,)),
    }
    found = []
    for name, function in functions.items():
        found.append([described(function, x, name), interpreted(function, directly)(x)])
    return found


@written_for("0.2.0")
def first_order_equations_of_0_2_0():
    return first_order()


@written_for("0.2.20")
def first_order_equations_of_0_2_20():
    return first_order()


@written_for("0.4.30")
def first_order_equations_of_0_4_30():
    return first_order()


def decompositions_and_keys():
    import jax
    import jax.numpy as jnp
    from jax.lax import linalg

    x = jnp.array([[2.0, 0.5], [0.5, 1.0]])
    functions = {
        "eigh": lambda x: linalg.eigh(x)[1],
        "qr": lambda x: abs(linalg.qr(x)[1]),
        "svd": lambda x: linalg.svd(x, compute_uv=False),
        "random_split": lambda x: jax.random.split(jax.random.PRNGKey(x.astype(int)[0, 0]), 3),
    }
    return [
        [described(function, x, name), interpreted(function, directly)(x)]
        for name, function in functions.items()
    ]


@written_for("0.4.13")
def decompositions_and_keys_of_0_4_13():
    return decompositions_and_keys()


@written_for("0.4.30")
def function_that_has_since_gained_a_custom_rule_binds_directly():
    import jax
    import jax.numpy as jnp

    again = interpreted(lambda x: jax.lax.linalg.cholesky(x, symmetrize_input=False), directly)
    x = jnp.array([[2.0, 0.5], [0.5, 1.0]])
    return again(x), jax.jvp(again, [x], [x])


def with_custom_rules():
    """Their derivatives are not their functions', and the residuals include an input."""
    import jax
    import jax.numpy as jnp

    scale = jnp.array([1.0, 2.0])
    forward = jax.custom_jvp(lambda x, y: x * y * scale)
    forward.defjvp(lambda xs, ts: (xs[0] * xs[1] * scale, 3 * ts[0] + 5 * ts[1]))
    backward = jax.custom_vjp(lambda x, y: x * y * scale)
    backward.defvjp(
        lambda x, y: (x * y * scale, (y, x + 1)), lambda kept, g: (g * kept[0] * 7, g * kept[1])
    )
    return [lambda x: forward(x, jnp.sin(x)), lambda x: backward(x, jnp.sin(x))]


def higher_order(functions, *binders):
    import jax
    import jax.numpy as jnp

    x, found = jnp.array([0.5, 1.5]), []
    for function in functions:
        found.append(described(function, x))
        for bind in binders:
            again = interpreted(function, bind)
            slope = jax.grad(lambda x, again=again: again(x).sum())
            found.append([again(x), slope(x), jax.jit(jax.vmap(slope))(x[None])])
    return found


def calls():
    import jax
    import jax.numpy as jnp

    scale = jnp.array([1.0, 2.0])
    return [jax.jit(lambda x: x * scale), jax.checkpoint(lambda x: jax.lax.sin(x) * scale)]


@written_for("0.2.20")
def higher_order_equations_of_0_2_20():
    custom = higher_order(with_custom_rules(), directly)
    return custom, higher_order(calls(), through_call_jaxpr)


@written_for("0.3.15")
def higher_order_equations_of_0_3_15():
    return higher_order([*with_custom_rules(), *calls()], through_bind_params)


@written_for("0.4.30")
def higher_order_equations_of_0_4_30():
    forward, backward = with_custom_rules()
    direct = higher_order([backward, *calls()], directly)
    return direct, higher_order([forward], through_bind_params)


@written_for("0.6.2")
def higher_order_equations_of_0_6_2():
    return higher_order([*with_custom_rules(), *calls()], through_bind_params)


def rules_in_equations(jvp_flags, vjp_flags):
    """Runs each rule from the equation's parameters, as a library's own transformation does."""
    import jax
    import jax.numpy as jnp
    from jax import core

    x, y = jnp.array([0.5, 1.5]), jnp.array([2.0, 3.0])
    jvp, vjp = (jax.make_jaxpr(f)(x).jaxpr.eqns[-1].params for f in with_custom_rules())
    jaxpr, consts, *zeros = jvp["jvp_jaxpr_thunk"](*jvp_flags)
    pushed = core.eval_jaxpr(jaxpr, consts, x, y, y, x)
    *residuals, out = core.eval_jaxpr(*vjp["fwd_jaxpr_thunk"](*vjp_flags), x, y)
    backward = vjp["bwd"] if vjp_flags else vjp["bwd"].call_wrapped
    sizes = [tree.num_leaves for tree in vjp["out_trees"]()]
    return pushed, zeros, residuals, out, list(backward(*residuals, x)), sizes


@written_for("0.3.15")
def rules_in_equations_of_0_3_15():
    return rules_in_equations([], [])


@written_for("0.4.30")
def rules_in_equations_of_0_4_30():
    return rules_in_equations([False, False], [True, True])


@written_for("0.3.15")
def jaxprs_are_rebuilt_from_old_equations():
    import jax
    import jax.numpy as jnp
    from jax import core

    x, found = jnp.array([0.5, 1.5]), []
    for function in [*with_custom_rules(), calls()[1]]:
        closed = jax.make_jaxpr(function)(x)
        eqns = closed.jaxpr.eqns
        made = [core.new_jaxpr_eqn(e.invars, e.outvars, e.primitive, e.params, set()) for e in eqns]
        for each in (made, [eqn.replace(params=dict(eqn.params)) for eqn in eqns]):
            again = core.jaxpr_as_fun(
                core.ClosedJaxpr(closed.jaxpr.replace(eqns=each), closed.consts)
            )
            found.append(jax.jit(jax.value_and_grad(lambda x, f=again: f(x)[0].sum()))(x))
    return found


@written_for("0.2.20")
def select_had_its_true_case_first():
    import jax
    import jax.numpy as jnp
    from jax import core, lax

    x = jnp.array([0.5, -1.5])
    jaxpr = jax.make_jaxpr(lambda which, a, b: lax.select(which, a, b))(x > 0, x, x).jaxpr
    (eqn,) = jaxpr.eqns
    again = core.Jaxpr([], jaxpr.invars, jaxpr.outvars, [eqn])
    out = jax.jit(lambda x: core.eval_jaxpr(again, (), x > 0, x, 2 * x))(x)
    return eqn.primitive is lax.select_p, list(map(jaxpr.invars.index, eqn.invars)), out


@written_for("0.4.30")
def pmap_is_one_equation():
    import jax
    import jax.numpy as jnp

    mapped, x = jax.pmap(lambda x: x * jax.lax.psum(x, "i"), "i"), jnp.arange(4.0).reshape(2, 2)
    (plain,) = jax.make_jaxpr(jax.lax.sin)(x).eqns
    assert not plain.primitive.map_primitive
    return described(mapped, x), interpreted(mapped, through_bind_params)(x)


@written_for("0.4.30")
def eig_and_debug_callback_take_their_old_parameters():
    import jax
    import jax.numpy as jnp
    from jax._src import debugging

    def eigenvalues(x):
        sides = {"compute_left_eigenvectors": False, "compute_right_eigenvectors": False}
        debugging.debug_callback_p.bind(x, callback=lambda _: [], effect=debugging.debug_effect)
        return jax.lax.linalg.eig_p.bind(x, **sides)[0]

    x = jnp.diag(jnp.array([1.0, 2.0]))
    return [sorted(eqn.params) for eqn in jax.make_jaxpr(eigenvalues)(x).eqns]
