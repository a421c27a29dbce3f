"""The mirror of `jax.lib.xla_bridge`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.lib.xla_bridge import *
    from jax import (
        config as _FLAGS,
        default_backend as default_backend,
        device_count as device_count,
        devices as devices,
        config as _flags,
        process_count as _host_count,
        process_index as _host_id,
        local_device_count as local_device_count,
        local_devices as local_devices,
        process_count as process_count,
        process_index as process_index,
    )
    from jax._src.xla_bridge import (
        _backends as __backends,
        get_device_backend as get_device_backend,
        host_ids as host_ids,
        tpu_client_timer_callback as tpu_client_timer_callback,
    )
    from jaxcompat._legacy.xla.builder import (
        constant as constant,
        constant_general as constant_general,
        make_computation_builder as make_computation_builder,
        normalize_to_xla_dtypes as normalize_to_xla_dtypes,
        parameter as parameter,
        register_constant_handler as register_constant_handler,
        set_sharding as set_sharding,
        set_sharding_proto as set_sharding_proto,
        tuple_sharding_proto as tuple_sharding_proto,
        with_sharding as with_sharding,
        with_sharding_proto as with_sharding_proto,
        ops as _xops,
    )
    from jaxcompat._legacy.xla.shapes import (
        canonical_dtype_to_etype as _dtype_to_etype,
        supported_numpy_dtypes as supported_numpy_dtypes,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.extend.backend import (
        backends as backends,
        get_backend as get_backend,
        get_compile_options as get_compile_options,
        register_backend_factory as register_backend_factory,
    )
    from jaxcompat.lib import xla_client as xla_client
    from typing import Any as _SpatialSharding

    FLAGS = _FLAGS.FLAGS
    SpatialSharding = _SpatialSharding
    _backends = __backends
    dtype = _untyped
    dtype_to_etype = _dtype_to_etype
    flags = _flags.flags
    host_count = _host_count
    host_id = _host_id
    xops = _xops
    from jax._src.xla_bridge import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.lib.xla_bridge import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
