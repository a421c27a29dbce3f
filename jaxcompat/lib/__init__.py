"""The mirror of `jax.lib`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        xla_bridge as xla_bridge,
        xla_client as xla_client,
        xla_extension as xla_extension,
    )
    from jax.lib import *
    from jax._src.lib import (
        cpu_feature_guard as cpu_feature_guard,
        cuda_path as cuda_path,
        jax_jit as jax_jit,
        jaxlib as jaxlib,
        lapack as lapack,
        pytree as pytree,
        version as version,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat._src.lib import xla_extension_version as __xla_extension_version
    from jaxlib import version as _jaxlib_version

    _xla_extension_version = __xla_extension_version
    cuda_linalg = _untyped
    cuda_prng = _untyped
    cusolver = _untyped
    cusparse = _untyped
    jaxlib_version = _jaxlib_version
    pmap_lib = _untyped
    pocketfft = _untyped
    rocsolver = _untyped
    tpu_driver_client = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.lib import *
    from . import (
        xla_bridge as xla_bridge,
        xla_client as xla_client,
        xla_extension as xla_extension,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
