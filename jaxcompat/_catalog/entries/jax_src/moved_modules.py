"""Private modules that libraries import, and that JAX has since moved."""

from jaxcompat._catalog.model import EXACT, Home, Removed

_RANDOM = tuple(
    Home(f"jax._src.random.{part}", "0.10.2") for part in ("prng", "threefry2x32", "rbg")
)

ENTRIES = [
    Removed("jax._src.prng", "0.10.2", _RANDOM, since="0.2.20", module=True, fidelity=EXACT),
    Removed(
        "jax._src.lib.xla_bridge",
        "0.4.5",
        ("jax.lib.xla_bridge", "jax._src.xla_bridge"),
        since="0.2.21",
        module=True,
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.lib.xla_extension",
        "0.6.1",
        "jaxlib.xla_extension",
        since="0.2.21",
        module=True,
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"jax._src.{name}",
            release,
            Home(home, since=release),
            since=since,
            module=True,
            fidelity=EXACT,
        )
        for name, since, release, home in [
            ("custom_transpose", "0.2.27", "0.10.0", "jax.custom_transpose"),
            ("extend.ffi", "0.4.29", "0.5.0", "jax._src.ffi"),
            ("global_device_array", "0.4.5", "0.4.7", "jax.experimental.global_device_array"),
            ("lax.eigh", "0.3.14", "0.6.2", "jax._src.tpu.linalg.eigh"),
            ("lax.qdwh", "0.2.26", "0.6.2", "jax._src.tpu.linalg.qdwh"),
            ("lax.svd", "0.3.0", "0.6.2", "jax._src.tpu.linalg.svd"),
            ("numpy.ndarray", "0.3.2", "0.4.5", "jax.numpy"),
        ]
    ),
]
