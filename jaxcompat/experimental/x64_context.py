"""The mirror of `jax.experimental.x64_context`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.x64_context import *
    from jaxcompat import enable_x64 as enable_x64
    from jaxcompat._legacy.removed.x64 import disable_x64 as disable_x64

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.x64_context import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
