"""The mirror of `jax.experimental.layout`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.layout import *
    from jax.experimental.layout import (
        Layout as _DeviceLocalLayout,
        with_layout_constraint as _with_dll_constraint,
    )

    DeviceLocalLayout = _DeviceLocalLayout
    with_dll_constraint = _with_dll_constraint

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.layout import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
