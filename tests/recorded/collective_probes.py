"""Partition specs, static arguments of `pmap`, and gathering across processes."""

from probe import written_for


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


@written_for("0.2.20")
def collectives_are_registered_on_import():
    import jax
    from jax.interpreters import pxla

    pxla.multi_host_supported_collectives.add(jax.lax.pmax_p)
    return jax.lax.pmax_p in pxla.multi_host_supported_collectives


@written_for("0.2.20")
def permutations_under_vmap_went_backwards():
    import jax
    import jax.numpy as jnp

    def shift(x):
        return jax.lax.ppermute(x, "i", [(0, 1), (1, 2), (2, 0)])

    def mapped(f):
        return jax.vmap(f, axis_name="i")

    x = jnp.array([1.0, 2.0, 4.0])
    return [
        (mapped(shift)(x), mapped(jax.jit(shift))(x)),
        jax.grad(lambda y: mapped(shift)(y) @ x)(x),
        mapped(lambda x: jax.lax.pshuffle(x, "i", [1, 2, 0]))(x),
    ]
