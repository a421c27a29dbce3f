"""Dotted paths."""

from __future__ import annotations

import re
from itertools import takewhile

from jaxcompat._catalog.releases import DATED_MODULES

_LIBRARIES = ("jax", "jaxlib", "jaxcompat", "numpy")
COMPANIONS = ("chex", "flax", "haiku", "optax", "orbax")
"""The libraries on JAX whose changes are known. Each has a folder in `libraries`."""
# Attributes that look like modules, and are none on some supported release.
_OBJECTS = ("jax.config", "jax.memory", "numpy.char", "numpy.emath", "numpy.rec")
_DATED = re.compile(rf"jaxcompat\.v\d\w*(\.({'|'.join(DATED_MODULES)})\b)?")
_MIRROR = re.compile(r"jaxcompat(\.v\d\w*)?(?=\.|$)")

# What `import jax` loads on every supported release that has it.
_LOADED_WITH_JAX = """
    api_util config memory core custom_batching custom_derivatives debug distributed dtypes errors
    experimental image interpreters interpreters.ad interpreters.batching interpreters.mlir
    interpreters.partial_eval interpreters.pxla interpreters.xla lax lax.linalg lib monitoring nn
    nn.initializers numpy numpy.fft numpy.linalg ops profiler random scipy sharding stages tree
    tree_util typing version
"""
_LOADED_WITH_NUMPY = "char emath exceptions lib linalg ma random rec"
_ALWAYS_LOADED = {
    *(f"jax.{module}" for module in _LOADED_WITH_JAX.split()),
    *(f"numpy.{module}" for module in _LOADED_WITH_NUMPY.split()),
    *(
        "flax.config",
        "flax.core",
        "flax.linen",
        "flax.linen.initializers",
        "flax.serialization",
        "flax.struct",
    ),
    *("optax.contrib", "optax.second_order", "os.path"),
}


def package(path: str) -> str:
    return path.partition(".")[0]


def owner(path: str) -> str:
    return path.rpartition(".")[0]


def last_part(path: str) -> str:
    return path.rpartition(".")[2]


def prefixes(path: str) -> list[str]:
    """`a.b.c`, `a.b` and `a`."""
    parts = path.split(".")
    return [".".join(parts[:size]) for size in range(len(parts), 0, -1)]


def is_within(path: str, prefix: str) -> bool:
    return path == prefix or path.startswith(prefix + ".")


def is_library(path: str) -> bool:
    return path.partition(".")[0] in _LIBRARIES


def is_mirror(path: str) -> bool:
    return package(path) == "jaxcompat"


def unmirrored(path: str) -> str:
    """JAX's path for one in the mirror or a dated mirror."""
    return _MIRROR.sub("jax", path, count=1) if is_mirror(path) else path


def is_object(path: str) -> bool:
    """Whether the path looks like a module, but only `from` can import it."""
    return unmirrored(path) in _OBJECTS


def comes_with_package(module: str) -> bool:
    """Whether the module is an attribute of its package without being imported by name."""
    return "." not in unmirrored(module) or unmirrored(module) in _ALWAYS_LOADED


def module_holding(path: str) -> str:
    """The module of a function, class or constant, or of a member of one."""
    parts = path.split(".")[:-1]
    names = takewhile(lambda part: part.islower() and not part.endswith("_p"), parts)
    return typed_module(".".join(names))


def typed_module(module: str) -> str:
    """The nearest module that type checkers can import. In a dated mirror, few have a file."""
    dated = _DATED.match(module)
    return dated[0] if dated else module


def is_importable(path: str) -> bool:
    """False for a member of an object, which no import statement can bind."""
    return module_holding(path) == owner(path) and owner(path) not in _OBJECTS


def joined(module: str, name: str) -> str:
    """`module` may be relative, and nothing but dots."""
    return module + name if module.endswith(".") else f"{module}.{name}"
