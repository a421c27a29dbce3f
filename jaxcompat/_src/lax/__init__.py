"""The mirror of `jax._src.lax`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        control_flow as control_flow,
        eigh as eigh,
        lax as lax,
        qdwh as qdwh,
        svd as svd,
        utils as utils,
    )
    from jax._src.lax import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        control_flow as control_flow,
        eigh as eigh,
        lax as lax,
        qdwh as qdwh,
        svd as svd,
        utils as utils,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
