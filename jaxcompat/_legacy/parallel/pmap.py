"""What `pmap` did before it was rebuilt on `jit` and `shard_map`."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from jax.tree_util import tree_flatten, tree_unflatten

from jaxcompat._jax import api_util, core, homes, shardings
from jaxcompat._legacy.config import removed_flags
from jaxcompat._legacy.parallel.compiled import InFrontOf
from jaxcompat._legacy.parallel.inner_axes import inner_pmap_axis
from jaxcompat._legacy.parallel.mapped_arrays import with_pmap_layout, with_unstacked_shards
from jaxcompat._legacy.parallel.transposed_pmap import accept_leading_function

_Pmap = Callable[..., Any]
_Finisher = Callable[[Any, int | None], Any]


def _turned_off(flag: str) -> bool:
    """Whether the program has turned off a flag that the installed JAX no longer has."""
    setting = removed_flags.settings().get(flag)
    return setting is not None and not setting.value


def accept_old_inputs(real: _Pmap, fun: Any, axis_name: Any = None, **options: Any) -> Any:
    """A `pmap` that takes arguments from any device, and that can be nested."""
    if shardings.HAS_PMAP_SHARDING and not jax.config.jax_pmap_shmap_merge:  # type: ignore[attr-defined]
        mapped = real(fun, axis_name, **options)
    else:
        if options.get("devices") is not None:
            options["devices"] = tuple(options["devices"])
        mapped = _AnyInputs(real(fun, axis_name, **options), fun, axis_name, options)
    if _turned_off("jax_pmap_shmap_merge"):
        mapped = _finishing(mapped, with_pmap_layout, fun, options)
    if _turned_off("jax_pmap_no_rank_reduction"):
        mapped = _finishing(mapped, with_unstacked_shards, fun, options)
    return mapped


def keep_rows_on_devices(real: _Pmap, fun: Any, axis_name: Any = None, **options: Any) -> Any:
    if shardings.HAS_PMAP_SHARDING:
        accept_leading_function()  # For the mirror, which applies no patches of its own.
        with shardings.pmap_shmap_merge(False):
            return real(fun, axis_name, **options)
    return _finishing(real(fun, axis_name, **options), with_pmap_layout, fun, options)


def unstack_shards(real: _Pmap, fun: Any, axis_name: Any = None, **options: Any) -> Any:
    if not getattr(jax.config, "jax_pmap_no_rank_reduction", True):
        return NotImplemented
    return _finishing(real(fun, axis_name, **options), with_unstacked_shards, fun, options)


def _finishing(mapped: Any, finisher: _Finisher, fun: Any, options: dict[str, Any]) -> Any:
    if not isinstance(mapped, _FinishedResults):
        mapped = _FinishedResults(mapped, fun, options.get("out_axes", 0))
    mapped.finishers.append(finisher)
    return mapped


class _FinishedResults(InFrontOf):
    """Passes each result, with its mapped axis, through `finishers`."""

    def __init__(self, mapped: Any, fun: Any, out_axes: Any) -> None:
        super().__init__(mapped, fun)
        self._out_axes = out_axes
        self.finishers: list[_Finisher] = []

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        leaves, structure = tree_flatten(self._compiled(*args, **kwargs))
        axes = _axes("pmap out_axes", self._out_axes, structure)
        for finish in self.finishers:
            leaves = list(map(finish, leaves, axes))
        return tree_unflatten(structure, leaves)


def _axes(name: str, axes: Any, structure: Any) -> list[int | None]:
    if isinstance(axes, int):
        return [axes] * structure.num_leaves
    return api_util.flatten_axes(name, structure, axes)


class _AnyInputs(InFrontOf):
    """Moves committed arguments to where `pmap` wants them, and vectorizes an inner `pmap`."""

    def __init__(self, mapped: Any, fun: Any, axis_name: Any, options: dict[str, Any]) -> None:
        super().__init__(mapped, fun)
        self._fun, self._axis_name, self._options = fun, axis_name, options
        static = options.get("static_broadcasted_argnums", ())
        self._static = frozenset([static] if isinstance(static, int) else static)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        dynamic = [number for number in range(len(args)) if number not in self._static]
        leaves, structure = tree_flatten((tuple(args[n] for n in dynamic), kwargs))
        try:
            is_nested = (
                not core.trace_state_clean() and jax.sharding.get_abstract_mesh().manual_axes
            )
            axes = self._in_axes(dynamic, structure)
            pairs = zip(leaves, axes, strict=True)
            size, *others = {np.shape(x)[axis] for x, axis in pairs if axis is not None}
        except (IndexError, ValueError, homes.MissingHomeError):
            return self._compiled(*args, **kwargs)  # JAX explains what is wrong with the call.
        if others:
            # It raises, and names the arguments. Today's `pmap` would blame `shard_map`.
            api_util.mapped_axis_size(self._fun, structure, leaves, axes, "pmap")

        def call(fun: Callable[..., Any], *leaves: Any) -> Any:
            values, named = tree_unflatten(structure, leaves)
            filled = dict(enumerate(args)) | dict(zip(dynamic, values, strict=True))
            return fun(*filled.values(), **named)

        if is_nested:
            # The outer map owns the devices, and today's JAX cannot subdivide them.
            inner, out_axes = partial(call, self._fun), self._options.get("out_axes", 0)
            with inner_pmap_axis(self._axis_name):
                return jax.vmap(inner, tuple(axes), out_axes, self._axis_name)(*leaves)
        backend = self._options.get("backend")
        devices = (self._options.get("devices") or tuple(jax.devices(backend)))[:size]
        # Test suites replace `jax.pmap` with `vmap`, which needs no devices and cannot be lowered.
        is_real = hasattr(self._compiled, "lower")
        if is_real and len(devices) < size and jax.process_count(backend) == 1:
            raise ValueError(f"`pmap` maps an axis of size {size} over {len(devices)} devices")
        if len(devices) == size and jax.process_count(backend) == 1:
            leaves = [_moved(x, devices, axis) for x, axis in zip(leaves, axes, strict=True)]
        return call(self._compiled, *leaves)

    def _in_axes(self, dynamic: list[int], structure: Any) -> list[int | None]:
        in_axes = self._options.get("in_axes", 0)
        if isinstance(in_axes, tuple | list):
            in_axes = tuple(in_axes[n] for n in dynamic) if self._static else tuple(in_axes)
        return _axes("pmap in_axes", 0 if in_axes == 0 else (in_axes, 0), structure)


def _moved(value: Any, devices: tuple[Any, ...], axis: int | None) -> Any:
    if isinstance(value, jax.core.Tracer):
        return _moved_tracer(value, devices)
    if not getattr(value, "committed", False):
        return value
    target = _target(value.sharding, value.ndim, devices, axis)
    return value if target is None else jax.device_put(value, target)


def _moved_tracer(tracer: Any, devices: tuple[Any, ...]) -> Any:
    """Outside `jit`, `grad` and `vmap` wrap real arrays, and only their devices must agree."""
    held = tracer
    while isinstance(held, jax.core.Tracer):
        held = getattr(held, "primal", getattr(held, "val", None))
    if not getattr(held, "committed", False) or tuple(held.sharding._device_assignment) == devices:
        return tracer
    return jax.device_put(tracer, _laid_along(devices, None))


def _laid_along(devices: tuple[Any, ...], axis: int | None) -> NamedSharding:
    spec = PartitionSpec() if axis is None else PartitionSpec(*[None] * axis, "devices")
    return NamedSharding(Mesh(np.array(devices), ("devices",)), spec)


@lru_cache(maxsize=1024)
def _target(sharding: Any, rank: int, devices: tuple[Any, ...], axis: int | None) -> Any:
    """Where an argument with this sharding has to go, or None if it is there."""
    if axis is not None and not 0 <= axis < rank:
        return None
    target = _laid_along(devices, axis)
    return None if sharding.is_equivalent_to(target, rank) else target
