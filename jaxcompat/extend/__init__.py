"""The mirror of `jax.extend`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        backend as backend,
        core as core,
        dtypes as dtypes,
        ffi as ffi,
        ifrt_programs as ifrt_programs,
        linear_util as linear_util,
        lowering as lowering,
        mlir as mlir,
        random as random,
        sharding as sharding,
        source_info_util as source_info_util,
        xla as xla,
    )
    from jax.extend import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        backend as backend,
        core as core,
        dtypes as dtypes,
        ffi as ffi,
        ifrt_programs as ifrt_programs,
        linear_util as linear_util,
        lowering as lowering,
        mlir as mlir,
        random as random,
        sharding as sharding,
        source_info_util as source_info_util,
        xla as xla,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
