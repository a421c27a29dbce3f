"""The mirror of `jax._src.ad_checkpoint`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.ad_checkpoint import *
    from jaxcompat import custom_remat as custom_remat

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.ad_checkpoint import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
