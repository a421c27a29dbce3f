"""The places where JAX goes by the exact class of an aval."""

from __future__ import annotations

from contextlib import suppress

from jaxcompat._jax import core, homes

_TABLES = (
    "jax._src.ad_util.aval_empty_likers",
    "jax._src.ad_util.aval_zeros_likers",
    "jax._src.callback._xla_shape_handlers",
    "jax._src.core.aval_mapping_handlers",
    "jax._src.core.reshard_aval_handlers",
    "jax._src.core.shard_aval_handlers",
    "jax._src.core.unshard_aval_handlers",
    "jax._src.interpreters.mlir.ir_type_handlers",
    "jax._src.interpreters.pxla.global_result_handlers",
    "jax._src.interpreters.pxla.local_result_handlers",
    "jax._src.interpreters.xla._xla_shape_handlers",
)


def share_rules_of_shaped_array(subclass: type) -> None:
    for path in _TABLES:
        # No release has them all, and JAX raises for a class that a table lacks.
        with suppress(AttributeError, ImportError, KeyError):
            table = homes.load(path)
            table.setdefault(subclass, table[core.ShapedArray])

    def class_of(value: object) -> type:
        return core.ShapedArray if type(value) is subclass else type(value)

    # The abstract evaluation of the standard primitives has a test in place of a table.
    vars(homes.load("jax._src.lax.utils"))["type"] = class_of
