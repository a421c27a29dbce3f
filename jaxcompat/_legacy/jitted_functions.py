"""What a jitted function raised, and what `functools.wraps` copied from it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import jax

from jaxcompat._jax import backends, config, patching

Function = Callable[..., Any]


def raise_runtime_errors_from_callbacks() -> None:
    """jaxlib's fast path raises ValueError, so until 0.7.2 callbacks were kept off it."""

    def around(fast_path: Function) -> Function:
        def unless_it_calls_back(executable: Any, *args: Any, **kwargs: Any) -> Any:
            call = getattr(executable, "unsafe_call", None)
            calls_back = getattr(call, "has_host_callbacks", False)
            return None if calls_back else fast_path(executable, *args, **kwargs)

        return unless_it_calls_back

    patching.wrap(backends.pjit, "_get_fastpath_data", around)


def keep_stages_on_the_instance() -> None:
    """Until 0.6.0 `lower` and its kin were in the function's `__dict__`, which `wraps` copies."""

    def around(make: Function) -> Function:
        def make_with_stages(*recipe: Any) -> Any:
            jitted = make(*recipe)
            for name in ("lower", "trace", "eval_shape"):
                setattr(jitted, name, partial(_stage, name, recipe))
            return jitted

        return make_with_stages

    patching.wrap(backends.pjit, "_cpp_pjit", around)


def _stage(name: str, recipe: tuple[Any, ...], /, *args: Any, **kwargs: Any) -> Any:
    # A bound method would make a cycle, and keep the function's closure alive after its last use.
    twin = backends.pjit._cpp_pjit(*recipe)
    return getattr(type(twin), name)(twin, *args, **kwargs)


def call_compiled_with_jit_disabled() -> None:
    """The executable of the original `pmap` did not look at `jax_disable_jit`."""

    def around(call: Function) -> Function:
        def regardless(compiled: Any, /, *args: Any, **kwargs: Any) -> Any:
            if not config.disable_jit.value:
                return call(compiled, *args, **kwargs)
            with jax.disable_jit(False):
                return call(compiled, *args, **kwargs)

        return regardless

    patching.wrap(jax.stages.Compiled, "__call__", around)
