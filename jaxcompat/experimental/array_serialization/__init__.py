"""The mirror of `jax.experimental.array_serialization`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        pytree_serialization as pytree_serialization,
        pytree_serialization_utils as pytree_serialization_utils,
        tensorstore_impl as tensorstore_impl,
    )
    from jax.experimental.array_serialization import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        pytree_serialization as pytree_serialization,
        pytree_serialization_utils as pytree_serialization_utils,
        tensorstore_impl as tensorstore_impl,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
