"""The mirror of `jax.test_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.test_util import *
    from jax import (
        config as config,
        config as _flags,
    )
    from jaxcompat._legacy.test_util.base_classes import (
        BufferDonationTestCase as BufferDonationTestCase,
        JaxTestCase as JaxTestCase,
        JaxTestLoader as JaxTestLoader,
        with_and_without_mesh as with_and_without_mesh,
        with_config as with_config,
    )
    from jaxcompat._legacy.test_util.cases import (
        cases_from_gens as cases_from_gens,
        cases_from_list as cases_from_list,
        named_cases_from_sampler as named_cases_from_sampler,
    )
    from jaxcompat._legacy.test_util.devices import (
        device_under_test as device_under_test,
        dtypes as dtypes,
        if_device_under_test as if_device_under_test,
        is_device_cuda as is_device_cuda,
        is_device_rocm as is_device_rocm,
        old_spmd_lowering_flag as old_spmd_lowering_flag,
        restore_spmd_lowering_flag as restore_spmd_lowering_flag,
        set_host_platform_device_count as set_host_platform_device_count,
        set_spmd_lowering_flag as set_spmd_lowering_flag,
        skip_if_unsupported_type as skip_if_unsupported_type,
        skip_on_devices as skip_on_devices,
        skip_on_flag as skip_on_flag,
        supported_dtypes as supported_dtypes,
        with_mesh as with_mesh,
        with_mesh_from_kwargs as with_mesh_from_kwargs,
    )
    from jaxcompat._legacy.test_util.differences import (
        EPS as EPS,
        add as add,
        conj as conj,
        inner_prod as inner_prod,
        numerical_jvp as numerical_jvp,
        rand_like as rand_like,
        safe_sub as safe_sub,
        scalar_mul as scalar_mul,
        sub as sub,
    )
    from jaxcompat._legacy.test_util.generators import (
        rand_bool as rand_bool,
        rand_default as rand_default,
        rand_fullrange as rand_fullrange,
        rand_int as rand_int,
        rand_nonzero as rand_nonzero,
        rand_not_small as rand_not_small,
        rand_positive as rand_positive,
        rand_small as rand_small,
        rand_small_positive as rand_small_positive,
        rand_some_equal as rand_some_equal,
        rand_some_inf as rand_some_inf,
        rand_some_inf_and_nan as rand_some_inf_and_nan,
        rand_some_nan as rand_some_nan,
        rand_some_zero as rand_some_zero,
        rand_uniform as rand_uniform,
        rand_unique_int as rand_unique_int,
    )
    from jaxcompat._legacy.test_util.inspection import (
        assert_dot_precision as assert_dot_precision,
        assert_num_jit_and_pmap_compilations as assert_num_jit_and_pmap_compilations,
        check_raises as check_raises,
        check_raises_regexp as check_raises_regexp,
        count_jit_and_pmap_compiles as count_jit_and_pmap_compiles,
        count_primitive_compiles as count_primitive_compiles,
        ignore_warning as ignore_warning,
        iter_eqns as iter_eqns,
    )
    from jaxcompat._legacy.test_util.settings import FLAGS as FLAGS
    from jaxcompat._legacy.test_util.shapes import (
        NUMPY_SCALAR_SHAPE as NUMPY_SCALAR_SHAPE,
        PYTHON_SCALAR_SHAPE as PYTHON_SCALAR_SHAPE,
        ScalarShape as ScalarShape,
        dimensions as __dims_of_shape,
        dtype_str as dtype_str,
        format_shape_dtype_string as format_shape_dtype_string,
        format_test_name_suffix as format_test_name_suffix,
    )
    from jaxcompat._legacy.test_util.tolerances import (
        _default_tolerance as __default_tolerance,
        dtype_of as __dtype,
        check_close as check_close,
        check_eq as check_eq,
        default_gradient_tolerance as default_gradient_tolerance,
        default_tolerance as default_tolerance,
        is_sequence as is_sequence,
        join_tolerance as join_tolerance,
        num_float_bits as num_float_bits,
        tolerance as tolerance,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    _default_tolerance = __default_tolerance
    _dims_of_shape = __dims_of_shape
    _dtype = __dtype
    count_device_put = _untyped
    flags = _flags.flags

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.test_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
