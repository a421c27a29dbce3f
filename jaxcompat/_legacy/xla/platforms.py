"""The platforms of lowering rules, and the names under which old rules knew them."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import mlir
from jaxcompat._runtime import scope


def lowering_of(prim: Any, platform: str | None) -> Any:
    """The MLIR lowering registered for exactly that platform, or None."""
    table = mlir._platform_specific_lowerings.get(platform, {}) if platform else mlir._lowerings
    entry = table.get(prim)
    return entry if entry is None or callable(entry) else entry.rule


def caller_says_gpu() -> bool:
    """Whether the calling code was written when CUDA and ROCm were one platform, named "gpu"."""
    view = next(scope.callers(), None)
    return bool(view and view.as_of and view.as_of < mlir.FIRST_WITH_CUDA_PLATFORM)


def as_alias(platform: str | None) -> str | None:
    return "gpu" if platform in mlir.expand_platform_alias("gpu") else platform
