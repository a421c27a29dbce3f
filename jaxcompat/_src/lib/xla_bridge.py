"""The mirror of `jax._src.lib.xla_bridge`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.lib.xla_bridge import *
    from jaxcompat.lib.xla_bridge import *
    from jax._src.xla_bridge import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.lib.xla_bridge import *
    from jax._src.lib.xla_bridge import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
