"""`hijax.HiPrimitive`: a primitive whose rules are its methods."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import ad, core


class HiPrimitive(core.Primitive):
    """JAX still asks every primitive `is_high`, and then `to_lojax` for its plain operations."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        ad.primitive_jvps[self] = self.jvp
        ad.primitive_transposes[self] = self.transpose

    def is_high(self, *avals: Any, **params: Any) -> bool:
        return True

    def is_effectful(self, params: Any) -> bool:
        return False

    def jvp(self, primals: Any, tangents: Any, **params: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} has no `jvp` method")

    def transpose(self, *args: Any, **params: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} has no `transpose` method")
