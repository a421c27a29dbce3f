"""The mirror of `jax.interpreters`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        ad as ad,
        batching as batching,
        invertible_ad as invertible_ad,
        masking as masking,
        mlir as mlir,
        partial_eval as partial_eval,
        pxla as pxla,
        sharded_jit as sharded_jit,
        xla as xla,
    )
    from jax.interpreters import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        ad as ad,
        batching as batching,
        invertible_ad as invertible_ad,
        masking as masking,
        mlir as mlir,
        partial_eval as partial_eval,
        pxla as pxla,
        sharded_jit as sharded_jit,
        xla as xla,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
