"""Checks that an environment computes on the machine's GPU."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

from jaxcompat._revive import RevivalError, accelerator, devices
from jaxcompat._revive.environment import Environment

_SECONDS = 300
_LAST_LINES = 6
_HIDING = ("CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES")
# A product and a convolution need cuBLAS and cuDNN, and what follows them needs the compiler.
_COMPUTE = """
import jax, jax.numpy as jnp
x = jnp.ones((1, 4, 8, 8))
assert jax.default_backend() == "gpu", f"JAX computes on the {jax.default_backend()}"
total = jax.jit(lambda x: (x @ x).sum() + jax.lax.conv(x, x, (1, 1), "VALID").sum())(x)
assert float(total) == 2304, f"the GPU gives {total} for 2304"
"""


def is_gpu_in_sight() -> bool:
    """A TPU is not tried, since one host of several would wait for the others."""
    device = None if devices.is_cpu_chosen() else devices.of_this_machine()
    is_hidden = any(os.environ.get(name) in ("", "-1") for name in _HIDING)
    return device is not None and device.kind != "tpu" and not is_hidden


def fault_on_the_gpu(python: Path, plugin: str, variables: Mapping[str, str]) -> str | None:
    """None if JAX computes there."""
    # Other jobs may be using the card, and JAX would take most of its memory.
    variables = {**variables, "XLA_PYTHON_CLIENT_PREALLOCATE": "false", "PYTHONPATH": ""}
    with TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                [python, "-c", _COMPUTE],
                cwd=folder,
                env=variables,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return f"a small product was still going after {_SECONDS} seconds"
    if not done.returncode:
        return None
    causes = [accelerator.fault_of(plugin, devices.of_this_machine())]
    causes += [line for line in done.stderr.splitlines() if line[:1].strip()][-_LAST_LINES:]
    if "cuda" in variables.get("LD_LIBRARY_PATH", "").lower():
        causes += ["LD_LIBRARY_PATH names another CUDA, which may hide JAX's own."]
    return "\n".join(filter(None, causes)) or f"Python exited with {done.returncode}"


def check(environment: Environment, say: Callable[[str], None]) -> None:
    """Once for each kind of machine that uses the environment, and again after it changes."""
    device, record = devices.of_this_machine(), environment.record
    if not (device and is_gpu_in_sight()):
        return
    plugin = accelerator.plugin_in(record.get("names", ()))
    if plugin is None or accelerator.kind_of(plugin) != device.kind:
        added = map(Requirement, record.get("options", {}).get("added", ()))
        if not any(each.name == "jax" and "cpu" in each.extras for each in added):
            say(f"JAX computes on the CPU here, and not on the {device}")
        return
    lists = sorted(each.name for each in environment.site_packages.glob("*.dist-info"))
    builds = [name for name in lists if name.startswith(("jax", "nvidia"))]
    tried = record.get("computes_on", {})
    machines = tried.get("machines", []) if tried.get("builds") == builds else []
    if repr(device) in machines:
        return
    say(f"trying JAX on the {device}")
    if fault := fault_on_the_gpu(environment.python, plugin, environment.variables()):
        raise RevivalError(
            f"{environment.folder} is built, but JAX does not compute on the {device}:\n{fault}\n"
            "To run on the CPU, set JAX_PLATFORMS=cpu, or add `--with 'jax[cpu]'`."
        )
    environment.save(computes_on={"builds": builds, "machines": [*machines, repr(device)]})
