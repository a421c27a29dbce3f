"""The primitive behind taps and calls.

It is lowered to `io_callback`, which could not be used directly: that refuses differentiation,
`remat` and custom derivatives, and calls back once for each element under `vmap`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental import io_callback
from jax.tree_util import tree_flatten, tree_leaves, tree_structure, tree_unflatten

from jaxcompat._jax import ad, batching, binding, core, effects, mlir
from jaxcompat._jax import partial_eval as pe

_JVP: Any = ("jvp", {})
_TRANSPOSE: Any = ("transpose", {})


@dataclass(frozen=True, eq=False)
class Callback:
    on_host: Callable[[Any, Any, Any], Any]
    """Takes the argument, the transformations so far, and the device."""
    device_index: int
    wants_device: bool
    taps_derivatives: bool = False
    structure: Any = None
    results: Sequence[jax.ShapeDtypeStruct] | None = None
    """A tap has None here, because its results are its operands."""
    result_structure: Any = None
    transforms: tuple[tuple[str, dict[str, Any]], ...] = ()

    def after(self, transform: Any, **changes: Any) -> Callback:
        return replace(self, transforms=(*self.transforms, transform), **changes)

    def params(self, ordered: bool) -> dict[str, Any]:
        """Only rules that a library puts in place of ours read the structures, as equinox's do."""
        trees = {"arg_treedef": self.structure, "result_treedef": self.result_structure}
        return {"callback": self, "ordered": ordered, **trees}

    def run(self, *leaves: Any) -> Any:
        value = self.structure.unflatten(map(np.asarray, leaves))
        device = jax.local_devices()[self.device_index]
        return self.on_host(value, self.transforms, device) or []


class _HostEffect(effects.Effect):  # type: ignore[name-defined]
    def __str__(self) -> str:
        return "HostCallback"


class _OrderedHostEffect(_HostEffect):
    """This effect keeps callbacks in order, which JAX cannot do inside a map over devices."""


_EFFECT, _ORDERED_EFFECT = _HostEffect(), _OrderedHostEffect()
for _allowed in (
    "lowerable",
    "control_flow_allowed",
    "custom_derivatives_allowed",
    "remat_allowed",
):
    getattr(effects, f"{_allowed}_effects").add_type(_HostEffect)
effects.ordered_effects.add_type(_OrderedHostEffect)
if hasattr(effects, "shardable_ordered_effects"):
    effects.shardable_ordered_effects.add_type(_OrderedHostEffect)

outside_call_p = core.Primitive("outside_call")
outside_call_p.multiple_results = True


def _bind(callback: Callback, arg: Any) -> list[Any]:
    leaves, structure = tree_flatten(arg)
    axes = binding.device_axes()
    if callback.wants_device and axes:
        callback = replace(callback, on_host=partial(_on_numbered_device, callback.on_host))
        leaves, structure = tree_flatten((jax.lax.axis_index(axes), arg))
    return outside_call_p.bind(*leaves, **replace(callback, structure=structure).params(not axes))


def _on_numbered_device(
    on_host: Callable[..., Any], pair: Any, transforms: Any, device: Any
) -> Any:
    number, value = pair
    # The numbers come as an array if the axis is a `vmap`'s.
    return on_host(value, transforms, device if number.ndim else jax.local_devices()[number])


def tap(callback: Callback, arg: Any) -> Any:
    structure = tree_structure(arg)
    results = _bind(callback, arg)
    return tree_unflatten(structure, results[len(results) - len(tree_leaves(arg)) :])


def call(callback: Callback, arg: Any, result_shapes: Any) -> Any:
    shapes, structure = tree_flatten(result_shapes)
    return tree_unflatten(
        structure, _bind(replace(callback, results=shapes, result_structure=structure), arg)
    )


def wait_for_callbacks() -> None:
    try:
        jax.effects_barrier()
    finally:
        # Some releases keep a failure in the token that orders calls, which fails all later ones.
        effects.runtime_tokens.clear()


@outside_call_p.def_impl
def _run_now(*leaves: Any, callback: Callback, ordered: bool, **_: Any) -> list[Any]:
    arrays = [jnp.asarray(leaf) for leaf in leaves]
    wait_for_callbacks()
    results = callback.run(*arrays)
    return arrays if callback.results is None else [jnp.asarray(result) for result in results]


@outside_call_p.def_effectful_abstract_eval
def _shapes(*avals: Any, callback: Callback, ordered: bool, **_: Any) -> tuple[list[Any], set[Any]]:
    if callback.results is not None:
        avals = tuple(core.ShapedArray(result.shape, result.dtype) for result in callback.results)
    return list(avals), {_ORDERED_EFFECT if ordered else _EFFECT}


def _through_io_callback(callback: Callback, ordered: bool, *leaves: Any) -> Sequence[Any]:
    results = io_callback(callback.run, callback.results or [], *leaves, ordered=ordered)
    return leaves if callback.results is None else results


def _lower(context: Any, *operands: Any, callback: Callback, ordered: bool, **_: Any) -> Any:
    lower = mlir.lower_fun(partial(_through_io_callback, callback, ordered), multiple_results=True)
    if not ordered:
        return lower(context, *operands)
    io_effect = effects.ordered_io_effect
    token = context.tokens_in.get(_ORDERED_EFFECT)
    inner = context.replace(tokens_in=mlir.TokenSet({io_effect: token}), tokens_out=None)
    results = lower(inner, *operands)
    context.set_tokens_out(mlir.TokenSet({_ORDERED_EFFECT: inner.tokens_out.get(io_effect)}))
    return results


mlir.register_lowering(outside_call_p, _lower)


def _require_tap(callback: Callback, what: str) -> None:
    if callback.results is not None:
        raise NotImplementedError(f"{what} is implemented only for id_tap, not for call.")


def _batch(leaves: Sequence[Any], dims: Any, *, callback: Callback, ordered: bool, **_: Any) -> Any:
    _require_tap(callback, "Batching")
    batched = callback.after(("batch", {"batch_dims": tuple(dims)}))
    return outside_call_p.bind(*leaves, **batched.params(ordered)), dims


def _dense(derivatives: Sequence[Any]) -> list[Any]:
    """Integers have no derivative that a compiled program can hold, so they show as zeros."""
    return [
        jnp.zeros(d.aval.shape, int if d.aval.dtype == jax.dtypes.float0 else d.aval.dtype)
        if isinstance(d, ad.Zero)
        else d
        for d in derivatives
    ]


def _jvp(
    primals: Sequence[Any], tangents: Sequence[Any], *, callback: Callback, ordered: bool, **_: Any
) -> Any:
    _require_tap(callback, "Differentiation")
    if not callback.taps_derivatives:
        return outside_call_p.bind(*primals, **callback.params(ordered)), list(tangents)
    pair = jax.tree_util.treedef_tuple([callback.structure] * 2)
    both = outside_call_p.bind(
        *primals, *_dense(tangents), **callback.after(_JVP, structure=pair).params(ordered)
    )
    tapped = zip(tangents, both[len(primals) :], strict=True)
    return list(primals), [old if isinstance(old, ad.Zero) else new for old, new in tapped]


def _is_pair(callback: Callback) -> bool:
    return callback.transforms[-1:] == (_JVP,)


def _split(trace: Any, *tracers: Any, callback: Callback, ordered: bool, **_: Any) -> Any:
    """In reverse mode the primals are tapped now, and their tangents' turn comes later."""
    primals = tracers[: len(tracers) // 2]
    is_split = all(t.is_known() for t in primals) and not all(t.is_known() for t in tracers)
    if _is_pair(callback) and is_split:
        structure = callback.structure.children()[0]
        first = replace(callback, structure=structure, transforms=callback.transforms[:-1])
        trace.default_process_primitive(outside_call_p, primals, first.params(ordered))
    return trace.default_process_primitive(outside_call_p, tracers, callback.params(ordered))


def _transpose(
    cotangents: Sequence[Any], *operands: Any, callback: Callback, ordered: bool, **_: Any
) -> Any:
    _require_tap(callback, "Differentiation")
    skipped = len(operands) // 2 if _is_pair(callback) else 0
    structure = callback.structure.children()[0] if skipped else callback.structure
    tapped = outside_call_p.bind(
        *_dense(cotangents[skipped:]),
        **callback.after(_TRANSPOSE, structure=structure).params(ordered),
    )
    linear = map(ad.is_undefined_primal, operands[skipped:])
    return [None] * skipped + [
        ct if keep else None for ct, keep in zip(tapped, linear, strict=True)
    ]


batching.primitive_batchers[outside_call_p] = _batch
ad.primitive_jvps[outside_call_p] = _jvp
ad.primitive_transposes[outside_call_p] = _transpose
pe.custom_partial_eval_rules[outside_call_p] = _split
