"""The mirror of `jax.flatten_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.flatten_util import *
    from jax.tree_util import (
        tree_flatten as tree_flatten,
        tree_unflatten as tree_unflatten,
    )
    from jaxcompat.util import (
        safe_zip as safe_zip,
        unzip2 as unzip2,
        safe_zip as _zip,
    )

    zip = _zip

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.flatten_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
