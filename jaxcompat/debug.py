"""The mirror of `jax.debug`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.debug import *
    from jax._src.debugging import OrderedDebugEffect as OrderedDebugEffect
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    log = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.debug import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
