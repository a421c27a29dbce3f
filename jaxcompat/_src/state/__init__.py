"""The mirror of `jax._src.state`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import discharge as discharge
    from jax._src.state import *
    from jaxcompat._legacy.removed.references import ShapedArrayRef as ShapedArrayRef

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.state import *
    from . import discharge as discharge
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
