"""The mirror of `jax._src.lax.utils`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.lax.utils import *
    from jaxcompat._legacy.primitives.standard import (
        input_dtype as __input_dtype,
        standard_translate as standard_translate,
    )

    _input_dtype = __input_dtype

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.lax.utils import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
