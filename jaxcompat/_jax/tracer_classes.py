"""Puts other classes in the place of those of the tracers of `jvp` and `vmap`."""

from __future__ import annotations

import sys
from collections.abc import Callable

from jaxcompat._jax import ad, batching


def replace(subclass_of: Callable[[type], type]) -> None:
    modules = [each for name, each in list(sys.modules.items()) if name.startswith("jax.")]
    for real in (ad.JVPTracer, batching.BatchTracer):
        subclass = subclass_of(real)
        for module in (*modules, ad, batching):
            # Reading a module's `__dict__` in this way does not load a lazy one.
            names = object.__getattribute__(module, "__dict__")
            if names.get(real.__name__) is real:
                names[real.__name__] = subclass
