"""`jax._src.device_array`, which libraries imported for its classes."""

from jaxcompat._catalog.model import EXACT, Removed

MODULE = "jax._src.device_array"
ARRAY_IMPL = "jaxlib.xla_client.ArrayImpl"

ENTRIES = [
    Removed(
        MODULE,
        "0.4.9",
        "jaxcompat._legacy.xla.device_array",
        since="0.2.26",
        module=True,
        advice="Use `jax.Array`.",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"{MODULE}.{name}",
            "0.4.9",
            ARRAY_IMPL,
            since="0.2.26",
            advice="Use `jax.Array`.",
            fidelity=EXACT,
        )
        for name in ("Buffer", "_DeviceArray")
    ),
    Removed(f"{MODULE}.DeviceArrayProtocol", "0.4.9", "typing.Any", since="0.2.26", fidelity=EXACT),
]
