"""What the device under test supports, and skipping what it does not."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any
from unittest import SkipTest

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat._legacy.config import view
from jaxcompat._legacy.test_util.settings import FLAGS

_Test = Callable[..., Any]

_KINDS: dict[str, list[Any]] = {
    "floating": [np.float32, np.float64],
    "all_floating": [jnp.bfloat16.dtype.type, np.float16, np.float32, np.float64],
    "integer": [np.int32, np.int64],
    "all_integer": [np.int8, np.int16, np.int32, np.int64],
    "unsigned": [np.uint32, np.uint64],
    "all_unsigned": [np.uint8, np.uint16, np.uint32, np.uint64],
    "complex": [np.complex64, np.complex128],
    "boolean": [np.bool_],
}
_UNIONS = {
    "inexact": ("floating", "complex"),
    "all_inexact": ("all_floating", "complex"),
    "numeric": ("floating", "integer", "unsigned", "complex"),
    "all": ("all_floating", "all_integer", "all_unsigned", "complex", "boolean"),
}


def device_under_test() -> str:
    return FLAGS.jax_test_dut or jax.default_backend()


def if_device_under_test(device_type: str | Sequence[str], if_true: Any, if_false: Any) -> Any:
    wanted = [device_type] if isinstance(device_type, str) else device_type
    return if_true if device_under_test() in wanted else if_false


def is_device_rocm() -> bool:
    return "rocm" in jax.devices()[0].client.platform_version


def is_device_cuda() -> bool:
    return "cuda" in jax.devices()[0].client.platform_version


def supported_dtypes() -> set[Any]:
    every = {dtype for kind in _KINDS.values() for dtype in kind}
    if FLAGS.jax_enable_x64 and device_under_test() != "tpu":
        return every
    return every - {np.int64, np.uint64, np.float64, np.complex128}


class _Dtypes:
    """Lists of the supported dtypes by kind, such as `floating` and `all_integer`."""

    def supported(self, dtypes: Any) -> Any:
        return type(dtypes)(filter(supported_dtypes().__contains__, dtypes))

    def __getattr__(self, name: str) -> list[Any]:
        if name not in _KINDS and name not in _UNIONS:
            raise AttributeError(f"there is no list of dtypes called {name!r}")
        return self.supported([d for kind in _UNIONS.get(name, (name,)) for d in _KINDS[kind]])


dtypes = _Dtypes()


def skip_if_unsupported_type(dtype: Any) -> None:
    if np.dtype(dtype).type not in supported_dtypes():
        raise SkipTest(f"{device_under_test()} does not support {np.dtype(dtype).name}")


def _skip_if(applies: Callable[[], bool], reason: str) -> Callable[[_Test], _Test]:
    """Unlike `unittest.skipIf`, this decides when the test runs, after flags are parsed."""

    def decorate(test: _Test) -> _Test:
        @wraps(test)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            if applies():
                raise SkipTest(reason)
            return test(*args, **kwargs)

        return guarded

    return decorate


def skip_on_devices(*disabled_devices: str) -> Callable[[_Test], _Test]:
    def applies() -> bool:
        tags = {device_under_test(): True, "rocm": is_device_rocm(), "cuda": is_device_cuda()}
        return any(map(tags.get, disabled_devices))

    return _skip_if(applies, f"not supported on {', '.join(disabled_devices)}")


def skip_on_flag(flag_name: str, skip_value: Any) -> Callable[[_Test], _Test]:
    reason = f"not supported when {flag_name} is {skip_value}"
    return _skip_if(lambda: getattr(FLAGS, flag_name) == skip_value, reason)


class _Undo(ExitStack):
    """Until JAX 0.4.29 one called it, and from then on it ended a `with` block."""

    __call__ = ExitStack.close


def set_host_platform_device_count(nr_devices: int) -> _Undo:
    """Takes effect only before JAX's first computation."""
    option, before = "--xla_force_host_platform_device_count", os.environ.get("XLA_FLAGS")
    if option not in (before or ""):
        os.environ["XLA_FLAGS"] = f"{before or ''} {option}={nr_devices}"
    undo = _Undo()

    @undo.callback
    def restore() -> None:
        os.environ.pop("XLA_FLAGS", None)
        os.environ.update({} if before is None else {"XLA_FLAGS": before})

    return undo


def mesh_of(sizes: dict[str, int], available: Sequence[Any]) -> jax.sharding.Mesh:
    count = math.prod(sizes.values())
    if count > len(available):
        raise SkipTest(f"needs {count} devices")
    return jax.sharding.Mesh(np.reshape(available[:count], tuple(sizes.values())), tuple(sizes))


@contextmanager
def with_mesh(named_shape: Sequence[tuple[str, int]]) -> Iterator[None]:
    with mesh_of(dict(named_shape), jax.local_devices()):
        yield


def with_mesh_from_kwargs(f: _Test) -> _Test:
    def in_mesh(*args: Any, **kwargs: Any) -> Any:
        with with_mesh(kwargs["mesh"]):
            return f(*args, **kwargs)

    return in_mesh


_SPMD_LOWERING = "experimental_xmap_spmd_lowering"
old_spmd_lowering_flag = False


def set_spmd_lowering_flag(val: bool) -> None:
    global old_spmd_lowering_flag
    old_spmd_lowering_flag = getattr(view.FLAGS, _SPMD_LOWERING)
    setattr(view.FLAGS, _SPMD_LOWERING, val)


def restore_spmd_lowering_flag() -> None:
    setattr(view.FLAGS, _SPMD_LOWERING, old_spmd_lowering_flag)
