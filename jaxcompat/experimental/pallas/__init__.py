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
    from jax._src.pallas.primitives import (
        load as load,
        store as store,
        swap as swap,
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
