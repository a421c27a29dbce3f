"""Which of JAX's plugins an environment should have, and which one it has."""

from __future__ import annotations

import re
import shutil
import sys
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from jaxcompat._catalog.releases import NEWEST, OLDEST_SUPPORTED, release
from jaxcompat._project.declared import Declared
from jaxcompat._revive import RevivalError, devices, frameworks
from jaxcompat._revive.devices import Device
from jaxcompat._revive.installer import Resolved, UvError

_PLUGIN = re.compile(r"jax-(cuda\d+|rocm\d+|oneapi)-(?:plugin|pjrt)|lib(tpu)(?:-nightly)?")
_CUDA_LIBRARY = re.compile(
    r"nvidia-(cublas|cuda-[a-z]+|cudnn|cufft|cufile|curand|cusolver|cusparse|cusparselt|nccl"
    r"|nvjitlink|nvshmem|nvtx|nvvm)(-cu\d+)?|cuda-toolkit"
)
_KIND = re.compile(r"cuda|rocm|tpu|oneapi")
_OLD_CUDA_EXTRA = re.compile(r"cuda(\d\d)?\d*(?:-(pip|local|cudnn\d+))?")
_OTHER_EXTRAS = ("k8s", "xprof")
_ROCM = ("rocm7-local", "rocm")
_SCHEDULERS = ("sbatch", "qsub", "bsub")


def is_plugin(name: str) -> bool:
    return bool(_PLUGIN.fullmatch(name))


def is_cuda_library(name: str) -> bool:
    return bool(_CUDA_LIBRARY.fullmatch(name))


def is_for_a_device(name: str) -> bool:
    return is_plugin(name) or is_cuda_library(name)


def kind_of(extra: str | None) -> str | None:
    found = _KIND.match(extra or "")
    return found[0] if found else None


def cuda_of(extra: str | None) -> int | None:
    found = re.match(r"cuda(\d\d)", extra or "")
    return int(found[1]) if found else None


def plugin_in(names: Iterable[str]) -> str | None:
    """The plugin among these distributions, as in `cuda12`, `rocm7` or `tpu`."""
    found = filter(None, map(_PLUGIN.fullmatch, sorted(names)))
    return next((each[1] or each[2] for each in found), None)


def fault_of(extra: str | None, device: Device | None) -> str | None:
    """Why the device cannot run a plugin of its own kind."""
    cuda = cuda_of(extra)
    return device.fault_with_cuda(cuda) if cuda and device and device.kind == "cuda" else None


def machine_stamp() -> str:
    """Changes when an environment is used on another kind of machine."""
    return "cpu" if devices.is_cpu_chosen() else repr(devices.of_this_machine())


class Demand(NamedTuple):
    extras: tuple[str, ...] = ()
    """Those of JAX's extras that would serve, the best first. There are none for the CPU."""
    reason: str = ""
    is_forced: bool = False
    """The user named the extra, so the CPU will not do in its place."""
    notes: tuple[str, ...] = ()
    device: Device | None = None
    other_extras: tuple[str, ...] = ()
    on_the_gpu: tuple[str, ...] = ()
    """The other frameworks with which the project computes on a GPU."""

    def for_the_record(self) -> dict[str, Any]:
        return {"sought": list(self.extras), "on_the_gpu": list(self.on_the_gpu)}

    def is_met_by(self, record: dict[str, Any]) -> bool:
        """A plugin that runs here is kept, so that the nodes of a cluster share one environment."""
        plugin = plugin_in(record.get("names", ()))
        if not set(self.on_the_gpu) <= set(record.get("on_the_gpu", self.on_the_gpu)):
            return False
        if not self.extras or record.get("sought") == list(self.extras):
            return True
        return kind_of(plugin) == kind_of(self.extras[0]) and not fault_of(plugin, self.device)


def demand_of(
    asked: Collection[str],
    declared: Iterable[Declared] = (),
    sources: Iterable[Path] = (),
    installed: Iterable[str] = (),
) -> Demand:
    """The user decides, then the machine, then the project, then what the environment has.

    Args:
        asked: The extras of JAX that the user named.
        installed: The distributions that the environment has.
    """
    device = None if devices.is_cpu_chosen() else devices.of_this_machine()
    asked = {each.lower().replace("_", "-") for each in asked}
    plugin = plugin_in(installed)
    if named := asked.difference(_OTHER_EXTRAS):
        demand = _of_the_user(named, device)
    elif device:
        demand = _of_the_device(device, plugin)
    elif sys.platform != "linux":
        demand = Demand()
    else:
        wish = None if devices.is_cpu_chosen() else _of_the_project(declared)
        if plugin and (wish is None or kind_of(wish.extras[0]) == kind_of(plugin)):
            demand = Demand(_extras_like(plugin), "as the environment had it")
        else:
            demand = wish or Demand(notes=_for_a_login_node())
    is_for_cuda = any(map(cuda_of, demand.extras))
    return demand._replace(
        device=device,
        other_extras=tuple(sorted(asked.intersection(_OTHER_EXTRAS))),
        on_the_gpu=frameworks.computing_in(sources) if is_for_cuda else (),
    )


def _of_the_user(named: set[str], device: Device | None) -> Demand:
    choices = {_as_of_today(each, device) for each in named - {"cpu"}}
    if len(choices) > 1:
        raise RevivalError(f"JAX takes one accelerator at a time, not {', '.join(sorted(named))}")
    if not choices:
        return Demand(is_forced=True)
    extras = choices.pop()
    fault = fault_of(extras[-1], device)
    return Demand(extras, "as you asked", True, (fault,) if fault else ())


def _as_of_today(extra: str, device: Device | None) -> tuple[str, ...]:
    """uv only warns of an extra that JAX no longer has, and would install nothing for the GPU."""
    if cuda := _OLD_CUDA_EXTRA.fullmatch(extra):
        is_any = not cuda[1] and not cuda[2] and device and device.kind == "cuda"
        if device and is_any and (fitting := _of_the_device(device, None).extras):
            return fitting
        return (f"cuda{max(int(cuda[1] or 0), 12)}" + "-local" * (cuda[2] == "local"),)
    if extra in ("rocm", "rocm7"):
        return extra, _ROCM[0]
    if not re.fullmatch(r"tpu|rocm.*|oneapi", extra):
        raise RevivalError(f"JAX has no extra {extra!r}; it has cpu, cuda12, cuda13, rocm and tpu")
    return (extra,)


def _of_the_device(device: Device, plugin: str | None) -> Demand:
    reason = f"for this machine's {device}"
    if device.kind == "tpu":
        return Demand(("tpu",), reason)
    if device.kind == "rocm":
        if device.driver:
            series = device.driver_series
            return Demand(
                (f"rocm{series}-local", "rocm" if series < 10 else f"rocm{series}"), reason
            )
        if kind_of(plugin) == "rocm":
            return Demand(_ROCM[::-1], reason)
        # Many laptops have such a GPU, and no use for gigabytes of ROCm.
        note = (
            "this machine has an AMD GPU but no ROCm, so JAX computes on the CPU; "
            "install ROCm, or insist with `--with 'jax[rocm]'`"
        )
        return Demand(notes=(note,))
    if fault := device.fault_with_cuda(12):
        return Demand(notes=(f"{fault}, so JAX computes on the CPU",))
    # CUDA 12 runs on every card that 13 does, and an environment keeps it for its other nodes.
    if device.fault_with_cuda(13) or not device.capabilities:
        return Demand(("cuda12",), reason)
    return Demand(("cuda12", "cuda13") if plugin == "cuda12" else ("cuda13", "cuda12"), reason)


def _of_the_project(declared: Iterable[Declared]) -> Demand | None:
    """A lock also lists what only an extra of the project needs, so it asks for nothing."""
    for each in declared:
        if each.is_optional or each.is_constraint or each.is_lock:
            continue
        signs = [plugin_in([each.name]) or ""]
        if each.name in ("jax", "jaxlib"):
            signs += [*sorted(each.extras), each.local, *re.findall(r"cuda\d+", each.url or "")]
        if sign := next(filter(kind_of, signs), None):
            return Demand(_extras_like(sign), f"as {each.file.name}:{each.line} asks")
    return None


def _extras_like(sign: str) -> tuple[str, ...]:
    """CUDA 12 is the one that serves the most machines."""
    kind = str(kind_of(sign))
    if kind == "cuda":
        return ("cuda13", "cuda12") if cuda_of(sign) == 13 else ("cuda12",)
    return _ROCM if kind == "rocm" else (kind,)


def _for_a_login_node() -> tuple[str, ...]:
    if devices.is_cpu_chosen() or not any(map(shutil.which, _SCHEDULERS)):
        return ()
    return ("this node has no GPU; to build for the nodes that do, add `--with 'jax[cuda12]'`",)


class Served(NamedTuple):
    extra: str | None
    resolved: dict[str, Resolved]
    notes: tuple[str, ...] = ()


def requirement_for(demand: Demand, extra: str | None) -> str:
    return f"jax[{','.join(filter(None, [extra, *demand.other_extras]))}]"


def has_plugin(resolved: dict[str, Resolved], extra: str) -> bool:
    """uv goes back to a JAX that has no such extra, if it cannot get the plugin of a later one."""
    plugin = plugin_in(name for name, found in resolved.items() if "jax" in found.parents)
    return kind_of(plugin) == kind_of(extra) and cuda_of(plugin) == cuda_of(extra)


def serve(demand: Demand, resolve: Callable[[str], dict[str, Resolved]]) -> Served:
    """With the first of the extras that really brings its plugin. `resolve` takes JAX's line."""
    for extra in demand.extras:
        try:
            # For a plugin that it cannot get, uv would build each of JAX's oldest releases.
            resolved = resolve(f"{requirement_for(demand, extra)}>={OLDEST_SUPPORTED}")
        except UvError as error:
            if not error.is_unsatisfiable:
                raise
        else:
            if has_plugin(resolved, extra):
                lag = _lag(extra, resolved, lambda: resolve(requirement_for(demand, None)))
                return Served(extra, resolved, demand.notes + lag)
    resolved = resolve(requirement_for(demand, None))
    if not demand.extras:
        return Served(None, resolved, demand.notes)
    lack = (
        f"the index has no plugin for jax[{demand.extras[0]}] that suits "
        f"JAX {resolved['jax'].version} on this platform"
    )
    if demand.is_forced:
        raise RevivalError(f"{lack}. Choose another JAX, or the CPU with `--with 'jax[cpu]'`.")
    return Served(None, resolved, (*demand.notes, f"{lack}, so JAX computes on the CPU"))


def _lag(
    extra: str, resolved: dict[str, Resolved], without_it: Callable[[], dict[str, Resolved]]
) -> tuple[str, ...]:
    """A plugin may come out later than its JAX."""
    jax = resolved["jax"].version
    if release(str(jax)) >= NEWEST or (later := without_it()["jax"].version) == jax:
        return ()
    return (f"the index has no plugin for jax[{extra}] that suits JAX {later}, so this is {jax}",)
