"""Keeps `jax.ensure_compile_time_eval` out of the lowering of the computations that it runs."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import config, mlir, patching


def stop_folding_in_lowerings() -> None:
    """Folding evaluates the NaNs and infinities that a lowering rule holds as constants, and the
    debugging flags then report them as if the program had computed them."""
    patching.wrap(mlir.module, "lower_jaxpr_to_module", _without_folding)


def _without_folding(lower: Any) -> Any:
    flags, folding = (config.debug_nans, config.debug_infs), config.eager_constant_folding

    def lower_without_folding(*args: Any, **kwargs: Any) -> Any:
        if not any(flag.value for flag in flags):
            return lower(*args, **kwargs)
        with folding(False):
            return lower(*args, **kwargs)

    return lower_without_folding
