"""Prints the top-level modules outside JAX in which `install()` changes a name or a class."""

import importlib
import sys
import warnings
from types import ModuleType

import jaxcompat
from jaxcompat._runtime import surroundings

OURS = ("jax", "jaxlib", "jaxcompat", "__main__")
LAZY = dict | list | None


def snapshot():
    found = {}
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in OURS or not isinstance(module, ModuleType):
            continue
        namespace = object.__getattribute__(module, "__dict__")
        home = namespace["__name__"]
        found[home, "__class__"] = type(module)
        for key, value in list(namespace.items()):
            if callable(value):
                found[home, key] = value
            if isinstance(value, type) and value.__module__ == home:
                # Python adds `__annotations__` and `__annotate_func__` on first use.
                members = (it for it in vars(value).items() if not isinstance(it[1], LAZY))
                found.update({(home, key, each): held for each, held in members})
    return found


warnings.simplefilter("ignore")
for name in ("random", "pickle", *sorted(surroundings.OWNERS - {"scipy.misc"})):
    importlib.import_module(name)
before = snapshot()
jaxcompat.install("0.2.0")
importlib.import_module("jax")
homes = {key[0] for key in before}
for key, value in snapshot().items():
    if key[0] in homes and before.get(key, before) is not value:
        print(key[0].partition(".")[0].replace("_frozen_importlib_external", "importlib"))
