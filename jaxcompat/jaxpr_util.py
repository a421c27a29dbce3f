"""The mirror of `jax.jaxpr_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.jaxpr_util import *
    from jaxcompat._legacy.removed.histograms import print_histogram as print_histogram
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    vars_by_fanout = _untyped
    from jax._src.jaxpr_util import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.jaxpr_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
