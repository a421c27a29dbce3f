"""The mirror of `jax._src.lib`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        xla_bridge as xla_bridge,
        xla_extension as xla_extension,
    )
    from jax._src.lib import *
    from jax._src.lib import (
        xla_extension_version as __xla_extension_version,
        jaxlib_extension_version as _xla_extension_version,
    )
    from jaxcompat._legacy.xla.builder import mlir_api_version as mlir_api_version

    _xla_extension_version = __xla_extension_version
    xla_extension_version = _xla_extension_version

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.lib import *
    from . import (
        xla_bridge as xla_bridge,
        xla_extension as xla_extension,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
