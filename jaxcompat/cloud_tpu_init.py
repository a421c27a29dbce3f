"""The mirror of `jax.cloud_tpu_init`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.cloud_tpu_init import *
    from jax._src.cloud_tpu_init import cloud_tpu_init as cloud_tpu_init
    from jax._src.cloud_tpu_init import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.cloud_tpu_init import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
