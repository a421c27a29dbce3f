"""The mirror of `jax._src.test_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.test_util import *
    from jaxcompat.test_util import (
        EPS as EPS,
        FLAGS as FLAGS,
        add as add,
        cases_from_list as cases_from_list,
        conj as conj,
        count_jit_and_pmap_compiles as count_jit_and_pmap_compiles,
        format_test_name_suffix as format_test_name_suffix,
        if_device_under_test as if_device_under_test,
        inner_prod as inner_prod,
        numerical_jvp as numerical_jvp,
        old_spmd_lowering_flag as old_spmd_lowering_flag,
        restore_spmd_lowering_flag as restore_spmd_lowering_flag,
        safe_sub as safe_sub,
        scalar_mul as scalar_mul,
        set_host_platform_device_count as set_host_platform_device_count,
        set_spmd_lowering_flag as set_spmd_lowering_flag,
        skip_if_unsupported_type as skip_if_unsupported_type,
        sub as sub,
        with_and_without_mesh as with_and_without_mesh,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.test_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
