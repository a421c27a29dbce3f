"""The mirror of `jax._src.numpy.ufunc_api`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.numpy.ufunc_api import *
    from jaxcompat._legacy.removed.suite_internals import (
        get_if_single_primitive as get_if_single_primitive,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.numpy.ufunc_api import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
