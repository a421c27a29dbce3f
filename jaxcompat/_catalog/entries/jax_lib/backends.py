"""`jax.lib.xla_bridge`, apart from what it offered for building computations."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, Home, Removed

_BRIDGE = "jax.lib.xla_bridge"
_PRIVATE = "jax._src.xla_bridge"
_EXTEND = (Home("jax.extend.backend", since="0.4.32"), _PRIVATE)

ENTRIES = [
    Removed(
        _BRIDGE,
        "0.9.0",
        _PRIVATE,
        deprecated="0.8.0",
        module=True,
        advice="Use `jax.extend.backend`, or `jax.devices` and its kin.",
        fidelity=EXACT,
    ),
    *moved(_BRIDGE, "get_backend", "0.8.0", _EXTEND, deprecated="0.4.32", fidelity=EXACT),
    *moved(
        _BRIDGE,
        "backends register_backend_factory",
        "0.2.21",
        _EXTEND,
        since="0.2.14",
        fidelity=EXACT,
    ),
    *moved(
        _BRIDGE,
        "get_compile_options",
        "0.8.0",
        Home("jax.extend.backend", since="0.7.0"),
        deprecated="0.7.0",
        fidelity=EXACT,
    ),
    *moved(
        _BRIDGE,
        "default_backend",
        "0.4.38",
        "jax",
        since="0.2.10",
        deprecated="0.4.32",
        fidelity=EXACT,
    ),
    *moved(_BRIDGE, "device_count local_device_count", "0.4.3", "jax", fidelity=EXACT),
    *moved(_BRIDGE, "devices local_devices", "0.2.21", "jax", fidelity=EXACT),
    *moved(_BRIDGE, "process_count", "0.2.21", "jax", since="0.2.13", fidelity=EXACT),
    *moved(_BRIDGE, "process_index", "0.4.3", "jax", since="0.2.13", fidelity=EXACT),
    Removed(f"{_BRIDGE}.host_count", "0.2.21", "jax.process_count", fidelity=EXACT),
    Removed(f"{_BRIDGE}.host_id", "0.2.21", "jax.process_index", fidelity=EXACT),
    *moved(_BRIDGE, "get_device_backend host_ids", "0.2.21", _PRIVATE, fidelity=EXACT),
    *moved(
        _BRIDGE, "tpu_client_timer_callback", "0.2.21", _PRIVATE, since="0.2.19", fidelity=EXACT
    ),
    *moved(_BRIDGE, "_backends", "0.4.38", _PRIVATE, fidelity=EXACT),
    *gone(_BRIDGE, "dtype", "0.2.21", "It was the variable of a loop in the module."),
    Removed(f"{_BRIDGE}.FLAGS", "0.2.21", "jax.config.FLAGS", fidelity=EXACT),
    Removed(f"{_BRIDGE}.flags", "0.2.21", "jax.config.flags", fidelity=EXACT),
]
