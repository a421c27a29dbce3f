"""The mirror of `jax._src.util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.util import *
    from jaxcompat.util import (
        as_hashable_function as as_hashable_function,
        split_dict as split_dict,
        split_merge as split_merge,
    )
    from math import prod as prod
    from numpy.exceptions import ComplexWarning as _NumpyComplexWarning

    NumpyComplexWarning = _NumpyComplexWarning

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
