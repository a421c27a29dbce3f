"""The mirror of `jax.experimental.mesh_utils`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.mesh_utils import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    device_kind_handler_dict = _untyped
    logger = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.mesh_utils import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
