"""The mirror of `jax.experimental.optix`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.optix import *
    from jaxcompat._legacy.removed.optix import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.optix import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
