"""The mirror of `jax.experimental.multihost_utils`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.multihost_utils import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.experimental.pjit import (
        FROM_GDA as FROM_GDA,
        pjit as pjit,
    )

    ProcessFailureError = _untyped
    live_devices = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.multihost_utils import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
