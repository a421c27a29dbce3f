"""The mirror of `jax.image.scale`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.image.scale import *
    from jaxcompat.image import *
    from jax._src.image.scale import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.image import *
    from jax.image.scale import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
