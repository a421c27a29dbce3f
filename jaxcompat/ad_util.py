"""The mirror of `jax.ad_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.ad_util import *
    from jax._src.ad_util import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.ad_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
