"""The mirror of `jax.ad_checkpoint`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.ad_checkpoint import *
    from jax import (
        checkpoint as checkpoint,
        remat as remat,
    )
    from jax._src.ad_checkpoint import name_p as name_p
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    Offloadable = _untyped
    Recompute = _untyped
    Saveable = _untyped
    checkpoint_name_fwd = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.ad_checkpoint import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
