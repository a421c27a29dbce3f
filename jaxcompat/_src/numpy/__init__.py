"""The mirror of `jax._src.numpy`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        lax_numpy as lax_numpy,
        ndarray as ndarray,
        util as util,
    )
    from jax._src.numpy import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        lax_numpy as lax_numpy,
        ndarray as ndarray,
        util as util,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
