"""The mirror of `jax.extend.linear_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.extend.linear_util import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    transformation2 = _untyped
    transformation_with_aux2 = _untyped
    from jaxcompat._src.linear_util import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.linear_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
