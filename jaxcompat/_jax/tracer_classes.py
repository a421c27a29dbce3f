"""Puts other classes in the place of those of the tracers of `jvp` and `vmap`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from jaxcompat._jax import ad, batching


def replace(subclass_of: Callable[[type], type], namespaces: Iterable[dict[str, Any]]) -> None:
    """In each module that has imported one, so that `type(x) is JVPTracer` holds there still."""
    subclasses = {real: subclass_of(real) for real in (ad.JVPTracer, batching.BatchTracer)}
    for names in namespaces:
        is_jaxs = str(names.get("__name__")).startswith("jax.")
        deprecated = names.get("_deprecations") if is_jaxs else None
        for real, subclass in subclasses.items():
            name = real.__name__
            if names.get(name) is real:
                names[name] = subclass
            if isinstance(deprecated, dict) and deprecated.get(name, ("", None))[1] is real:
                deprecated[name] = (deprecated[name][0], subclass)
