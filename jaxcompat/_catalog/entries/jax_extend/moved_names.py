from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, Home, Removed

_FFI = Home("jax.ffi", since="0.5.0")

ENTRIES = [
    Removed("jax.extend.ffi", "0.8.0", _FFI, since="0.4.29", module=True, fidelity=EXACT),
    *(
        entry
        for names, since in [
            ("ffi_lowering include_dir pycapsule", "0.4.29"),
            ("ffi_call register_ffi_target", "0.4.31"),
        ]
        for entry in moved(
            "jax.extend.ffi", names, "0.7.0", _FFI, since=since, deprecated="0.5.0", fidelity=EXACT
        )
    ),
    *moved("jax.extend.random", "PRNGImpl", "0.4.20", "jax.prng", since="0.4.15", fidelity=EXACT),
    *moved(
        "jax.extend.random",
        "wrap_key_data",
        "0.4.17",
        Home("jax.random", "0.4.17"),
        since="0.4.15",
        fidelity=EXACT,
    ),
    Removed(
        "jax.extend.mlir.dialects.mhlo",
        "0.4.32",
        "jaxlib.mlir.dialects.mhlo",
        since="0.4.22",
        deprecated="0.4.24",
        module=True,
        advice="Use `jax.extend.mlir.dialects.stablehlo`.",
        fidelity=EXACT,
    ),
    *gone(
        "jax.extend.backend",
        "add_clear_backends_callback",
        "0.7.0",
        "JAX now keeps weak references to caches, in place of callbacks.",
        since="0.6.2",
        advice="Use `jax.extend.backend.register_backend_cache`.",
    ),
]
