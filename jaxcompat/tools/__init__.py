"""The mirror of `jax.tools`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        colab_tpu as colab_tpu,
        jax_to_hlo as jax_to_hlo,
    )
    from jax.tools import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from . import (
        colab_tpu as colab_tpu,
        jax_to_hlo as jax_to_hlo,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
