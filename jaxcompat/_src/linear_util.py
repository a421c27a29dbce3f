"""The mirror of `jax._src.linear_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.linear_util import *
    from jaxcompat._legacy.tracing.linear_util import (
        annotate as annotate,
        hashable_partial as hashable_partial,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.linear_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
