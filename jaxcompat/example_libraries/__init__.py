"""The mirror of `jax.example_libraries`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        optimizers as optimizers,
        stax as stax,
    )
    from jax.example_libraries import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        optimizers as optimizers,
        stax as stax,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
