"""Folders that stand for PyPI and for PyTorch's index, and stand-ins for machines.

The wheels are made up. Their requirements and their shared files follow the real ones.
"""

import os
import zipfile
from pathlib import Path

import packaging

from jaxcompat._revive import devices

# It takes the place of JAX in the trial of the GPU, and has one wherever a plugin is installed.
JAX = """
import importlib.util, os, types
class _Array:
    sum = __matmul__ = __add__ = lambda self, *other: self
    __float__ = lambda self: 2304.0
jit = lambda function: function
lax = types.SimpleNamespace(conv=lambda x, *rest: x)
def default_backend():
    if "BROKEN_GPU" in os.environ:
        raise RuntimeError("CUDA_ERROR_NO_DEVICE")
    return "gpu" if importlib.util.find_spec("jax_plugins") else "cpu"
"""
JAX_FILES = {"jax/__init__.py": JAX, "jax/numpy.py": "import jax\nones = lambda _: jax._Array()"}
PACKAGING = {
    f"packaging/{file.relative_to(packaging.__path__[0])}": file.read_bytes()
    for file in Path(packaging.__path__[0]).rglob("*.py")
}


def wheel(index, name, version, requires=(), files=None):
    stem, folder = f"{name.replace('-', '_')}-{version}", index / name
    folder.mkdir(parents=True, exist_ok=True)
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    metadata += "".join(f"Requires-Dist: {each}\n" for each in requires)
    members = dict(files or {f"{name.replace('-', '_')}/__init__.py": f"version = {version!r}"})
    members[f"{stem}.dist-info/METADATA"] = metadata
    members[f"{stem}.dist-info/WHEEL"] = "Wheel-Version: 1.0\nTag: py3-none-any\n"
    record = f"{stem}.dist-info/RECORD"
    members[record] = "".join(f"{path},,\n" for path in [*members, record])
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w") as archive:
        for path, text in members.items():
            archive.writestr(path, text)
    links = (f'<a href="{file.name}">{file.name}</a>' for file in sorted(folder.glob("*.whl")))
    (folder / "index.html").write_text("\n".join(links))


def _cuda(major, runtime, cudnn, marker=""):
    name = "nvidia-cuda-runtime" + f"-cu{major}" * (major < 13)
    lines = [f"{name}{runtime}", f"nvidia-cudnn-cu{major}{cudnn}", f"nvidia-nccl-cu{major}"]
    return [line + marker for line in lines]


def _publish_nvidia(index):
    for major, runtimes, cudnns in [
        (11, ["11.7"], ["8.5"]),
        (12, ["12.1", "12.4", "12.8", "12.9"], ["8.9", "9.1", "9.10", "9.29"]),
        (13, ["13.0", "13.5"], ["9.19", "9.29"]),
    ]:
        name, folder = f"nvidia-cuda-runtime-cu{major}", "cuda_runtime"
        if major == 13:
            name, folder = "nvidia-cuda-runtime", "cu13"
        for version in runtimes:
            wheel(index, name, version, files={f"nvidia/{folder}/include/cuda.h": version})
        for version in cudnns:
            files = {"nvidia/cudnn/include/cudnn_version.h": version}
            wheel(index, f"nvidia-cudnn-cu{major}", version, files=files)
        files = {"nvidia/nccl/lib/libnccl.so.2": str(major)}
        wheel(index, f"nvidia-nccl-cu{major}", "2.32", files=files)


def _publish_jax(index):
    for name in ("numpy", "scipy", "setuptools", "tomli"):
        wheel(index, name, "2.3")
    wheel(index, "packaging", packaging.__version__, files=PACKAGING)
    extras = {
        "cuda12": "jax-cuda12-plugin[with-cuda]",
        "cuda12-local": "jax-cuda12-plugin",
        "cuda13": "jax-cuda13-plugin[with-cuda]",
        "rocm": "jax-rocm7-plugin[with-rocm]",
        "rocm7-local": "jax-rocm7-plugin",
        "tpu": "libtpu",
    }
    requires = [f"{plugin}==0.12.1; extra == '{extra}'" for extra, plugin in extras.items()]
    wheel(index, "jax", "0.12.1", ["numpy", *requires], JAX_FILES)
    wheel(index, "jax", "0.4.14", ["numpy"], JAX_FILES)
    wheel(index, "libtpu", "0.12.1")
    for plugin, requires in {
        "cuda12": _cuda(12, ">=12.1", ">=9.8", "; extra == 'with-cuda'"),
        "cuda13": _cuda(13, "", ">=9.12", "; extra == 'with-cuda'"),
        "rocm7": ["rocm-on-amds-own-index; extra == 'with-rocm'"],
    }.items():
        wheel(index, f"jax-{plugin}-plugin", "0.12.1", requires, {f"jax_plugins/{plugin}.py": ""})


def publish(folder):
    """Makes `simple`, and `torch` with a folder for each build."""
    index = folder / "simple"
    _publish_nvidia(index)
    _publish_jax(index)
    for version, vision, requires in [
        ("2.0.1", "0.15.2", _cuda(11, "==11.7", "==8.5")),
        ("2.2.2", "0.17.2", _cuda(12, "==12.1", "==8.9")),
        ("2.6.0", "0.21.0", _cuda(12, "==12.4", "==9.1")),
        ("2.10.0", "0.25.0", _cuda(12, "==12.8", "==9.10")),
        ("2.11.0", "0.26.0", _cuda(13, "==13.0", "==9.19")),
    ]:
        wheel(index, "triton", version)
        builds = {"": [*requires, f"triton=={version}"], "cpu": []}
        if version == "2.11.0":
            builds["cu128"] = _cuda(12, "==12.8", "==9.10")
        for build, needs in builds.items():
            home, local = (folder / "torch" / build, f"+{build}") if build else (index, "")
            wheel(home, "torch", version + local, [*needs, "filelock"])
            wheel(home, "torchvision", vision + local, [f"torch=={version}"])
    wheel(index, "filelock", "3")
    wheel(folder / "torch" / "cpu", "filelock", "4")
    for version, cudnn in [("2.16.1", "==8.9"), ("2.20.0", ">=9.3")]:
        files = {"tensorflow/__init__.py": ""}
        wheel(index, "tensorflow", version, _cuda(12, "", cudnn, "; extra == 'and-cuda'"), files)
        wheel(index, "tensorflow-cpu", version, files=files)
    wheel(index, "tensorflow-text", "2.20.0", ["tensorflow"])
    wheel(index, "xgboost", "3", ["nvidia-nccl-cu12"])
    wheel(index, "lightning", "2", ["torch"])
    wheel(index, "jax-metal", "0.1.1")


SMI = """#!/bin/sh
case "$1" in
  *compute_cap*) {with_capability} ;;
  *) echo {driver} ;;
esac
"""
MACHINES = {
    "amd": {
        "sys/class/kfd/kfd/topology/nodes/0/properties": "cpu_cores_count 8\nsimd_count 0\n",
        "sys/class/kfd/kfd/topology/nodes/1/properties": "cpu_cores_count 0\nsimd_count 1216\n",
        "dev/kfd": "",
        "opt/rocm/.info/version": "7.1.0-20\n",
    },
    "tpu": {
        "sys/bus/pci/devices/0000:00:04.0/vendor": "0x1ae0\n",
        "sys/bus/pci/devices/0000:00:04.0/device": "0x0063\n",
    },
    "none": {},
}


def become(machine, folder, monkeypatch):
    """`machine` is a key of `MACHINES`, files, or a driver and perhaps a compute capability."""
    root = folder / f"machine{len(list(folder.glob('machine*')))}"
    files = machine if isinstance(machine, dict) else MACHINES.get(machine, {})
    smi = "#!/bin/sh\nexit 9\n"
    if isinstance(machine, str) and machine not in MACHINES:
        series, _, capability = machine.partition(" ")
        answer = f"echo {series}.54.14, {capability or '8.0'}"
        if int(series) < 510:
            answer = "echo 'Field \"compute_cap\" is not a valid field to query.'; exit 2"
        smi = SMI.format(with_capability=answer, driver=f"{series}.54.14")
    for name, text in {"bin/nvidia-smi": smi, **files}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
        (root / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{root / 'bin'}{os.pathsep}{os.environ['PATH']}")
    for name in ("JAX_PLATFORMS", "ROCM_PATH", "CUDA_VISIBLE_DEVICES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(devices, "ROOT", root)
    devices.of_this_machine.cache_clear()
