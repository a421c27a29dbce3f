"""The mirror of `jax.nn.initializers`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.nn.initializers import *
    from jaxcompat._backports.nn import truncated_normal as truncated_normal

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.nn.initializers import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
