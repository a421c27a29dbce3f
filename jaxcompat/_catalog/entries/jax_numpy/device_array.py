"""The class of concrete arrays, before `jax.Array`."""

from jaxcompat._catalog.model import EXACT, OldResult, Removed

ENTRIES = [
    Removed(
        "jax.numpy.DeviceArray",
        "0.4.14",
        "jaxcompat._legacy.xla.device_array.DeviceArray",
        deprecated="0.4.7",
        advice="Use `jax.Array`. In `isinstance` it also accepts tracers, which this did not.",
        fidelity=EXACT,
    ),
    OldResult(
        "jax.numpy.DeviceArray",
        "0.4.7",
        replace="jaxcompat._legacy.xla.device_array.without_tracers",
        summary="Until its removal it was an alias of `jax.Array`, which includes tracers.",
        fidelity=EXACT,
    ),
    OldResult(
        "jax.numpy.DeviceArray",
        "0.4.14",
        since="0.4.7",
        replace="jaxcompat._legacy.class_relations.array_itself",
        summary="In its last releases it was an alias of `jax.Array`, and so included tracers.",
        fidelity=EXACT,
    ),
]
