"""The mirror of `jax.api`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.api import *
    from jax import config as _FLAGS
    from jaxcompat.core import raise_to_shaped as raise_to_shaped
    from jaxcompat.util import wraps as wraps

    FLAGS = _FLAGS.FLAGS
    from jaxcompat import *
    from jaxcompat._src.api import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat import *
    from jax.api import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
