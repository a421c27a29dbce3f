"""The helpers of JAX's own tests, public and private, by era."""

from probe import error_of, written_for


def flags_in_a_test():
    """What a test sees, in a class that sets one flag of its own and in one that does not."""
    import unittest

    import jax
    from jax._src import test_util as jtu

    seen = []

    class Plain(jtu.JaxTestCase):
        def test_flags(self):
            import jax.numpy as jnp

            row, whole = jnp.ones(2), jnp.ones(2, "int32")
            seen.append(
                [
                    error_of(jnp.add, row, jnp.ones((2, 2))) is None,
                    error_of(jnp.add, row, whole) is None,
                    error_of(jax.random.uniform, jax.random.PRNGKey(0)) is None,
                ]
            )

    @jtu.with_config(jax_numpy_rank_promotion="allow")
    class Lenient(Plain):
        pass

    result = unittest.TestSuite([Plain("test_flags"), Lenient("test_flags")]).run(
        unittest.TestResult()
    )
    jax.config.update("jax_enable_checks", False)
    return seen, result.errors


@written_for("0.2.25", needs="0.5.0")
def flags_of_a_test_in_2021():
    return flags_in_a_test()


@written_for("0.3.1", needs="0.5.0")
def flags_of_a_test_in_early_2022():
    return flags_in_a_test()


@written_for("0.4.13")
def flags_of_a_test_in_2023():
    return flags_in_a_test()


@written_for("0.4.30")
def flags_of_a_test_in_2024():
    return flags_in_a_test()


@written_for("0.2.20")
def the_device_under_test():
    import os

    import numpy as np
    from jax import test_util as jtu

    before = os.environ["XLA_FLAGS"]
    jtu.set_host_platform_device_count(2)()
    return [
        [jtu.device_under_test(), jtu.if_device_under_test(["gpu", "cpu"], 1, 2)],
        [jtu.is_device_cuda(), jtu.is_device_rocm(), os.environ["XLA_FLAGS"] == before],
        sorted(np.dtype(each).name for each in jtu.supported_dtypes()),
        [error_of(jtu.skip_if_unsupported_type, each) for each in (np.float32, np.float64)],
        [jtu.FLAGS.num_generated_cases, isinstance(jtu.PYTHON_SCALAR_SHAPE, jtu.ScalarShape)],
    ]


@written_for("0.2.20")
def meshes_of_tests():
    from absl.testing import parameterized
    from jax import test_util as jtu
    from jax.config import config
    from jax.experimental import maps

    def shape(*args, **kwargs):
        return dict(maps.thread_resources.env.shape)

    class Both(parameterized.TestCase):
        test = jtu.with_and_without_mesh(shape)

    jtu.set_spmd_lowering_flag(True)
    flags = [config.experimental_xmap_spmd_lowering, jtu.old_spmd_lowering_flag]
    jtu.restore_spmd_lowering_flag()
    return [
        jtu.with_mesh([("x", 2)])(shape)(),
        jtu.with_mesh_from_kwargs(shape)(mesh=[("y", 3)]),
        sorted(name for name in vars(Both) if name.startswith("test")),
        [*flags, config.experimental_xmap_spmd_lowering],
    ]


@written_for("0.2.20")
def arithmetic_on_trees_and_tolerances():
    import numpy as np
    from jax import test_util as jtu

    x, z = [np.array([1, np.inf], "float32")], [np.array([1j], "complex64")]
    tables = jtu._default_tolerance, jtu.default_gradient_tolerance, jtu.default_tolerance()
    return [
        [jtu.EPS, jtu.add(x, x), jtu.sub(z, z), jtu.safe_sub(x, x), jtu.conj(z)],
        jtu.scalar_mul(z, 2),
        [{dtype.name: float(v) for dtype, v in t.items() if dtype.kind in "fc"} for t in tables],
        [str(jtu._dtype(np.int8(1))), jtu.is_sequence(1), jtu.num_float_bits(np.float64)],
    ]


@written_for("0.2.20")
def errors_warnings_and_equations():
    import warnings

    import jax
    from jax import test_util as jtu

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        with jtu.ignore_warning(message="quiet"):
            warnings.warn("quiet", stacklevel=1), warnings.warn("loud", stacklevel=1)
    jaxpr = jax.make_jaxpr(lambda x: jax.lax.map(jax.lax.sin, x))(jax.numpy.ones(2)).jaxpr
    return [
        [error_of(jtu.check_raises_regexp, lambda: 1 / 0, Exception, p) for p in ("div", "zero")],
        [str(each.message) for each in caught],
        [equation.primitive.name for equation in jtu.iter_eqns(jaxpr)],
    ]


@written_for("0.4.30")
def private_dtypes_and_conversions():
    import numpy as np
    from jax._src import dtypes
    from jax._src.lax import lax
    from jax.interpreters import xla

    class Own:
        pass

    xla.canonicalize_dtype_handlers[Own] = lambda _: np.float32(1)
    del xla.canonicalize_dtype_handlers[Own]
    converted = lax._convert_element_type(np.arange(2), float, weak_type=True)
    return converted, converted.weak_type, str(dtypes.dtype(1.0, canonicalize=True))


@written_for("0.4.30")
def reading_a_flag_whose_default_changed():
    import jax
    from jax._src import config

    return jax.config.jax_threefry_partitionable, config.threefry_partitionable.value


@written_for("0.2.20")
def dimensions_of_any_shape():
    from jax import test_util as jtu

    return [jtu._dims_of_shape(each) for each in ((2, 3), 4, jtu.NUMPY_SCALAR_SHAPE)]


@written_for("0.4.30", needs="0.10.0")
def reading_the_flags_of_the_old_pmap():
    import jax
    from jax._src import config

    private = config.pmap_shmap_merge.value, config.pmap_no_rank_reduction.value
    return private, jax.config.jax_pmap_shmap_merge, jax.config.jax_pmap_no_rank_reduction
