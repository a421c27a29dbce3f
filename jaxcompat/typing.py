"""The mirror of `jax.typing`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.typing import *
    from jax._src.typing import DTypeLike as DTypeLike

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.typing import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
