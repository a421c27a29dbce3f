"""The mirror of `jax.experimental.export`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.export import *
    from jax.export import (
        default_export_platform as _default_lowering_platform,
        maximum_supported_calling_convention_version as _maximum_supported_serialization_version,
        minimum_supported_calling_convention_version as _minimum_supported_serialization_version,
    )
    from jaxcompat._legacy.removed.experimental import (
        call_exported as _call,
        call_exported as call_exported,
        export as export,
        serialize as serialize,
    )

    call = _call
    default_lowering_platform = _default_lowering_platform
    maximum_supported_serialization_version = _maximum_supported_serialization_version
    minimum_supported_serialization_version = _minimum_supported_serialization_version
    from jaxcompat.export import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.export import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
