"""`jax.xla_computation`, and compiling a computation by hand."""

from __future__ import annotations

import functools
import gzip
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

import jax
import numpy as np
from jax.tree_util import tree_leaves

from jaxcompat._jax import core, jaxlib, mlir
from jaxcompat._legacy.xla.axes import replica_context
from jaxcompat._legacy.xla.shapes import shape_of
from jaxcompat._legacy.xla.stablehlo import emit, to_mlir_module


def xla_computation(
    fun: Callable[..., Any],
    static_argnums: int | Iterable[int] = (),
    axis_env: Sequence[tuple[Hashable, int]] | None = None,
    in_parts: None = None,
    out_parts: None = None,
    backend: str | None = None,
    tuple_args: bool = False,
    instantiate_const_outputs: bool | None = None,
    return_shape: bool = False,
    donate_argnums: int | Iterable[int] = (),
) -> Callable[..., Any]:
    """A function from example arguments to the `XlaComputation` of `fun`, which gives a tuple."""
    if in_parts is not None or out_parts is not None:
        raise NotImplementedError("Pass shardings to `jax.jit` in place of in_parts and out_parts.")
    static, donated = _as_tuple(static_argnums), _as_tuple(donate_argnums)
    axes = list(axis_env or ())

    @functools.wraps(fun)
    def make_computation(*args: Any, **kwargs: Any) -> Any:
        traced, shapes = jax.make_jaxpr(fun, static, axes, return_shape=True)(*args, **kwargs)
        flat = _replicated(traced, axes) if axes else core.jaxpr_as_fun(traced)
        options: dict[str, Any] = {"backend": backend} if backend else {}
        donors = _leaf_positions(donated, static, args)
        jitted = jax.jit(lambda *xs: flat(*xs), donate_argnums=donors, keep_unused=True, **options)
        module: Any = jitted.lower(*traced.in_avals).compiler_ir("stablehlo")
        name = f"xla_computation_{getattr(fun, '__name__', 'unknown')}"
        module.operation.attributes["sym_name"] = jaxlib.ir.StringAttr.get(name, module.context)
        computation = jaxlib.conversions.mlir_module_to_xla_computation(
            mlir.module_to_bytecode(module), use_tuple_args=tuple_args, return_tuple=True
        )
        return (computation, shapes) if return_shape else computation

    return make_computation


def _as_tuple(numbers: int | Iterable[int]) -> tuple[int, ...]:
    return tuple(numbers) if isinstance(numbers, Iterable) else (numbers,)


def _leaf_positions(chosen: Sequence[int], static: Sequence[int], args: Any) -> list[int]:
    """Where the leaves of the chosen arguments are among those of all that are not static."""
    fixed = {number % len(args) for number in static}
    owners = [n for n, arg in enumerate(args) if n not in fixed for _ in tree_leaves(arg)]
    return [position for position, owner in enumerate(owners) if owner in chosen]


def _replicated(traced: Any, axes: Sequence[tuple[Hashable, int]]) -> Callable[..., Any]:
    """A function that lowers as `traced` does on one replica of a grid with these axes."""

    def rule(ctx: Any, *values: Any) -> Any:
        module = ctx.module_context.replace(axis_context=replica_context(axes))
        lower = mlir.lower_fun(core.jaxpr_as_fun(traced), multiple_results=True)
        with core.extend_axis_env_nd(axes):
            return lower(ctx.replace(module_context=module), *values)

    return functools.partial(emit, rule, shape_of(list(traced.out_avals)))


def backend_compile(backend: Any, built_c: Any, options: Any, host_callbacks: Any = ()) -> Any:
    """The executable of a computation, an MLIR module or the text of one."""
    if host_callbacks:
        raise NotImplementedError("jaxcompat cannot compile a module with host callbacks by hand.")
    if hasattr(built_c, "program_shape"):
        with mlir.make_ir_context():
            built_c = to_mlir_module(built_c)
    code = mlir.module_to_bytecode(built_c) if isinstance(built_c, jaxlib.ir.Module) else built_c
    options = options or jaxlib.CompileOptions()
    if not jaxlib.COMPILING_NEEDS_DEVICES:
        return backend.compile(code, compile_options=options)
    devices = backend.local_devices()[: options.num_replicas * options.num_partitions]
    return backend.compile_and_load(code, jaxlib.DeviceList(tuple(devices)), options)


def compile_without_devices(real: Any, client: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`Client.compile`, which took a computation too, and gave an executable ready to run."""
    names = ("computation", "compile_options", "host_callbacks")
    given = dict(zip(names, args, strict=False), **kwargs)
    options = given.get("compile_options")
    if given.keys() - names or not isinstance(options, jaxlib.CompileOptions | None):
        return NotImplemented
    if not jaxlib.COMPILING_NEEDS_DEVICES and not hasattr(given["computation"], "program_shape"):
        return NotImplemented
    return backend_compile(client, given["computation"], options, given.get("host_callbacks"))


def execute_with_python_values(
    executable: Any, arguments: Sequence[Any], backend: Any
) -> list[Any]:
    buffers = [jax.device_put(value, executable.local_devices()[0]) for value in arguments]
    return [np.asarray(result) for result in executable.execute(buffers)]


def heap_profile(client: Any) -> bytes:
    return gzip.compress(client.heap_profile())
