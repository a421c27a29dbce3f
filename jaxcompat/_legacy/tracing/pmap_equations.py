"""Shows the `shard_map` that `pmap` has been since 0.8.0 as the `xla_pmap` that it was."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any

import jax
from jax import lax

from jaxcompat._jax import core, homes, primitives, shardings
from jaxcompat._legacy.tracing import jaxprs
from jaxcompat._legacy.tracing.open_jaxprs import as_open
from jaxcompat._legacy.tracing.params import ParamsOf

Params = dict[str, Any]

_REBUILT = "jaxcompat._legacy.tracing.maps.xla_pmap_p"


@cache
def xla_pmap_p() -> Any:
    return primitives.xla_pmap_p if shardings.HAS_PMAP_SHARDING else homes.load(_REBUILT)


def _mapped_axis(spec: Any) -> int | None:
    return next((axis for axis, names in enumerate(spec) if names), None)


def _is_pmap(eqn: Any) -> bool:
    if eqn.primitive.name != "shard_map" or not shardings.PMAP_IS_SHARD_MAP:
        return False
    return is_pmaps_own(eqn.params["jaxpr"])


def is_pmaps_own(jaxpr: Any) -> bool:
    """Whether `pmap` traced it for the `jit` or the `shard_map` that it is made of."""
    source = getattr(getattr(jaxpr, "jaxpr", jaxpr).debug_info, "func_filename", None) or ""
    return source == import_module(shardings.PMAP_MODULE).__file__


def _over_rows(body: Any, in_axes: tuple[Any, ...], out_axes: tuple[Any, ...]) -> Any:
    """`body` without the steps that take each block's axis of size one off and put it back."""
    squeezes = {e.invars[0]: e for e in body.eqns if e.primitive is lax.squeeze_p and _on_var(e)}
    makers = {eqn.outvars[0]: eqn for eqn in body.eqns if eqn.primitive is lax.broadcast_in_dim_p}
    dropped, invars, outvars = set(), [], []
    for var, axis in zip(body.invars, in_axes, strict=True):
        if axis is not None and var in squeezes:
            dropped.add(id(squeezes[var]))
            var = squeezes[var].outvars[0]
        elif axis is not None:
            var = jaxprs.new_var(core.mapped_aval(1, axis, var.aval))
        invars.append(var)
    for var, axis in zip(body.outvars, out_axes, strict=True):
        if axis is not None:
            if isinstance(var, core.Literal) or var not in makers:
                return None
            dropped.add(id(makers[var]))
            var = makers[var].invars[0]
        outvars.append(var)
    eqns = [eqn for eqn in body.eqns if id(eqn) not in dropped]
    bound = {*invars, *(var for eqn in eqns for var in eqn.outvars)}
    used = [*outvars, *(var for eqn in eqns for var in eqn.invars)]
    if not all(isinstance(var, core.Literal) or var in bound for var in used):
        return None
    return jaxprs.new_jaxpr((), invars, outvars, body.replace(eqns=eqns))


def _on_var(eqn: Any) -> bool:
    return not isinstance(eqn.invars[0], core.Literal)


def pmap_params(eqn: Any) -> Params | None:
    """Returns None unless the equation is a `pmap` whose shape no transformation has changed."""
    if not _is_pmap(eqn):
        return None
    mesh, body = eqn.params["mesh"], eqn.params["jaxpr"]
    in_axes, out_axes = (tuple(map(_mapped_axis, eqn.params[f"{s}_specs"])) for s in ("in", "out"))
    call_jaxpr = _over_rows(body, in_axes, out_axes)
    if call_jaxpr is None:
        return None
    devices = tuple(mesh.devices.flat)
    return {
        "call_jaxpr": as_open(call_jaxpr),
        "in_axes": in_axes,
        "out_axes": out_axes,
        "axis_name": mesh.axis_names[0],
        "axis_size": mesh.size,
        "global_axis_size": mesh.size,
        "is_explicit_global_axis_size": False,
        "devices": None if devices == tuple(jax.local_devices()[: mesh.size]) else devices,
        "backend": None,
        "donated_invars": (False,) * len(in_axes),
        "name": "pmap",
    }


def primitive_before_shard_map(eqn: Any, primitive: Any) -> Any:
    return primitive if pmap_params(eqn) is None else xla_pmap_p()


def params_before_shard_map(eqn: Any, params: Params) -> Params:
    old = pmap_params(eqn)
    return ParamsOf(eqn, old, _refuse_to_write) if old else params


def _refuse_to_write(eqn: Any, params: Params) -> Params:
    raise NotImplementedError(
        "jaxcompat cannot change the parameters of a `pmap` equation in place, because JAX now "
        "stages it as a `shard_map`. Bind `xla_pmap_p` with the new parameters instead."
    )
