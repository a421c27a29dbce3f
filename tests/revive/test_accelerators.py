"""Plans for each kind of machine, installed from wheels that overlap as the real ones do."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from importlib.metadata import distributions

import pytest

from jaxcompat._revive import devices, frameworks, switch, torch_wheels
from jaxcompat._revive.lock import read_lock
from tests.revive import gpu_index

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="JAX's accelerators need Linux")

LOADS_WITH_TORCH = {"a.py": "import torch, torchvision\ntorch.cuda.manual_seed(0)"}
COMPUTES_WITH_TORCH = {"a.py": "import torch, torchvision\nmodel.cuda()"}
LOADS_WITH_TENSORFLOW = {"a.py": "import tensorflow", "requirements.txt": "tensorflow[and-cuda]"}
COMPUTES_WITH_TENSORFLOW = {"a.py": "import tensorflow as tf\ndef f(): tf.GradientTape()"}
PROJECTS = {"jax": {"a.py": ""}, "torch": LOADS_WITH_TORCH, "tensorflow": LOADS_WITH_TENSORFLOW}


@pytest.fixture(scope="session")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    gpu_index.publish(folder)
    return folder


@pytest.fixture
def on(revive, wheels, tmp_path_factory, monkeypatch):
    """Moves the test to a machine. With `is_behind_a_mirror`, PyTorch's index is out of reach."""
    monkeypatch.setenv("UV_DEFAULT_INDEX", (wheels / "simple").as_uri())
    # Copying jaxcompat would be most of each test's time, and no test here starts it.
    monkeypatch.setattr(switch, "switch_on", lambda environment: None)
    machines = tmp_path_factory.mktemp("machines")

    def on(machine, is_behind_a_mirror=False):
        gpu_index.become(machine, machines, monkeypatch)
        monkeypatch.setenv(torch_wheels.VARIABLE, (wheels / "torch").as_uri())
        if is_behind_a_mirror:
            monkeypatch.delenv(torch_wheels.VARIABLE)

    yield on
    devices.of_this_machine.cache_clear()


@pytest.fixture
def build(revive, tmp_path):
    """What is installed and what was said, which must agree. No file may have two owners."""

    def build(files, *options):
        done = revive(files, *options)
        assert done.exit_code == 0, done.output
        folder = tmp_path / ".venv-revived"
        found = list(distributions(path=list(map(str, folder.glob("lib/*/site-packages")))))
        installed = {each.name: each.version for each in found}
        owners = Counter(row for each in found for row in _paths_of(each))
        assert [path for path, count in owners.items() if count > 1] == []
        assert all(each.locate_file(path).exists() for each in found for path in _paths_of(each))
        locked = read_lock(folder / "jaxcompat-lock.txt").libraries
        assert {each.name for each in locked} == installed.keys()
        assert all(installed[each.name] == each.version for each in locked if not each.url)
        rows = dict(re.findall(r"^([\w-]+) {2,}(\d\S*) ", done.output, re.MULTILINE))
        assert rows.items() <= installed.items()
        if rows:
            claimed = re.findall(r"with \[([a-z]+\d*)", done.output)
            assert claimed == plugins_in(installed)
        return installed, done.output

    return build


def _paths_of(distribution):
    return [row.partition(",")[0] for row in distribution.read_text("RECORD").splitlines()]


def plugins_in(installed):
    found = (re.fullmatch(r"jax-(\w+)-plugin|lib(tpu)", name) for name in installed)
    return [each[1] or each[2] for each in found if each]


def cudnns_in(installed):
    return [f"{name[-2:]} {installed[name]}" for name in installed if "cudnn" in name]


@pytest.mark.parametrize("project", PROJECTS)
@pytest.mark.parametrize(
    ("machine", "plugins", "cudnns"),
    [
        ("510", [], []),
        ("550", ["cuda12"], ["12 9.29"]),
        ("580", ["cuda13"], ["13 9.29"]),
        ("none", [], []),
        ("amd", ["rocm7"], []),
        ("tpu", ["tpu"], []),
    ],
)
def test_table_of_plans(on, build, machine, plugins, cudnns, project):
    on(machine)
    installed, said = build(PROJECTS[project])
    assert (plugins_in(installed), cudnns_in(installed)) == (plugins, cudnns)
    assert ("driver 510.54.14 is too old for CUDA 12, which needs 525" in said) == (
        machine == "510"
    )
    assert ("trying JAX on" in said) == (machine in ("550", "580", "amd"))
    if project == "torch":
        assert (installed["torch"], installed["torchvision"]) == ("2.11.0+cpu", "0.26.0+cpu")
        assert installed["filelock"] == "3" and "triton" not in installed
    if project == "tensorflow":
        assert "tensorflow" not in installed and re.search(r"tensorflow-cpu +2.20.0 ", said)


@pytest.mark.parametrize(
    ("machine", "pin", "is_behind_a_mirror", "plugin", "torch"),
    [
        ("580", "", False, "cuda13", "2.11.0"),
        ("580", "==2.6.0", False, "cuda12", "2.6.0"),
        ("550", "", False, "cuda12", "2.11.0+cu128"),
        ("550", "", True, "cuda12", "2.10.0"),
        ("550", "==2.0.1", True, "cuda12", "2.6.0"),
        ("550", "==2.2.2", False, "cuda12", "2.6.0"),
        ("580 7.0", "", True, "cuda12", "2.10.0"),
        ("580 12.0", "==2.6.0", True, "cuda12", "2.10.0"),
        ("580 10.0", "==2.6.0", True, "cuda13", "2.11.0"),
    ],
)
def test_torch_that_computes_shares_one_cuda(
    on, build, machine, pin, is_behind_a_mirror, plugin, torch
):
    on(machine, is_behind_a_mirror)
    vision = {"2.0.1": "0.15.2", "2.2.2": "0.17.2", "2.6.0": "0.21.0", "2.10.0": "0.25.0"}
    listed = f"torch{pin}\ntorchvision=={vision[pin[2:]]}" if pin else "torch"
    installed, said = build({**COMPUTES_WITH_TORCH, "requirements.txt": listed})
    assert (plugins_in(installed), installed["torch"]) == ([plugin], torch)
    assert installed["torchvision"].startswith(vision.get(torch, "0.26.0"))
    assert cudnns_in(installed) == [f"{plugin[-2:]} 9.29"]
    assert (f"breaks torch{pin}" in said) == (pin not in ("", f"=={torch}"))


@pytest.mark.parametrize(("machine", "torch"), [("none", "2.11.0"), ("550", "2.10.0")])
def test_behind_a_mirror_torch_that_loads_data_still_fits(on, build, machine, torch):
    on(machine, is_behind_a_mirror=True)
    installed, said = build(LOADS_WITH_TORCH)
    assert installed["torch"] == torch and len(cudnns_in(installed)) == 1
    assert f"{torch_wheels.VARIABLE} names no other" in said


def test_pytorchs_index_is_asked_by_default_beside_pypi(on, build, wheels, monkeypatch):
    on("none", is_behind_a_mirror=True)
    monkeypatch.setattr(torch_wheels, "PYPI", (wheels / "simple").as_uri())
    monkeypatch.setattr(torch_wheels, "PYTORCH", (wheels / "torch").as_uri())
    assert build(LOADS_WITH_TORCH)[0]["torch"] == "2.11.0+cpu"


def test_an_index_of_torch_that_fails_is_named(on, build, monkeypatch):
    on("none")
    monkeypatch.setenv(torch_wheels.VARIABLE, "http://127.0.0.1:1/whl")
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    installed, said = build(LOADS_WITH_TORCH)
    assert installed["torch"] == "2.11.0" and "127.0.0.1:1/whl cannot be reached" in said


def test_a_torch_that_the_user_names_is_never_moved(on, build, revive):
    on("550")
    installed, said = build({"a.py": "import torch\nx.cuda()"}, "--with", "torch==2.2.2")
    assert installed["torch"] == "2.2.2+cpu" and "torch computes on the CPU" in said
    on("550", is_behind_a_mirror=True)
    done = revive({}, "--dry-run")
    assert done.exit_code == 1 and "torch 2.2.2 needs CUDA 12 with cuDNN 8" in done.output


def test_a_library_that_is_built_on_torch_gets_the_gpu(on, build):
    on("580")
    assert build({"requirements.txt": "lightning"})[0]["torch"] == "2.11.0"


def test_tensorflow_that_computes_shares_one_cuda(on, build):
    on("580")
    installed, _ = build(COMPUTES_WITH_TENSORFLOW)
    assert "tensorflow" in installed and cudnns_in(installed) == ["12 9.29"]
    installed, said = build({"requirements.txt": "tensorflow==2.16.1"})
    assert installed["tensorflow-cpu"] == "2.16.1" and cudnns_in(installed) == ["12 9.29"]
    assert "tensorflow computes on the CPU" in said


def test_tensorflow_is_installed_once(on, build):
    on("none")
    assert "tensorflow" not in build({"requirements.txt": "tensorflow-cpu\ntensorflow-text"})[0]
    assert "tensorflow-cpu" not in build({}, "--with", "tensorflow[and-cuda]")[0]


def test_another_library_shares_jaxs_nccl(on, build):
    on("580")
    assert plugins_in(build({"requirements.txt": "xgboost"})[0]) == ["cuda12"]
    installed, said = build({}, "--with", "jax[cuda13]")
    assert "nvidia-nccl-cu12 (for xgboost) is left out" in said and "xgboost" in installed


def test_the_systems_cuda_is_not_mixed_with_torchs(on, build):
    on("550")
    assert cudnns_in(build({"a.py": ""}, "--with", "jax[cuda12_local]")[0]) == []
    files = {"a.py": "import torch\nx.cuda()", "requirements.txt": "torch==2.6.0"}
    assert cudnns_in(build(files)[0]) == ["12 9.29"]


@pytest.mark.parametrize(
    ("extra", "plugin"), [("cuda12_pip", "cuda12"), ("cuda111", "cuda12"), ("rocm", "rocm7")]
)
def test_an_old_extra_brings_todays_plugin(on, build, extra, plugin):
    on("none")
    assert plugins_in(build({"a.py": ""}, "--with", f"jax[{extra}]")[0]) == [plugin]


def test_a_jax_without_a_plugin_is_not_said_to_have_one(on, build, revive):
    on("550")
    done = revive({"a.py": ""}, "--dry-run", "--with", "jax[cuda12]==0.4.14")
    assert done.exit_code == 1 and "no plugin for jax[cuda12] that suits JAX 0.4.14" in done.output
    installed, said = build({}, "--with", "jax==0.4.14")
    assert plugins_in(installed) == [] and "so JAX computes on the CPU" in said


def test_a_plugin_that_lags_behind_jax_is_named(on, build, wheels, tmp_path_factory, monkeypatch):
    on("550")
    index = shutil.copytree(wheels / "simple", tmp_path_factory.mktemp("later") / "simple")
    gpu_index.wheel(index, "jax", "0.12.2", ["jax-cuda12-plugin==0.12.2; extra == 'cuda12'"])
    monkeypatch.setenv("UV_DEFAULT_INDEX", index.as_uri())
    installed, said = build({"a.py": ""})
    assert installed["jax"] == "0.12.1" and "suits JAX 0.12.2, so this is 0.12.1" in said


def test_a_checkout_of_another_user_keeps_its_dates(plan, tmp_path, tmp_path_factory, monkeypatch):
    """A container's user seldom owns the folder that is mounted into it."""
    (tmp_path / "a.py").write_text("import jax, flax\njax.numpy.ones(3).sum()")
    person = ["-c", "user.name=A", "-c", "user.email=a@example.org"]
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2021-03-01T12:00Z")
    for words in (["init"], ["add", "."], ["commit", "-m", "Add", "--date=2021-03-01T12:00Z"]):
        subprocess.run(["git", *person, *words], cwd=tmp_path, check=True, capture_output=True)
    git = tmp_path_factory.mktemp("bin") / "git"
    git.write_text(f'#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec {shutil.which("git")} "$@"')
    git.chmod(0o755)
    monkeypatch.setenv("PATH", f"{git.parent}{os.pathsep}{os.environ['PATH']}")
    rows, said = plan({"constraints.txt": ""})
    assert rows["flax"] == "0.3.0" and "libraries of 2021-03-01" in said


def test_jax_metal_is_left_out(on, build, revive):
    on("none")
    installed, said = build({"requirements.txt": "jax-metal"})
    assert "jax-metal" not in installed and "fails on every JAX after 0.5.0" in said
    assert revive({}, "--dry-run", "--with", "jax-metal").exit_code == 1


@pytest.mark.parametrize(
    ("line", "plugins"),
    [
        ("jax[cuda11_pip]", ["cuda12"]),
        ("jaxlib==0.1.71+cuda111", ["cuda12"]),
        ("jax-cuda12-pjrt==0.4.30", ["cuda12"]),
        ("jax-cuda13-plugin", ["cuda13"]),
        ("libtpu-nightly==0.1.dev20240617", ["tpu"]),
        ("jax-rocm60-plugin", ["rocm7"]),
        ("nvidia-cudnn-cu12==8.9", []),
    ],
)
def test_what_the_project_asks_for_holds_without_a_gpu(on, build, line, plugins):
    on("none")
    assert plugins_in(build({"requirements.txt": line})[0]) == plugins


def test_an_environment_follows_the_nodes_of_a_cluster(on, build):
    def visit(machine):
        on(machine)
        installed, said = build({})
        return (
            *plugins_in(installed),
            installed["torch"],
            "Up to date" in said,
            "trying JAX" in said,
        )

    on("none")
    assert build(COMPUTES_WITH_TORCH)[0]["torch"] == "2.11.0+cpu"
    assert visit("580") == ("cuda13", "2.11.0", False, True)
    assert visit("none") == ("cuda13", "2.11.0", True, False)
    assert visit("580") == ("cuda13", "2.11.0", True, False)
    assert visit("550") == ("cuda12", "2.11.0+cu128", False, True)
    assert visit("580") == ("cuda12", "2.11.0+cu128", True, True)
    on("none")
    assert plugins_in(build({"requirements.txt": "filelock"})[0]) == ["cuda12"]
    assert cudnns_in(build({}, "--with", "jax[cpu]")[0]) == []


def test_a_lock_keeps_the_builds(on, build, tmp_path):
    on("550")
    installed, _ = build(LOADS_WITH_TORCH)
    lock = (tmp_path / ".venv-revived/jaxcompat-lock.txt").rename(tmp_path / "kept.lock")
    (tmp_path / ".venv-revived").rename(tmp_path / ".earlier")
    on("none", is_behind_a_mirror=True)
    assert build({}, "--lock", str(lock))[0] == installed
    assert build({}, "--with", "xgboost")[0] == {**installed, "xgboost": "3"}


def test_a_gpu_that_does_not_compute_is_an_error(on, build, revive, monkeypatch):
    on("550")
    monkeypatch.setenv("BROKEN_GPU", "1")
    for _ in range(2):
        done = revive({"a.py": ""})
        assert done.exit_code == 1 and "CUDA_ERROR_NO_DEVICE" in done.output
    done = revive({}, "--with", "jax[cuda13]")
    assert "driver 550.54.14 is too old for CUDA 13" in done.output
    monkeypatch.setenv("JAX_PLATFORMS", "cpu")
    assert "Up to date" in build({})[1]


@pytest.mark.parametrize(
    ("machine", "device"),
    [
        ("470", ("cuda", "470.54.14", ())),
        ("580 12.0", ("cuda", "580.54.14", (12.0,))),
        ("amd", ("rocm", "7.1.0", ())),
        ({"proc/driver/nvidia/version": "NVRM version: x86_64 Kernel Module  550.54.14"}, None),
        (
            {
                "proc/driver/nvidia/version": "NVRM version: NVIDIA UNIX x86_64 Kernel Module  "
                "550.54.14  Thu Feb 22 01:44:30 UTC 2024",
                "dev/nvidia3": "",
            },
            ("cuda", "550.54.14", ()),
        ),
        ({"sys/class/kfd/kfd/topology/nodes/0/properties": "simd_count 0", "dev/kfd": ""}, None),
    ],
)
def test_devices(on, machine, device):
    on(machine)
    assert devices.of_this_machine() == device


def test_an_amd_gpu_without_rocm_stays_on_the_cpu(on, build):
    on({name: text for name, text in gpu_index.MACHINES["amd"].items() if "rocm" not in name})
    installed, said = build({"a.py": ""})
    assert plugins_in(installed) == [] and "an AMD GPU but no ROCm" in said


@pytest.mark.parametrize(
    ("code", "computing"),
    [
        ("import torch\ntorch.cuda.manual_seed_all(0); torch.cuda.is_available()", ()),
        ("import jax\njax.devices('cuda'); x.cuda()", ()),
        ("import torch\nx.to('cuda:0')", ("torch",)),
        ('import torch\ndevice = torch.device(\\"cuda\\")', ("torch",)),
        ("import torch\nwhere = 'cuda' if fast else 'cpu'", ("torch",)),
        ("import tensorflow as tf\ntf.keras.datasets.mnist; tf.data.Dataset", ()),
        ("import tensorflow as tf\ntf.keras.Sequential()", ("tensorflow",)),
        ("import tensorflow_hub\ntf.config.set_visible_devices([], 'GPU')", ()),
    ],
)
def test_which_frameworks_compute(tmp_path, code, computing):
    (tmp_path / "a.py").write_text(code)
    assert frameworks.computing_in([tmp_path / "a.py", tmp_path / "gone.py"]) == computing
