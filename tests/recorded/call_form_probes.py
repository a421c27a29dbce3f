"""Arguments and inputs that old releases accepted."""

from probe import written_for


@written_for("0.2.20")
def indexed_updates():
    import jax.numpy as jnp
    import numpy as np
    from jax import ops

    x = jnp.arange(4.0)
    return [
        ops.index_update(x, ops.index[1:3], [7.0, 8.0]),
        ops.index_add(np.zeros(3), np.array([0, 0, 2, 9]), 1.0),
        ops.index_mul(x, ops.index[::2], 3.0, indices_are_sorted=True),
        ops.index_min(y=0.5, x=x, idx=ops.index[...]),
        ops.index_max([1, 5], 0, 3, True, True),
    ]


@written_for("0.2.20")
def lists_as_arrays():
    import jax
    import jax.numpy as jnp

    x = jnp.array([1.0, 2.0, 3.0])

    @jax.jit
    def traced(x):
        return [
            jnp.broadcast_to([x[0]], (2,)),
            jnp.take([1.5, 2.5], indices=(1, 0)),
            x.take([2, 0]),
            jnp.percentile(x, range(0, 101, 50)),
            jnp.isclose(x, [1, 2, 4]),
            jnp.average([1.0, 4.0], weights=[3, 1]),
            jnp.digitize(x, [1.5, 2.5]),
            jnp.meshgrid([1, 2], [3]),
            jnp.atleast_2d([1, 2]),
            jnp.hstack([x, [9.0]]),
            jnp.vstack(row for row in (x, -x)),
            jnp.linalg.norm([3.0, x[2] + 1]),
            jnp.fft.fftshift([0, 1, 2]),
            jax.nn.sigmoid([0.0]),
        ]

    return traced(x), jnp.trim_zeros([0, 1, 0])


@written_for("0.2.20")
def loose_numbers():
    import jax
    import jax.numpy as jnp
    import numpy as np

    @jax.jit
    def traced(x):
        one = np.array([1])
        return [
            jnp.split(x, [1.0]),
            jnp.split(x, np.array([2.0])),
            jnp.take_along_axis(x, jnp.array([2.0, 0.0]), 0),
            jnp.tril(x[None] * x[:, None], np.array(0)),
            jnp.quantile(x, 1),
            jax.image.resize(x, (6.0,), "linear"),
            jax.nn.one_hot(jnp.array([1]), 2.0),
            jax.ops.segment_sum(x, jnp.array([0, 0, 1]), 2.0),
            jax.lax.dynamic_slice(x, (jnp.array([1]),), (2,)),
            jax.lax.dynamic_slice_in_dim(x, one, 1),
            jax.lax.fori_loop(0, one + 2, lambda _, total: total + 1, 0.0),
        ]

    return traced(jnp.array([1.0, 2.0, 3.0])), jnp.arange(0, jnp.array([2.5]))


@written_for("0.2.20")
def integers_that_do_not_fit():
    import jax
    import jax.numpy as jnp

    key = jax.random.PRNGKey(0)
    return [
        jnp.array([-1, 300], "uint8"),
        jnp.asarray(2**32 - 1, dtype=jnp.int32),
        jnp.int32(0x9E3779B9),
        jax.random.fold_in(key, -1),
        jax.random.fold_in(key, 2**40 + 5),
    ]


@written_for("0.2.20")
def cond_with_an_operand_per_branch():
    from jax import lax

    def pick(flag):
        return lax.cond(
            flag, true_operand=(1.0, 2.0), true_fun=sum, false_operand=-5.0, false_fun=abs
        )

    return pick(True), pick(False), lax.cond(False, -1.0, abs, -2.0, false_fun=abs)


@written_for("0.2.20")
def options_given_by_position():
    import jax
    import jax.numpy as jnp
    from jax import lax

    @jax.jit
    def traced(a):
        return [
            lax.dot(a, a, lax.Precision.HIGHEST),
            lax.linalg.cholesky(a, False),
            lax.linalg.triangular_solve(a, a, True, True),
            jnp.array(a[0], None, True, "K", 2),
            jnp.clip(a, 1.5, 2.5, None),
            jnp.argsort(a, 0, "quicksort"),
            a.sort(0, "quicksort", None),
            a.at[0].add(1.0, True, True),
            a.at[1].get(True),
            jax.checkpoint(jnp.sin, False, False)(a),
        ]

    return traced(jnp.array([[2.0, 1.0], [1.0, 3.0]])), jax.jacfwd(lambda z: z * z, 0, True)(1j)


@written_for("0.2.20")
def concrete_checkpoint():
    import jax

    return jax.grad(jax.checkpoint(lambda x: x * x if x > 0 else -x, concrete=True))(3.0)


@written_for("0.2.20")
def comparison_with_containers():
    import jax.numpy as jnp

    x = jnp.arange(2)
    return x == [0, 1], x != (0, 1), x in [(), []], bool(jnp.array_equal(x, None))


@written_for("0.3.15")
def none_and_integers_as_floats():
    import jax
    import jax.numpy as jnp

    return jnp.isnan(jnp.array([1.0, None])), jax.nn.sigmoid(jnp.arange(2))


@written_for("0.4.13")
def renamed_and_removed_keywords():
    import jax
    import jax.numpy as jnp
    import jax.scipy.linalg

    @jax.jit
    def traced(x):
        return [
            jnp.clip(a=x, a_min=1.5),
            jnp.clip(x, a_max=2.5, out=None),
            jnp.clip(x * 1j + 1, 0, 1),
            jnp.reshape(a=x, newshape=(3, 1)),
            jnp.where(x > 1, x=x, y=0),
            jnp.sort(-x, kind="quicksort"),
            jnp.quantile(x, 0.3, interpolation="lower"),
            jax.nn.softmax(x, where=x > 1, initial=0),
            jax.scipy.linalg.solve(jnp.diag(x), x * x, sym_pos=True),
            jax.scipy.linalg.solve(jnp.triu(jnp.outer(x, x)), x, False, True),
        ]

    return traced(jnp.array([1.0, 2.0, 3.0]))


@written_for("0.4.13")
def integer_masks():
    import jax
    import jax.numpy as jnp

    @jax.jit
    def traced(x, mask):
        return [
            jnp.sum(x, where=mask),
            jnp.nanvar(x, where=mask * 1.0),
            x.mean(where=mask),
            x.max(where=mask, initial=0),
            jax.nn.log_softmax(x, -1, mask, 0)[:2],
        ]

    return traced(jnp.array([1.0, 2.0, 3.0]), jnp.array([1, 1, 0]))


@written_for("0.4.13")
def scalars_have_nonzero_indices():
    import jax.numpy as jnp

    return jnp.nonzero(1), jnp.where(jnp.array(False))


@written_for("0.4.13")
def none_is_a_prefix_of_any_tree():
    from jax import tree_util

    first, second = {"a": 1, "b": None, "c": [None, 2]}, {"a": 3, "b": (4, 5), "c": [6, 7]}
    try:
        tree_util.tree_map(max, first, {**second, "c": 0})
        mismatch = "accepted"
    except ValueError:
        mismatch = "refused"
    return [
        tree_util.tree_map(lambda x, y, z: x + y + z, first, second, second),
        tree_util.tree_map(lambda x, y: y, first, second, is_leaf=lambda x: isinstance(x, list)),
        tree_util.tree_map_with_path(lambda path, x, y: len(path) + y, first, second),
        tree_util.tree_structure(first).flatten_up_to(second),
        mismatch,
    ]


@written_for("0.4.13")
def jit_options():
    import warnings

    import jax

    def scale(x, factor=2):
        return x * factor if factor else x

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        functions = [
            jax.jit(scale, static_argnums=(1, 2)),
            jax.jit(scale, static_argnames=("factor", "absent")),
            jax.jit(fun=scale, static_argnums=1, abstracted_axes=None),
        ]
    return [function(1.0, 3) for function in functions]


@written_for("0.4.13")
def batch_of_one_key():
    from jax import random

    return random.uniform(random.split(random.PRNGKey(0), 1), (2,))


@written_for("0.4.13")
def dlpack_capsule():
    import jax.dlpack
    import jax.numpy as jnp

    return jax.dlpack.from_dlpack(dlpack=jnp.arange(3.0).__dlpack__())


@written_for("0.4.13")
def scalar_cotangent_for_an_unused_argument():
    import jax
    import jax.numpy as jnp

    scaled = jax.custom_vjp(lambda x, weights: x * weights)
    scaled.defvjp(lambda x, weights: (x * weights, weights), lambda weights, g: (g * weights, 0.0))
    return jax.grad(lambda x: scaled(x, jnp.arange(2.0)).sum())(jnp.ones(2))


@written_for("0.4.30")
def integer_tangents_in_a_jvp_rule():
    import jax
    import jax.numpy as jnp

    @jax.custom_jvp
    def scaled(x, count):
        return x * count, count + 1

    @scaled.defjvp
    def rule(primals, tangents):
        (x, count), (dx, dcount) = primals, tangents
        return scaled(x, count), (dx * count + x * dcount, dcount)

    counted = jax.custom_jvp(lambda x, count: (2 * x, count))
    counted.defjvp(lambda p, t: (counted(*p), (2 * t[0], jnp.int32(0))), symbolic_zeros=True)
    slopes = [jax.grad(lambda x, f=f: f(x, jnp.int32(3))[0])(1.0) for f in (scaled, counted)]
    return slopes, rule.__name__


@written_for("0.4.30")
def tracer_as_a_static_argument():
    import warnings

    import jax
    import jax.numpy as jnp

    pick = jax.jit(lambda row, position: row[position], static_argnums=1)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return jax.lax.map(lambda i: pick(jnp.arange(3.0) * 2, i), jnp.array([2, 0]))


@written_for("0.4.30")
def callbacks_under_vmap():
    import jax
    import jax.numpy as jnp
    import numpy as np

    def rank(x, **options):
        return jax.pure_callback(lambda y: np.full(y.shape, y.ndim, "float32"), x, x, **options)

    x = jnp.zeros(2)
    return [jax.vmap(lambda x, o=o: rank(x, **o))(x) for o in ({}, {"vectorized": True})]


@written_for("0.4.30")
def planar_cross_products():
    import jax
    import jax.numpy as jnp

    @jax.jit
    def traced(plane, space):
        return [
            jnp.cross(plane, plane[::-1]),
            jnp.cross(plane.T, plane[0], axisa=0),
            jnp.cross(plane, space, axisc=0),
            jnp.cross(space[:, None], plane.T, axis=0),
        ]

    return traced(jnp.array([[1, 2], [3, 5], [0, 7], [4, 1]]), jnp.array([2, 3, 4]))


@written_for("0.4.38")
def ffi_call_with_operands():
    import warnings

    import jax
    import jax.extend.ffi
    import numpy as np

    def call(x):
        return jax.extend.ffi.ffi_call("target", x, x, scale=np.float32(2), vectorized=True)

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        (equation,) = jax.make_jaxpr(jax.vmap(call))(np.ones((2, 3), "float32")).eqns
    return equation.outvars[0].aval.shape, dict(equation.params["attributes"])


@written_for("0.4.13")
def jit_warns_of_arguments_that_are_not_there():
    import warnings

    import jax

    def f(x, /, y):
        return x * y

    def outcome(**options):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            jitted = jax.jit(f, **options)
        return sorted({each.category.__name__ for each in caught}), jitted(2.0, 3.0)

    return outcome(static_argnums=5), outcome(static_argnames="x"), outcome(static_argnames="y")


@written_for("0.4.30")
def vecdot_promotes_ranks():
    import jax
    import jax.numpy as jnp

    with jax.numpy_rank_promotion("raise"):
        rows, row = jnp.ones((2, 3)), jnp.arange(3.0)
        return jnp.vecdot(rows, row), jnp.linalg.vecdot(rows, row)


@written_for("0.2.20")
def jit_passes_over_arguments_that_are_not_there():
    import jax

    return jax.jit(lambda x, n: x * len(n), static_argnums=(1, 4))(2.0, "abc")


@written_for("0.4.13")
def checkpoint_branches_on_a_static_argument():
    import jax

    def ramp(x, y):
        with jax.ensure_compile_time_eval():
            is_positive = x > 0
        return x * x * y if is_positive else -x

    slope = jax.grad(jax.checkpoint(ramp, static_argnums=(0,)))
    return slope(3.0, 2.0), slope(-3.0, 2.0)


@written_for("0.2.20")
def edges_of_histograms_in_lists():
    import jax.numpy as jnp

    points, edges = jnp.array([[0.5, 0.5], [1.5, 0.5], [1.5, 2.5]]), [[0, 1, 2], [0, 1, 3]]
    return jnp.histogramdd(points, edges)[0], jnp.histogram2d(*points.T, bins=edges)[0]
