"""The mirror of `jax._src.device_array`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.device_array import *
    from jaxcompat._legacy.pickles import reconstruct_array as _reconstruct_device_array
    from jaxlib.xla_client import (
        ArrayImpl as _Buffer,
        ArrayImpl as __DeviceArray,
    )
    from typing import Any as _DeviceArrayProtocol

    Buffer = _Buffer
    DeviceArrayProtocol = _DeviceArrayProtocol
    _DeviceArray = __DeviceArray
    reconstruct_device_array = _reconstruct_device_array
    from jaxcompat._legacy.xla.device_array import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.device_array import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
