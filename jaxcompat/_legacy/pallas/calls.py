"""Old arguments of `BlockSpec` and `pallas_call`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from jaxcompat._jax import pallas

Function = Callable[..., Any]

_OLD_ORDER = ("index_map", "block_shape", "memory_space", "indexing_mode")


@dataclass(frozen=True)
class Unblocked:
    """The index map gives the offset of an element, and not the number of a block."""

    padding: Sequence[tuple[int, int]] | None = None


unblocked = Unblocked()


@dataclass(frozen=True)
class TritonCompilerParams:
    """Tuning for a compiler that is gone. Interpreting never read it."""

    num_warps: int | None = None
    num_stages: int | None = None


def index_map_first(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    has_map_first = bool(args) and callable(args[0])
    if not has_map_first and not (len(args) > 1 and isinstance(args[1], tuple | list)):
        return NotImplemented
    return real(**dict(zip(_OLD_ORDER, args, strict=False)), **kwargs)


def with_indexing_mode(
    real: Function, /, block_shape: Any = None, *args: Any, **kwargs: Any
) -> Any:
    if "indexing_mode" not in kwargs:
        return NotImplemented
    mode = kwargs.pop("indexing_mode")
    if isinstance(mode, Unblocked) and block_shape is not None:
        padding = mode.padding or [(0, 0)] * len(block_shape)
        block_shape = tuple(
            size if size is None else pallas.Element(size, tuple(around))
            for size, around in zip(block_shape, padding, strict=True)
        )
    return real(block_shape, *args, **kwargs)


def with_loose_options(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """The compilers' options were keywords of `pallas_call` itself."""
    triton = {name: kwargs.pop(name) for name in ("num_warps", "num_stages") if name in kwargs}
    if not triton and "mosaic_params" not in kwargs:
        return NotImplemented
    options = {"triton": triton} if triton else {"mosaic": kwargs["mosaic_params"]}
    kwargs.pop("mosaic_params", None)
    return real(*args, compiler_params=options, **kwargs)


def with_none_for_defaults(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    absent = [name for name in ("grid", "in_specs", "out_specs") if kwargs.get(name, ()) is None]
    given = {name: value for name, value in kwargs.items() if name not in absent}
    return real(*args, **given) if absent else NotImplemented


def with_options_by_compiler(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    options = kwargs.get("compiler_params")
    if not isinstance(options, dict):
        return NotImplemented
    if kwargs.get("interpret") or not options:
        converted = None
    elif "mosaic" in options:
        converted = pallas.TpuCompilerParams(**options["mosaic"])
    else:
        converted = _for_triton(**options.get("triton", options))
    return real(*args, **{**kwargs, "compiler_params": converted})


def with_backend(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """The class of `compiler_params` now chooses the backend."""
    if "backend" not in kwargs:
        return NotImplemented
    if kwargs.pop("backend") == "triton" and kwargs.get("compiler_params") is None:
        kwargs["compiler_params"] = _for_triton()
    return real(*args, **kwargs)


def _for_triton(**options: Any) -> Any:
    return pallas.TritonCompilerParams(**options) if pallas.HAS_TRITON else None


def without_triton(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """Unless the kernel is interpreted, JAX goes on to refuse it."""
    if not isinstance(kwargs.get("compiler_params"), TritonCompilerParams):
        return NotImplemented
    return real(*args, **{**kwargs, "compiler_params": None})


def with_none_for_grid(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    return (
        real(*args, **{**kwargs, "grid": ()}) if kwargs.get("grid", ()) is None else NotImplemented
    )


def blocked_without_size(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    """`Blocked()` was the default `indexing_mode`, which `with_indexing_mode` passes over."""
    return NotImplemented if args or kwargs else real(None)
