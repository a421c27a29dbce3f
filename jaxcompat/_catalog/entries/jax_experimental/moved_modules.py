"""Modules and names that left `jax.experimental` for a stable home."""

from jaxcompat._catalog.model import EXACT, Home, Removed

ENTRIES = [
    *(
        Removed(
            f"jax.experimental.{name}",
            "0.3.16",
            f"jax.example_libraries.{name}",
            deprecated="0.2.25",
            module=True,
            fidelity=EXACT,
        )
        for name in ("optimizers", "stax")
    ),
    *(
        Removed(
            f"{module}.{name}",
            "0.9.0",
            Home(home, since="0.8.0"),
            since="0.2.9",
            deprecated="0.8.0",
            advice=advice,
            plain="lambda: jax.enable_x64(False)" if advice else "",
            fidelity=EXACT,
        )
        for module in ("jax.experimental", "jax.experimental.x64_context")
        for name, home, advice in [
            ("enable_x64", "jax.enable_x64", ""),
            (
                "disable_x64",
                "jaxcompat._legacy.removed.x64.disable_x64",
                "Use `jax.enable_x64(False)`.",
            ),
        ]
    ),
    Removed(
        "jax.experimental.x64_context",
        "0.10.0",
        since="0.2.9",
        module=True,
        advice="Use `jax.enable_x64`.",
        fidelity=EXACT,
    ),
]
