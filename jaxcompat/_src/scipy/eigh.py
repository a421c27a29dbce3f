"""The mirror of `jax._src.scipy.eigh`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.scipy.eigh import *
    from jax._src.lax.eigh import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.scipy.eigh import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
