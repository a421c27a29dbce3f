"""Taps and calls of `jax.experimental.host_callback`."""

from probe import written_for


def recorder():
    """A tap, and the list of what it has been shown."""
    seen = []

    def tap(value, transforms):
        seen.append([value, [[name, dict(params)] for name, params in transforms]])

    return tap, seen


@written_for("0.3.15")
def taps_keep_their_order():
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax.experimental import host_callback as hcb

    tap, seen = recorder()

    def body(total, x):
        hcb.id_tap(tap, {"x": x})
        jax.lax.cond(x > 1, lambda v: hcb.id_tap(tap, -v), lambda v: v, x)
        return hcb.id_tap(tap, total, result=total + x), None

    total = jax.jit(lambda xs: jax.lax.scan(body, 0.0, xs)[0])(jnp.arange(3.0))
    kinds = []
    hcb.id_tap(lambda value, _: kinds.append(type(value[0]) is np.ndarray), (jnp.ones(2), 3))
    hcb.id_tap(tap, 7)
    hcb.barrier_wait()
    return total, seen, kinds


@written_for("0.3.15")
def taps_under_vmap_and_grad():
    import jax
    import jax.numpy as jnp
    from jax.experimental import host_callback as hcb

    tap, seen = recorder()

    def square(x):
        return hcb.id_tap(tap, (x * x, 1.0))[0]

    results = [
        jax.vmap(square)(jnp.arange(3.0)),
        jax.grad(square)(3.0),
        jax.jit(jax.vmap(jax.grad(square)))(jnp.arange(2.0)),
    ]
    hcb.barrier_wait()
    return results, seen


@written_for("0.2.20", needs="0.4.35")
def early_taps_see_derivatives():
    import jax
    import jax.numpy as jnp
    from jax.experimental import host_callback as hcb

    tap, seen = recorder()

    def cube(x):
        return hcb.id_tap(tap, x * x) * x

    results = [jax.jvp(cube, (3.0,), (0.5,)), jax.grad(cube)(jnp.float32(2))]
    hcb.barrier_wait()
    results.append(jax.jit(jax.grad(cube))(jnp.float32(4)))
    hcb.barrier_wait()
    return results, seen


@written_for("0.3.15")
def tapped_scalars_follow_numpy_one():
    import jax
    import numpy as np
    from jax.experimental import host_callback as hcb

    seen = []

    def tap(x, _):
        seen.extend([x - 1, 0.5 * x, x * x, x + np.ones(2, "f"), repr(x)])

    jax.jit(lambda x: hcb.id_tap(tap, x))(2.0)
    hcb.barrier_wait()
    return seen, np.linalg.solve(np.eye(2) * np.array([[[2]], [[4]]]), np.ones((2, 2)))


@written_for("0.3.15")
def taps_on_each_device():
    import jax
    import jax.numpy as jnp
    from jax.experimental import host_callback as hcb

    seen = {}

    def tap(value, transforms, device):
        seen[device.id] = value

    out = jax.pmap(lambda x: hcb.id_tap(tap, x * 2, tap_with_device=True))(jnp.arange(4.0))
    hcb.barrier_wait()
    return out, sorted(seen.items())


@written_for("0.3.15")
def calls_return_values():
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax.experimental import host_callback as hcb

    @jax.custom_vjp
    def sine(x):
        return hcb.call(np.sin, x, result_shape=x)

    sine.defvjp(lambda x: (sine(x), x), lambda x, g: (g * hcb.call(np.cos, x, result_shape=x),))
    shapes = {"n": 0, "sum": jax.ShapeDtypeStruct((), np.float64)}

    def summary(x):
        return hcb.call(lambda v: {"n": v.size, "sum": float(v.sum())}, x, result_shape=shapes)

    x = jnp.arange(3.0)
    return jax.jit(summary)(x), summary(x), jax.jit(jax.value_and_grad(sine))(x[1])


@written_for("0.4.13")
def id_print_formats_trees():
    import io

    import jax
    import jax.numpy as jnp
    from jax.experimental import host_callback as hcb

    stream = io.StringIO()
    hcb.id_print((jnp.arange(2.0), {"b": 1, "a": [2.5]}), output_stream=stream, what="x", step=3)
    hcb.id_print([jnp.arange(15)] * 2, output_stream=stream)
    hcb.id_print(jnp.arange(100), output_stream=stream, threshold=5)
    jax.vmap(lambda x: hcb.id_print(x, output_stream=stream))(jnp.eye(2))
    hcb.barrier_wait()
    return stream.getvalue()


@written_for("0.3.15")
def calls_keep_their_order_under_a_named_vmap():
    import jax
    import jax.numpy as jnp
    import numpy as np
    from jax.experimental import host_callback

    state = [np.float32(1)]

    def read_then_write(x):
        slow = jnp.linalg.inv(jnp.eye(30)).sum()
        before = host_callback.call(lambda _: state[0], slow, result_shape=slow)
        host_callback.call(lambda value: state.__setitem__(0, value), np.float32(5))
        return x * before

    return jax.jit(jax.vmap(read_then_write, axis_name="batch"))(jnp.arange(2.0))
