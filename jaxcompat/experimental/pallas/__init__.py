"""The mirror of `jax.experimental.pallas`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        gpu as gpu,
        ops as ops,
        tpu as tpu,
        triton as triton,
    )
    from jax.experimental.pallas import *
    from jax._src.pallas.core import debug_checks_enabled as debug_checks_enabled
    from jax._src.pallas.primitives import (
        load as load,
        store as store,
        swap as swap,
    )
    from jax.experimental.pallas import (
        enable_debug_checks as _enable_runtime_assert,
        debug_checks_enabled as _runtime_assert_enabled,
    )
    from jaxcompat._legacy.pallas.calls import (
        Unblocked as Unblocked,
        unblocked as unblocked,
    )
    from jaxcompat._legacy.pallas.triton import (
        atomic_add as atomic_add,
        atomic_and as atomic_and,
        atomic_cas as atomic_cas,
        atomic_max as atomic_max,
        atomic_min as atomic_min,
        atomic_or as atomic_or,
        atomic_xchg as atomic_xchg,
        atomic_xor as atomic_xor,
        dot as dot,
        max_contiguous as max_contiguous,
    )

    enable_runtime_assert = _enable_runtime_assert
    runtime_assert_enabled = _runtime_assert_enabled

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.pallas import *
    from . import (
        gpu as gpu,
        ops as ops,
        tpu as tpu,
        triton as triton,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
