"""The mirror of `jax._src.pjit`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.pjit import *
    from jax._src.pjit import jit_p as _pjit_p

    pjit_p = _pjit_p

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.pjit import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
