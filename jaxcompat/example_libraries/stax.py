"""The mirror of `jax.example_libraries.stax`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.example_libraries.stax import *
    from jax.nn import standardize as _normalize

    normalize = _normalize

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.example_libraries.stax import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
