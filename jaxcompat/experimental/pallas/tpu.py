"""The mirror of `jax.experimental.pallas.tpu`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.pallas.tpu import *
    from jax._src.pallas.mosaic import core as core
    from jax.experimental.pallas import (
        ANY as ANY,
        CostEstimate as CostEstimate,
        DeviceIdType as DeviceIdType,
        HOST as HOST,
        delay as delay,
        enable_debug_checks as _enable_runtime_assert,
        run_scoped as run_scoped,
        semaphore as semaphore,
        semaphore_read as semaphore_read,
        semaphore_signal as semaphore_signal,
        semaphore_wait as semaphore_wait,
    )
    from jax.experimental.pallas.tpu import (
        CoreType as _KernelType,
        CompilerParams as _TPUCompilerParams,
        MemorySpace as _TPUMemorySpace,
    )
    from jaxcompat._legacy.pallas.tpu import create_tensorcore_mesh as create_tensorcore_mesh
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.experimental.pallas import debug_checks_enabled as _runtime_assert_enabled

    KernelType = _KernelType
    TPUCompilerParams = _TPUCompilerParams
    TPUMemorySpace = _TPUMemorySpace
    device_id = _untyped
    enable_runtime_assert = _enable_runtime_assert
    get_pipeline_schedule = _untyped
    make_pipeline_allocations = _untyped
    repeat = _untyped
    runtime_assert_enabled = _runtime_assert_enabled

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.pallas.tpu import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
