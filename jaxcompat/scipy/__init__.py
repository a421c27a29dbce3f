"""The mirror of `jax.scipy`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        fft as fft,
        integrate as integrate,
        linalg as linalg,
        sparse as sparse,
        special as special,
        stats as stats,
    )
    from jax.scipy import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        fft as fft,
        integrate as integrate,
        linalg as linalg,
        sparse as sparse,
        special as special,
        stats as stats,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
