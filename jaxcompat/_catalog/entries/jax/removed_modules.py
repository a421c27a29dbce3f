"""Modules that left the top level. The names in them are in their own namespaces."""

from jaxcompat._catalog.model import PLACEHOLDER, Home, Removed

ENTRIES = [
    Removed("jax.api", "0.2.21", ("jax", "jax._src.api"), module=True),
    Removed("jax.jax", "0.10.1", "jax", since="0.2.21", module=True),
    Removed(
        "jax.util",
        "0.8.0",
        module=True,
        advice="Its helpers are a few lines each; copy those that you need.",
    ),
    Removed("jax.prng", "0.4.24", Home("jax.extend.random", "0.4.15"), since="0.2.20", module=True),
    Removed(
        "jax.custom_transpose",
        "0.10.0",
        since="0.2.27",
        module=True,
        advice="Use `jax.custom_derivatives.linear_call`.",
    ),
    Removed(
        "jax.memory",
        "0.10.0",
        ("jax.memory", Home("jaxcompat._legacy.removed.memory", since="0.7.1")),
        since="0.7.1",
        module=True,
        summary="Only the module went; an object of the same name remains.",
        advice="Use `from jax import memory`.",
    ),
    Removed(
        "jax.ad_checkpoint",
        "0.4.9",
        "jax.ad_checkpoint",
        since="0.2.26",
        summary="The module remains, but `import jax` no longer imports it.",
        advice="Add `import jax.ad_checkpoint`.",
    ),
    Removed("jax.ad_util", "0.2.14", "jax._src.ad_util", module=True),
    Removed("jax.jaxpr_util", "0.4.15", Home("jax._src.jaxpr_util", "0.4.15"), module=True),
    Removed("jax.lax_linalg", "0.2.7", ("jax.lax.linalg", "jax._src.lax.linalg"), module=True),
    Removed("jax.lax_reference", "0.2.13", "jax._src.lax_reference", module=True),
    Removed("jax.traceback_util", "0.2.6", "jax._src.traceback_util", module=True),
    Removed(
        "jax.source_info_util",
        "0.2.7",
        (Home("jax.extend.source_info_util", "0.4.19"), "jax._src.source_info_util"),
        module=True,
    ),
    Removed(
        "jax.cloud_tpu_init",
        "0.11.0",
        "jax._src.cloud_tpu_init",
        since="0.2.11",
        deprecated="0.8.1",
        module=True,
        advice="JAX sets up a Cloud TPU by itself; remove the call.",
    ),
    Removed(
        "jax.lazy",
        "0.2.11",
        module=True,
        fidelity=PLACEHOLDER,
        difference="Arrays no longer carry lazy expressions.",
    ),
    Removed(
        "jax.pprint_util",
        "0.2.7",
        module=True,
        fidelity=PLACEHOLDER,
        difference="JAX prints jaxprs with another printer.",
    ),
]
