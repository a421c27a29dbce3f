"""Which of JAX's extras for an accelerator to install."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from jaxcompat._project.declared import Declared
from jaxcompat._revive import RevivalError

_FIRST_DRIVER_FOR_CUDA_13 = 580
_OLDEST_GPU_FOR_CUDA_13 = 7.5
_PCI_VENDOR_GOOGLE = "0x1ae0"
_PCI_TPUS = {0x27, 0x56, 0x5E, 0x62, 0x63, 0x6F, 0x76, 0x7C, 0x83}


def extra_for(declared: Iterable[Declared], has_cuda_13: bool) -> str | None:
    """For the machine's accelerator, else for the project's: a login node has none of its own."""
    if sys.platform != "linux" or os.environ.get("JAX_PLATFORMS") == "cpu":
        return None
    if gpus := _gpus():
        are_recent = all(
            driver >= _FIRST_DRIVER_FOR_CUDA_13 and capability >= _OLDEST_GPU_FOR_CUDA_13
            for driver, capability in gpus
        )
        return "cuda13" if are_recent and has_cuda_13 else "cuda12"
    asked = " ".join(
        " ".join([*each.extras, each.local])
        for each in declared
        if each.name in ("jax", "jaxlib") and not each.is_optional
    )
    if "tpu" in asked or _has_tpu():
        return "tpu"
    return "cuda12" if "cuda" in asked else None


def as_of_today(extra: str) -> str:
    """uv only warns of an extra that JAX no longer has, and would install nothing for the GPU."""
    if cuda := re.fullmatch(r"cuda(\d\d)?\d*(?:[-_](pip|local|cudnn\d+))?", extra):
        return f"cuda{max(int(cuda[1] or 0), 12)}" + "-local" * (cuda[2] == "local")
    if not re.fullmatch(r"cpu|tpu|rocm.*|oneapi|k8s|xprof", extra):
        raise RevivalError(f"JAX has no extra {extra!r}; it has cpu, cuda12, cuda13 and tpu")
    return extra


def _gpus() -> list[tuple[int, float]]:
    """The driver and the compute capability of each."""
    command = ["nvidia-smi", "--query-gpu=driver_version,compute_cap", "--format=csv,noheader"]
    try:
        listed = subprocess.run(command, capture_output=True, text=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    found = re.findall(r"^(\d+)[\d.]*, (\d+\.\d+)", listed, re.MULTILINE)
    return [(int(driver), float(capability)) for driver, capability in found]


def _has_tpu() -> bool:
    devices = Path("/sys/bus/pci/devices").glob("*/vendor")
    return any(
        vendor.read_text().strip() == _PCI_VENDOR_GOOGLE
        and int(vendor.with_name("device").read_text(), 16) in _PCI_TPUS
        for vendor in devices
    )
