"""The mirror of `jax._src.internal_test_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import lax_test_util as lax_test_util
    from jax._src.internal_test_util import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import lax_test_util as lax_test_util
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
