"""Data-parallel programs, in a process with eight host devices."""

from probe import error_of, written_for


def rows():
    import numpy as np

    return np.arange(16, dtype="float32").reshape(8, 2)


def training():
    """Replicate, split keys and data, average gradients, and take the first replica."""
    import jax
    import jax.numpy as jnp

    def step(weights, key, x):
        noisy = x + jax.random.normal(key, x.shape)
        gradient = jax.grad(lambda w: jnp.mean((noisy @ w["w"] - 1) ** 2))(weights)
        gradient = jax.lax.pmean(gradient, "batch")
        return jax.tree_util.tree_map(lambda w, g: w - 0.001 * g, weights, gradient)

    step = jax.pmap(step, "batch", donate_argnums=0)
    weights = jax.device_put_replicated({"w": jnp.ones(2)}, jax.devices())
    data = jax.device_put_sharded(list(rows()[:, None]), jax.devices())
    for seed in range(2):
        weights = step(weights, jax.random.split(jax.random.PRNGKey(seed), 8), data)
    first = weights["w"][0]
    return weights, first + jax.device_put(1.0, jax.devices()[0])


@written_for("0.3.15")
def training_in_2022():
    return training()


@written_for("0.6.2")
def training_in_2025():
    return training()


@written_for("0.3.15")
def collectives():
    import jax
    from jax import lax

    def each(x):
        return [
            lax.psum(x, "i", axis_index_groups=[[0, 1, 2, 3], [4, 5, 6, 7]]),
            lax.pmax(lax.stop_gradient(x), "i") - lax.axis_index("i"),
            lax.ppermute(x, "i", [(n, (n + 1) % 8) for n in range(8)]),
            lax.all_to_all(lax.all_gather(x[0], "i") * x[1], "i", 0, 0),
        ]

    mapped = jax.pmap(each, "i")
    return mapped(rows()), jax.grad(lambda x: (mapped(x)[2] ** 2).sum())(rows())


@written_for("0.3.15")
def nested_maps_of_four_by_two():
    import jax
    from jax import lax

    def inner(x):
        return x - lax.pmean(x, "i"), lax.psum(x, ("i", "j")), 2 * lax.axis_index("i") + x

    return jax.pmap(jax.pmap(inner, "j"), "i")(rows().reshape(4, 2, 2))


@written_for("0.3.15", needs="0.10.0")
def chosen_devices_and_axes():
    import jax

    def scaled(x, n, offset):
        return x * len(range(n)) + offset

    odd = jax.devices()[1::2]
    mapped = jax.pmap(scaled, in_axes=(1, None, None), static_broadcasted_argnums=1, devices=odd)
    result = mapped(rows().reshape(4, 4), 3, 1.0)
    return [
        result,
        [buffer.device().id for buffer in result.device_buffers],
        str(result.sharding_spec),
        jax.pmap(jax.numpy.negative, out_axes=1)(result),
        error_of(jax.pmap(abs), rows().ravel()),
    ]


@written_for("0.3.15", needs="0.4.24")
def arguments_are_sharded_by_hand():
    import jax
    import numpy as np
    from jax.interpreters import pxla

    (pieces,) = pxla.shard_args(jax.devices()[:2], [((0,), (slice(1, 3),))], [rows()])
    return [[np.asarray(piece), piece.device().id] for piece in pieces]


@written_for("0.4.13")
def groups_in_an_inner_pmap():
    import jax
    from jax import lax

    def each(x):
        options = {"axis_name": "j", "axis_index_groups": [[0, 2], [3, 1]]}
        swapped = lax.all_to_all(x, split_axis=0, concat_axis=0, **options)
        return lax.psum(x, **options), lax.pmax(x, **options), lax.all_gather(x, **options), swapped

    return jax.pmap(jax.pmap(each, "j"), "i")(rows().reshape(2, 4, 2))


@written_for("0.4.13")
def compiled_pmap_with_jit_disabled():
    import jax

    doubled = jax.pmap(lambda x: 2 * x).lower(rows()).compile()
    with jax.disable_jit():
        return doubled(rows()), error_of(jax.pmap(lambda x, y: x + y), rows(), rows()[:4])


@written_for("0.4.13")
def private_pieces_lack_the_mapped_axis():
    import jax

    result = jax.pmap(lambda x: x + 1)(rows())
    return result._arrays[3], result[3], result * 2
