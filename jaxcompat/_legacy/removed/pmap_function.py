"""The class that libraries use to recognise the result of `jax.pmap`."""

from __future__ import annotations

from jaxcompat._jax import shardings


class _IsPmapped(type):
    def __instancecheck__(cls, instance: object) -> bool:
        lower = getattr(instance, "lower", None)
        return getattr(lower, "__module__", None) == shardings.PMAP_MODULE


class PmapFunction(metaclass=_IsPmapped):
    """`pmap` now returns a plain function, which only its `lower` tells from any other."""
