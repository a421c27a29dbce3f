"""The helpers of JAX's own test suite, which were once public."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_MODULE = "jax.test_util"
_LEGACY = "jaxcompat._legacy.test_util"
_ADVICE = "Use `numpy.testing`, `chex` or `absl.testing`."
_COUNTS = "It counts XLA's compilations, of operations outside `jit` too."

ENTRIES = [
    *moved(
        _MODULE,
        "default_tolerance default_gradient_tolerance tolerance join_tolerance "
        "num_float_bits is_sequence",
        "0.2.22",
        f"{_LEGACY}.tolerances",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "check_eq check_close _default_tolerance",
        "0.3.8",
        f"{_LEGACY}.tolerances",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "EPS inner_prod add sub safe_sub conj scalar_mul rand_like numerical_jvp",
        "0.2.22",
        f"{_LEGACY}.differences",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "ScalarShape NUMPY_SCALAR_SHAPE PYTHON_SCALAR_SHAPE dtype_str format_test_name_suffix",
        "0.2.22",
        f"{_LEGACY}.shapes",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "format_shape_dtype_string",
        "0.3.8",
        f"{_LEGACY}.shapes",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "rand_bool rand_default rand_fullrange rand_int rand_nonzero rand_not_small "
        "rand_positive rand_small rand_small_positive rand_some_equal rand_some_inf "
        "rand_some_inf_and_nan rand_some_nan rand_some_zero rand_unique_int",
        "0.2.22",
        f"{_LEGACY}.generators",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE, "rand_uniform", "0.3.8", f"{_LEGACY}.generators", advice=_ADVICE, fidelity=EXACT
    ),
    *moved(
        _MODULE, "cases_from_gens", "0.2.22", f"{_LEGACY}.cases", advice=_ADVICE, fidelity=EXACT
    ),
    *moved(
        _MODULE,
        "named_cases_from_sampler",
        "0.2.22",
        f"{_LEGACY}.cases",
        since="0.2.13",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "cases_from_list",
        "0.3.8",
        f"{_LEGACY}.cases",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(_MODULE, "FLAGS", "0.2.22", f"{_LEGACY}.settings", advice=_ADVICE, fidelity=EXACT),
    *moved(
        _MODULE,
        "if_device_under_test supported_dtypes skip_if_unsupported_type skip_on_flag dtypes",
        "0.2.22",
        f"{_LEGACY}.devices",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "set_host_platform_device_count",
        "0.2.22",
        f"{_LEGACY}.devices",
        since="0.2.8",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "with_mesh with_mesh_from_kwargs set_spmd_lowering_flag "
        "restore_spmd_lowering_flag old_spmd_lowering_flag",
        "0.2.22",
        f"{_LEGACY}.devices",
        since="0.2.14",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "is_device_rocm is_device_cuda",
        "0.2.22",
        f"{_LEGACY}.devices",
        since="0.2.19",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "device_under_test skip_on_devices",
        "0.3.8",
        f"{_LEGACY}.devices",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "check_raises check_raises_regexp iter_eqns assert_dot_precision ignore_warning",
        "0.2.22",
        f"{_LEGACY}.inspection",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "with_and_without_mesh",
        "0.2.22",
        f"{_LEGACY}.base_classes",
        since="0.2.14",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "JaxTestLoader",
        "0.3.8",
        f"{_LEGACY}.base_classes",
        advice=_ADVICE,
        plain="absl.testing.absltest.TestLoader",
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "with_config",
        "0.3.8",
        f"{_LEGACY}.base_classes",
        since="0.2.19",
        advice=_ADVICE,
        fidelity=EXACT,
    ),
    *moved(
        _MODULE,
        "JaxTestCase",
        "0.3.8",
        f"{_LEGACY}.base_classes",
        advice="Use `absl.testing.parameterized.TestCase`.",
        plain="absl.testing.parameterized.TestCase",
        hint=hints.TEST_CASE_MEMBERS,
        fidelity=APPROXIMATE,
        difference="It does not turn on JAX's internal checks, nor count compilations in "
        "`_CompileAndCheck`.",
    ),
    *moved(
        _MODULE,
        "BufferDonationTestCase",
        "0.3.8",
        f"{_LEGACY}.base_classes",
        since="0.2.10",
        advice="Use `absl.testing.parameterized.TestCase`.",
        fidelity=APPROXIMATE,
        difference="It does not turn on JAX's internal checks, nor count compilations in "
        "`_CompileAndCheck`.",
    ),
    *moved(
        _MODULE,
        "count_primitive_compiles count_jit_and_pmap_compiles",
        "0.2.22",
        f"{_LEGACY}.inspection",
        advice="Use `jax.log_compiles`.",
        fidelity=APPROXIMATE,
        difference=_COUNTS,
    ),
    *moved(
        _MODULE,
        "assert_num_jit_and_pmap_compilations",
        "0.2.22",
        f"{_LEGACY}.inspection",
        since="0.2.7",
        advice="Use `jax.log_compiles`.",
        fidelity=APPROXIMATE,
        difference=_COUNTS,
    ),
    Removed(
        "jax.test_util._dims_of_shape", "0.2.22", f"{_LEGACY}.shapes.dimensions", fidelity=EXACT
    ),
    Removed("jax.test_util._dtype", "0.2.22", f"{_LEGACY}.tolerances.dtype_of", fidelity=EXACT),
    *moved(_MODULE, "config", "0.2.22", "jax", since="0.2.10", fidelity=EXACT),
    Removed("jax.test_util.flags", "0.2.22", "jax.config.flags", fidelity=EXACT),
    *gone(
        _MODULE,
        "count_device_put",
        "0.2.22",
        "Transfers no longer pass through one Python function.",
        since="0.2.11",
        advice="Use `jax.transfer_guard`.",
    ),
]
