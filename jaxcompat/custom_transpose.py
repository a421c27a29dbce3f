"""The mirror of `jax.custom_transpose`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.custom_transpose import *
    from jaxcompat._legacy.custom_rules.transpose import custom_transpose as custom_transpose

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.custom_transpose import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
