"""Flags whose default changed in a way that alters results."""

from jaxcompat._catalog.model import EXACT, FlagDefault, Member

_STREAM = "jaxcompat._legacy.samplers.stream"

ENTRIES = [
    FlagDefault(
        "jax.config.jax_threefry_partitionable",
        "0.5.0",
        old_default=False,
        governs=(
            "jax.random",
            "jax.nn.initializers",
            "jax.example_libraries.stax",
            "jax.experimental.sparse.random_bcoo",
            *(f"jax.{module}.new_jaxpr_eqn" for module in ("core", "extend.core", "_src.core")),
            "jax._src.prng",
            "jax._src.random",
        ),
        summary="It is now on by default, so the same key gives other random numbers.",
        fidelity=EXACT,
    ),
    Member(
        "jax.core.Primitive.bind",
        "0.5.0",
        classes="jaxcompat._jax.core.Primitive",
        handler=f"{_STREAM}.binding",
        silent=True,
        is_of_stream=True,
        summary="An equation that draws random numbers gives others when it is bound again.",
        advice="Bind it inside `with eqn.ctx.manager`.",
        fidelity=EXACT,
    ),
    Member(
        "jax.scipy.stats.gaussian_kde.resample",
        "0.5.0",
        since="0.3.15",
        classes="jax.scipy.stats.gaussian_kde",
        handler=f"{_STREAM}.drawing",
        silent=True,
        is_of_stream=True,
        summary="The same key gives other random numbers.",
        advice="Turn `jax_threefry_partitionable` off around it.",
        fidelity=EXACT,
    ),
]
