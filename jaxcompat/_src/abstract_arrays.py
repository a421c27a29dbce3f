"""The mirror of `jax._src.abstract_arrays`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.abstract_arrays import *
    from jaxcompat.abstract_arrays import make_shaped_array as make_shaped_array

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.abstract_arrays import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
