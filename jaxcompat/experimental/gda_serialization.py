"""The mirror of `jax.experimental.gda_serialization`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.gda_serialization import *
    from jaxcompat.experimental.array_serialization import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.gda_serialization import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
