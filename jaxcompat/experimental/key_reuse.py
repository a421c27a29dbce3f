"""The mirror of `jax.experimental.key_reuse`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.key_reuse import *
    from jaxcompat.errors import KeyReuseError as KeyReuseError

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.key_reuse import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
