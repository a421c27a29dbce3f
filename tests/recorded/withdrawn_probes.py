"""Features whose machinery JAX deleted, rebuilt by other means."""

from probe import error_of, written_for


@written_for("0.2.20")
def masked_sums_and_products():
    import jax
    import jax.numpy as jnp

    x, n = jnp.arange(1.0, 6.0), jnp.array([0, 2, 5])
    total = jax.mask(jnp.sum, ["n"], "")
    product = jax.mask(jnp.dot, ["(m, n)", "n"], "m")
    joined, logical = jax.mask(lambda x: jnp.concatenate([x, x]), ["n"])([x], {"n": 2})
    return [
        total([x], {"n": 3}),
        jax.vmap(total)([jnp.stack([x, 2 * x, 3 * x])], {"n": n}),
        jax.grad(lambda x: total([x * x], {"n": 3}))(x),
        product([jnp.outer(x[:3], x), x], {"m": 2, "n": 4})[:2],
        [joined.shape, joined[:4], tuple(map(int, logical.shape))],
    ]


@written_for("0.2.20")
def shapes_checked_against_their_description():
    import jax
    import jax.numpy as jnp
    from jax.interpreters.masking import ShapeError

    def check(out_shape):
        return jax.shapecheck(["(m, n)", "(2*m, n)"], out_shape)(lambda *xs: jnp.concatenate(xs))

    found = [error_of(check, each) for each in ("(3*m, n)", "(_, n)", "(m + n, n)", "(3*m, m)")]
    return [each is None for each in found], ShapeError.__name__


@written_for("0.4.13")
def values_fed_in_and_out():
    import threading

    import jax
    import numpy as np
    from jax import lax
    from jax.lib import xla_client

    x, device = np.arange(3, dtype="float32"), jax.local_devices()[0]

    @jax.jit
    def step(total):
        token = lax.create_token()
        for _ in range(2):
            fed, token = lax.infeed(token, shape=jax.core.ShapedArray(x.shape, x.dtype))
            total = 10 * total + fed
        lax.outfeed(token, total)

    running = threading.Thread(target=step, args=(0 * x,), daemon=True)
    running.start()
    device.transfer_to_infeed((x,))
    device.transfer_to_infeed((x + 1,))
    shape = xla_client.shape_from_pyval((x,)).with_major_to_minor_layout_if_absent()
    result = device.transfer_from_outfeed(shape)
    running.join()
    return result


@written_for("0.6.2")
def a_pullback_that_is_given_its_inputs():
    import jax
    from jax.experimental import si_vjp

    y, pullback = jax.jit(lambda x: si_vjp(lambda a, b: a * b * b, [False, True], x, 3.0))(2.0)
    return y, pullback(1.0, 3.0)


@written_for("0.4.13")
def vectorizing_where_ranks_must_agree():
    import jax
    import jax.numpy as jnp

    matrix, rows = jnp.arange(6.0).reshape(2, 3), jnp.ones((4, 3))
    with jax.numpy_rank_promotion("raise"):
        product = jnp.vectorize(jnp.dot, signature="(n,m),(m)->(n)")
        loose = jnp.vectorize(jnp.add, signature="(n,m),(m)->(n,m)")
        return product(matrix, rows), error_of(loose, matrix, rows)
