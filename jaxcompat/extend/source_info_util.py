"""The mirror of `jax.extend.source_info_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.extend.source_info_util import *
    from jax._src.source_info_util import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.source_info_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
