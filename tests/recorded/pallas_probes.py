"""Pallas kernels, interpreted on a CPU."""

from probe import written_for


def _interpret(kernel, x, **options):
    from jax.experimental import pallas as pl

    return pl.pallas_call(kernel, out_shape=x, interpret=True, **options)(x)


@written_for("0.4.38")
def loads_and_stores():
    import jax.numpy as jnp
    from jax.experimental import pallas as pl

    def kernel(x_ref, o_ref):
        row, columns = pl.dslice(pl.program_id(0), 1), jnp.arange(4)
        pl.store(o_ref, (row, slice(None)), 2 * pl.load(x_ref, (row, slice(None))))
        place = (pl.program_id(0), pl.max_contiguous(columns, 4))
        some = pl.load(x_ref, place, mask=columns < 2, other=-1.0, eviction_policy="evict_last")
        before = pl.swap(o_ref, place, some, mask=columns > 0)
        pl.store(o_ref, place, before + 100, mask=columns == 3)

    return _interpret(kernel, jnp.arange(8.0).reshape(2, 4), grid=2)


@written_for("0.4.38")
def atomic_updates():
    import jax.numpy as jnp
    from jax.experimental import pallas as pl

    def kernel(x_ref, o_ref):
        value = 7 - 3 * pl.program_id(0)
        pl.atomic_add(o_ref, (jnp.int32(0),), value)
        pl.atomic_max(o_ref, (jnp.int32(1),), value)
        pl.atomic_add(o_ref, (jnp.int32(3),), pl.atomic_min(o_ref, (jnp.int32(2),), value))

    def compare_and_swap(x_ref, o_ref):
        pl.atomic_cas(o_ref, pl.atomic_cas(o_ref, 0, 7), 9)

    options = {"input_output_aliases": {0: 0}}
    return (
        _interpret(kernel, jnp.array([5, -2, 8, 1]), grid=(4,), **options),
        _interpret(compare_and_swap, jnp.int32(3), **options),
    )


@written_for("0.4.30")
def block_spec_with_the_index_map_first():
    import jax.numpy as jnp
    from jax.experimental import pallas as pl

    def kernel(x_ref, o_ref):
        o_ref[...] = pl.dot(x_ref[...], x_ref[...], trans_b=True) + pl.program_id(0)

    specs = {
        "in_specs": [pl.BlockSpec(lambda i: (1 - i, 0), (2, 2))],
        "out_specs": pl.BlockSpec(lambda i: (i, 0), block_shape=(2, 2)),
    }
    options = {"compiler_params": {"triton": {"num_warps": 2}}}
    is_spec = isinstance(specs["out_specs"], pl.BlockSpec)
    return _interpret(kernel, jnp.arange(8.0).reshape(4, 2), grid=(2,), **specs, **options), is_spec


@written_for("0.4.30")
def no_grid():
    import jax.numpy as jnp

    def kernel(x_ref, o_ref):
        o_ref[...] = -x_ref[...]

    return _interpret(kernel, jnp.arange(2.0), grid=None)


@written_for("0.4.38")
def unblocked_indexing():
    import jax.numpy as jnp
    from jax.experimental import pallas as pl

    def kernel(x_ref, o_ref):
        o_ref[...] = x_ref[1:]

    def window(mode, index_map):
        spec = pl.BlockSpec((3,), index_map, indexing_mode=mode)
        out = pl.BlockSpec((2,), lambda i: (i,))
        return _interpret(kernel, jnp.arange(6.0), grid=(3,), in_specs=[spec], out_specs=out)

    return window(pl.unblocked, lambda i: (i,)), window(pl.Unblocked(((1, 0),)), lambda i: (2 * i,))


@written_for("0.4.38")
def options_of_the_compilers():
    import jax.numpy as jnp
    from jax.experimental import pallas as pl
    from jax.experimental.pallas import gpu, tpu

    def kernel(x_ref, o_ref):
        o_ref[...] = x_ref[...] + 1

    x, in_order = jnp.arange(2.0), tpu.TPUCompilerParams(dimension_semantics=("arbitrary",))
    spec = pl.BlockSpec(memory_space=tpu.TPUMemorySpace.VMEM)
    return (
        _interpret(kernel, x, compiler_params=gpu.TritonCompilerParams(num_warps=2)),
        _interpret(kernel, x, backend="triton"),
        _interpret(kernel, x, grid=(1,), in_specs=[spec], compiler_params=in_order),
    )


@written_for("0.4.38", rtol=1e-4, atol=1e-5)
def example_kernels():
    import jax.numpy as jnp
    from jax.experimental.pallas.ops.gpu import attention, layer_norm, rms_norm, softmax

    x = jnp.sin(jnp.arange(64.0)).reshape(1, 4, 1, 16)
    rows, weight, segments = x[:, :2, 0], x[0, 2, 0], jnp.array([[0, 0, 1, 1]])
    return (
        attention.mha(x, x * 2, x + 1, segments, 0.5, causal=True, interpret=True)[..., :2],
        softmax.softmax(rows, interpret=True),
        layer_norm.layer_norm(rows, weight, -weight, interpret=True),
        rms_norm.rms_norm(rows, weight, -weight, eps=0.1, interpret=True),
    )


@written_for("0.4.30")
def kernel_closes_over_arrays():
    import jax
    import jax.numpy as jnp
    import numpy as np

    def scaled(x, scale):
        def kernel(x_ref, o_ref):
            o_ref[...] = x_ref[...] * scale + np.float32([1, 2])

        return _interpret(kernel, x[:2])

    def shifted(x_ref, o_ref):
        o_ref[...] = x_ref[...] + jnp.array([1.0, 3, 5, 7])

    x = jnp.arange(4.0)
    return scaled(x, x[3]), jax.jit(scaled)(x, x[2:]), _interpret(shifted, x)


@written_for("0.4.30")
def memory_spaces_and_a_grid_of_none():
    import jax.numpy as jnp
    from jax.experimental import pallas as pl
    from jax.experimental.pallas import tpu as pltpu

    def kernel(x_ref, o_ref):
        o_ref[...] = x_ref[...] * 2

    spaces, x = pltpu.TPUMemorySpace, jnp.arange(4.0)
    specs = {"in_specs": [pl.BlockSpec(memory_space=spaces.ANY)]}
    whole = pl.BlockSpec(block_shape=(4,), index_map=lambda: 0)
    no_grid = pltpu.PrefetchScalarGridSpec(0, grid=None, in_specs=[whole], out_specs=whole)
    return [
        _interpret(kernel, x, **specs, out_specs=pl.BlockSpec(memory_space=spaces["VMEM"])),
        pl.pallas_call(f=kernel, out_shape=x, grid_spec=no_grid, interpret=True)(x),
        (isinstance(spaces.ANY, spaces), spaces("any") is spaces.ANY, spaces.SMEM in list(spaces)),
    ]


@written_for("0.4.38")
def blocked_indexing_by_name():
    import jax.numpy as jnp
    from jax.experimental import pallas as pl

    def kernel(x_ref, o_ref):
        o_ref[...] = x_ref[...] + pl.program_id(0)

    pairs = pl.BlockSpec((2,), lambda i: i, indexing_mode=pl.Blocked())
    return _interpret(kernel, jnp.zeros(4), grid=2, in_specs=[pairs], out_specs=pairs)


@written_for("0.8.3")
def kernel_on_a_mesh_of_cores():
    import jax
    import jax.numpy as jnp
    from jax.experimental import pallas as pl
    from jax.experimental.pallas import tpu as pltpu

    def body(x_ref, o_ref, scratch):
        pltpu.sync_copy(x_ref, scratch)
        scratch[...] = scratch[...] - 3
        pltpu.sync_copy(scratch, o_ref)

    x = jnp.arange(1024.0).reshape(8, 128)
    kernel = pl.kernel(
        body,
        out_shape=jax.ShapeDtypeStruct(x.shape, x.dtype),
        mesh=pltpu.create_tensorcore_mesh("core", num_cores=1),
        scratch_shapes=[pltpu.VMEM(x.shape, x.dtype)],
        interpret=pltpu.InterpretParams(),
    )
    return jax.jit(kernel)(x)[:, 1]
