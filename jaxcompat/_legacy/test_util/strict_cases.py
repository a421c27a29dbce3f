"""The private `JaxTestCase` of each era. Each function goes one change further back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._legacy.test_util import base_classes


def _subclass(base: type, flags: dict[str, Any]) -> type:
    return type(base.__name__, (base,), {"_default_config": flags})


def with_process_wide_flags(real: type) -> type:
    flags = {
        "jax_numpy_dtype_promotion": "strict",
        "jax_numpy_rank_promotion": "raise",
        "jax_traceback_filtering": "off",
        "jax_legacy_prng_key": "error",
    }
    return _subclass(getattr(base_classes, real.__name__), flags)


def _not_setting(*dropped: str) -> Callable[[Any], type]:
    def earlier(real: Any) -> type:
        flags = real._default_config.items()
        return _subclass(real, {name: value for name, value in flags if name not in dropped})

    return earlier


allowing_raw_keys = _not_setting("jax_legacy_prng_key")
allowing_dtype_promotion = _not_setting("jax_numpy_dtype_promotion")
allowing_rank_promotion = _not_setting("jax_numpy_rank_promotion", "jax_traceback_filtering")


def with_process_wide_config(real: Any) -> Any:
    return base_classes.with_config
