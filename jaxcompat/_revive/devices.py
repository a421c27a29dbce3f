"""The accelerator that this machine has, found without loading any driver."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path("/")
# For each CUDA, the oldest driver and compute capability, from JAX's guide to installing.
_NEEDS_OF_CUDA = {13: (580, 7.5), 12: (525, 5.2)}
_PCI_VENDOR_GOOGLE = "0x1ae0"
_PCI_TPUS = {0x27, 0x56, 0x5E, 0x62, 0x63, 0x6F, 0x76, 0x7C, 0x83}
_SECONDS = 30


class Device(NamedTuple):
    kind: str
    """`cuda`, `rocm` or `tpu`."""
    driver: str = ""
    """The version of NVIDIA's driver, or of the ROCm that is installed."""
    capabilities: tuple[float, ...] = ()
    """Those of NVIDIA's cards, where the driver tells."""

    def __str__(self) -> str:
        names = {"cuda": f"NVIDIA GPU (driver {self.driver})", "rocm": "AMD GPU", "tpu": "TPU"}
        return names[self.kind]

    @property
    def driver_series(self) -> int:
        return int(self.driver.partition(".")[0] or 0)

    def fault_with_cuda(self, cuda: int) -> str | None:
        """Why that major release of CUDA does not run on this NVIDIA GPU."""
        driver, capability = _NEEDS_OF_CUDA.get(cuda, (0, 0.0))
        if self.driver_series < driver:
            return (
                f"the NVIDIA driver {self.driver} is too old for CUDA {cuda}, "
                f"which needs {driver} or later"
            )
        if (oldest := min(self.capabilities, default=capability)) < capability:
            return (
                f"a GPU of compute capability {oldest} is too old for CUDA {cuda}, "
                f"which needs {capability} or later"
            )
        return None


@cache
def of_this_machine() -> Device | None:
    """JAX drives accelerators only on Linux, which includes WSL."""
    return (_nvidia() or _tpu() or _amd()) if sys.platform == "linux" else None


def is_cpu_chosen() -> bool:
    return os.environ.get("JAX_PLATFORMS") == "cpu"


def _nvidia() -> Device | None:
    # A driver before 510 refuses the whole query, since it cannot tell the capability.
    for fields in ("driver_version,compute_cap", "driver_version"):
        command = ["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader"]
        try:
            done = subprocess.run(
                command, capture_output=True, text=True, errors="replace", timeout=_SECONDS
            )
        except (OSError, subprocess.TimeoutExpired):
            break
        if rows := re.findall(r"^(\d+\.[\d.]+)(?:, (\d+\.\d+))?", done.stdout, re.MULTILINE):
            return Device("cuda", rows[0][0], tuple(sorted({float(c) for _, c in rows if c})))
    # A container may lack the tool. It sees the host's driver even if it was given no card.
    driver = re.search(r"NVRM.*? (\d+\.[\d.]+)", _text(ROOT / "proc/driver/nvidia/version"))
    return Device("cuda", driver[1]) if driver and any(ROOT.glob("dev/nvidia[0-9]*")) else None


def _amd() -> Device | None:
    """The kernel lists processors too, and a GPU is a node that has SIMD units."""
    nodes = ROOT.glob("sys/class/kfd/kfd/topology/nodes/*/properties")
    has_gpu = any(re.search(r"^simd_count [1-9]", _text(node), re.MULTILINE) for node in nodes)
    if not (has_gpu and (ROOT / "dev/kfd").exists()):
        return None
    folder = Path(os.environ.get("ROCM_PATH") or ROOT / "opt/rocm")
    rocm = re.match(r"\d+(\.\d+)*", _text(folder / ".info/version"))
    return Device("rocm", rocm[0] if rocm else "")


def _tpu() -> Device | None:
    for vendor in ROOT.glob("sys/bus/pci/devices/*/vendor"):
        if _text(vendor) == _PCI_VENDOR_GOOGLE:
            model = _text(vendor.with_name("device"))
            if model and int(model, 16) in _PCI_TPUS:
                return Device("tpu")
    return None


def _text(file: Path) -> str:
    """A container may list a device that it is not allowed to read."""
    try:
        return file.read_text("ascii", "replace").strip()
    except OSError:
        return ""
