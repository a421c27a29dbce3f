"""`jaxcompat upgrade` on made-up wheels, and the way back from each point at which it can stop."""

import errno
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from importlib.metadata import distributions
from itertools import count
from pathlib import Path

import packaging
import pytest
from click.testing import CliRunner
from uv import find_uv_bin

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._cli.upgrade import command
from jaxcompat._jax import versions
from jaxcompat._revive import devices
from jaxcompat._revive.in_place import steps, swap
from tests.revive import gpu_index
from tests.revive.gpu_index import wheel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="JAX's accelerators need Linux")

OLD = ["jax==0.4.30", "numpy==2.0.1", "scipy==1.13", "flax", f"packaging=={packaging.__version__}"]
# The real jaxcompat cannot serve a made-up JAX. The last tests start the real one.
STAND_IN = {
    "_revive/in_place/start.py": "had = {}\nas_it_was = had.update",
    "_runtime/scope.py": "import sys\nserved = lambda: 'jaxcompat._revive' in sys.modules",
}
HAD = "import sys; print(sys.modules['jaxcompat._revive.in_place.start'].had)"


def publish(index):
    gpu_index.publish(index.parent)
    for name in ("jax", "numpy", "scipy"):
        shutil.rmtree(index / name)
    for version in ("1.26.4", "2.0.1", "2.2.0", "2.2.6", "2.5"):
        script = {f"numpy-{version}.data/scripts/f2py": f"#!python\nprint({version!r})\n{HAD}"}
        wheel(index, "numpy", version, files={"numpy/__init__.py": f"v = {version!r}", **script})
    for version in ("1.13", "1.18"):
        wheel(index, "scipy", version, ["numpy"])
    for version, numpy in [("0.4.30", "1.22"), ("0.7.1", "1.26"), (str(NEWEST), "2.2")]:
        requires = [f"jaxlib=={version}", f"numpy>={numpy}"]
        for cuda in (12, 13)[: 1 + (version != "0.4.30")]:
            cudnn = "==8.9" if version == "0.4.30" else ">=9.8"
            libraries = gpu_index._cuda(cuda, "", cudnn)
            plugin = f"jax-cuda{cuda}-plugin"
            wheel(index, plugin, version, libraries, {f"jax_plugins/cuda{cuda}.py": ""})
            requires.append(f"{plugin}=={version}; extra == 'cuda{cuda}'")
        gone = {"jax/maps/__init__.py": ""} if version == "0.4.30" else {}
        wheel(index, "jax", version, requires, {**gpu_index.JAX_FILES, **gone})
        wheel(index, "jaxlib", version)
    wheel(index, "flax", "0.8.5", ["jax<0.5", "numpy<2.1"])
    wheel(index, "numba", "0.60", ["numpy<2.1"])
    wheel(index, "oryx", "1", ["jax"], {"oryx/__init__.py": "import jax.maps"})
    wheel(index, "mpi4jax", "1", ["jax"], {"mpi4jax/__init__.py": "import os; os.abort()"})


@pytest.fixture(scope="session")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    publish(folder / "simple")
    for name, text in STAND_IN.items():
        (folder / "jaxcompat" / name).parent.mkdir(parents=True)
        (folder / "jaxcompat" / name).write_text(text)
    return folder


class Environment:
    def __init__(self, folder):
        self.folder, self.python = folder, folder / "bin/python"
        self.uv("venv", f"--python={sys.executable}", folder)
        self.site = next(folder.glob("lib/*/site-packages"))

    def uv(self, *words):
        variables = {**os.environ, "VIRTUAL_ENV": str(self.folder), "UV_LINK_MODE": "copy"}
        subprocess.run([find_uv_bin(), "-q", *words], check=True, env=variables)

    def install(self, *requirements):
        self.uv("pip", "install", "--no-deps", *requirements)

    def upgrade(self, *options, status=0):
        done = CliRunner().invoke(command, [str(self.folder), *options], catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.output

    def installed(self):
        return {each.name: each.version for each in distributions(path=[str(self.site)])}

    def snapshot(self):
        return {
            path: (path.lstat().st_mode, is_file and (path.read_bytes(), path.stat().st_mtime_ns))
            for path in self.folder.rglob("*")
            for is_file in [path.is_file() and not path.is_symlink()]
        }


@pytest.fixture
def having(revive, wheels, tmp_path, monkeypatch):
    """An environment with JAX 0.4.30 and these, on a machine."""
    monkeypatch.setenv("UV_DEFAULT_INDEX", (wheels / "simple").as_uri())
    monkeypatch.setattr(steps, "_PACKAGE", wheels / "jaxcompat")

    def having(*more, on="none"):
        gpu_index.become(on, tmp_path, monkeypatch)
        environment = Environment(tmp_path / "an env")
        named = {each.partition("==")[0] for each in more}
        kept = [each for each in OLD if each.partition("==")[0] not in named]
        environment.install("jaxlib==0.4.30", "tomli", *kept, *more)
        return environment

    yield having
    devices.of_this_machine.cache_clear()


def changes(before, after):
    return {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}


def test_only_jax_moves_and_everything_comes_back(having):
    environment = having()
    (environment.site / "jax/maps/__pycache__").mkdir()
    (environment.site / "jax/numpy.py").write_text("# The user's own edit.")
    before, snapshot = environment.installed(), environment.snapshot()
    plan = environment.upgrade("--dry-run")
    assert environment.snapshot() == snapshot
    assert environment.upgrade().startswith(plan)
    moved = {"jax": str(NEWEST), "jaxlib": str(NEWEST), "numpy": "2.2.6"}
    assert changes(before, environment.installed()) == moved
    rows = [line.split()[:3] for line in plan.splitlines()[2:5]]
    assert rows == [[name, before[name], version] for name, version in moved.items()]
    assert "flax 0.8.5 asks for another jax, and stays" in plan
    assert not (environment.site / "jax/maps").exists()
    script = [environment.python, "-B", environment.folder / "bin/f2py"]
    assert str(environment.python) in script[-1].read_text()
    had = {"jax": "0.4.30", "numpy": "2.0.1", "scipy": "1.13"}
    assert subprocess.check_output(script, text=True) == f"2.2.6\n{had}\n"
    assert "already upgraded" in environment.upgrade(status=1)
    environment.upgrade("--undo")
    assert environment.snapshot() == snapshot
    assert "no upgrade to undo" in environment.upgrade("--undo", status=1)


@pytest.mark.parametrize(
    ("held", "cause"),
    [("numpy==1.26.4", "NumPy 2 would change"), ("numba", "numba 0.60 needs numpy<2.1")],
)
def test_numpy_that_must_stay_holds_jax_back(having, held, cause):
    environment = having(held)
    before = environment.installed()
    assert "\nnumpy " in environment.upgrade("--dry-run", "--jax", str(NEWEST))
    assert cause in environment.upgrade()
    assert changes(before, environment.installed()) == {"jax": "0.7.1", "jaxlib": "0.7.1"}


CUDA_12 = ["nvidia-cuda-runtime-cu12==12.4", "nvidia-nccl-cu12", "jax-cuda12-plugin==0.4.30"]
TENSORFLOW = ["tensorflow==2.16.1", "nvidia-cudnn-cu12==8.9"]


@pytest.mark.parametrize(
    ("machine", "more", "cuda"),
    [
        ("580 12.0", [], "13"),
        ("580 12.0", ["nvidia-cudnn-cu11", "nvidia-nccl-cu11"], "13"),
        ("580 12.0", [*CUDA_12[:2], "nvidia-cudnn-cu12==9.1", "torch==2.6.0"], "12"),
        ("550", [*CUDA_12, "nvidia-cudnn-cu12==8.9"], "12"),
        ("550", TENSORFLOW, "12"),
        ("none", [*CUDA_12, "nvidia-cudnn-cu12==8.9"], "12"),
    ],
)
def test_the_plugin_moves_with_one_cuda(having, machine, more, cuda):
    environment = having(*more, on=machine)
    snapshot = environment.snapshot()
    said = environment.upgrade()
    found = {n: v for n, v in environment.installed().items() if "cudnn" in n or "plugin" in n}
    assert found == {f"jax-cuda{cuda}-plugin": str(NEWEST), f"nvidia-cudnn-cu{cuda}": "9.29"}
    assert (environment.site / "nvidia/nccl/lib/libnccl.so.2").read_text() == cuda
    assert environment.installed().get("nvidia-cuda-runtime-cu12", "12.9") == "12.9"
    assert f"with [cuda{cuda}]" in said and ("trying JAX on" in said) == (machine != "none")
    environment.upgrade("--undo")
    assert environment.snapshot() == snapshot


@pytest.mark.parametrize(
    ("machine", "more", "options", "cause"),
    [
        ("550", ["torch==2.2.2", "nvidia-cudnn-cu12==8.9"], [], "needs nvidia-cudnn-cu12 8.9"),
        ("550", ["torch==2.0.1", "nvidia-cudnn-cu11"], [], "needs nvidia-cudnn-cu11 8.5"),
        ("550", [*CUDA_12, *TENSORFLOW], [], "tensorflow 2.16.1 needs nvidia-cudnn-cu12 8.9"),
        ("510", CUDA_12, [], "driver 510.54.14 is too old for CUDA 12"),
        ("none", ["jax-metal"], [], "`--extra cpu` accepts that"),
        ("none", [], ["--jax", "0.4.20"], "--jax takes 0.4.30 or later"),
        ("none", [], ["--jax", "0.4.30"], "JAX 0.4.30 is already"),
        ("none", [], ["--extra", "tpu"], "no plugin for jax[tpu]"),
        ("none", ["oryx"], [], "importing oryx fails: ModuleNotFoundError"),
        ("550", [], [], "CUDA_ERROR_NO_DEVICE"),
    ],
)
def test_what_would_not_work_leaves_no_trace(having, monkeypatch, machine, more, options, cause):
    environment = having(*more, on=machine)
    monkeypatch.setenv("BROKEN_GPU", "1")
    snapshot = environment.snapshot()
    assert cause in environment.upgrade(*options, status=1)
    assert environment.snapshot() == snapshot


def test_a_library_may_be_given_up_or_have_been_broken_before(having):
    environment = having("oryx", "mpi4jax", "jax-metal")
    environment.upgrade("--despite", "oryx", "--extra", "cpu")
    assert environment.installed()["jax"] == str(NEWEST)
    assert "jax-metal" not in environment.installed()


def test_a_jaxcompat_that_does_not_start_is_noticed(having, monkeypatch):
    environment = having()
    monkeypatch.setattr(steps, "_START", "import no_such_module\n")
    assert "jaxcompat did not start" in environment.upgrade(status=1)


def test_conda_may_have_the_only_list_of_files(having):
    environment = having(on="none")
    record = environment.site / "jaxlib-0.4.30.dist-info/RECORD"
    files = [environment.site / row.split(",")[0] for row in record.read_text().splitlines()]
    record.unlink()
    assert "nothing lists the files of jaxlib 0.4.30" in environment.upgrade(status=1)
    (environment.folder / "conda-meta").mkdir()
    listed = {"files": [str(file.relative_to(environment.folder)) for file in files]}
    (environment.folder / "conda-meta/jaxlib-0.4.30-cuda120py3.json").write_text(json.dumps(listed))
    snapshot = environment.snapshot()
    assert "with [cuda12] as the environment had it" in environment.upgrade()
    assert environment.installed()["jaxlib"] == str(NEWEST)
    environment.upgrade("--undo")
    assert environment.snapshot() == snapshot


def test_what_was_installed_since_is_not_lost(having):
    environment = having(on="550")
    environment.upgrade()
    environment.install("filelock", "nvidia-cudnn-cu11")
    assert "pip uninstall nvidia-cudnn-cu11" in environment.upgrade("--undo", status=1)
    environment.uv("pip", "uninstall", "nvidia-cudnn-cu11")
    environment.upgrade("--undo")
    assert environment.installed().items() >= {"jax": "0.4.30", "filelock": "3"}.items()


def test_an_upgrade_that_was_killed_is_taken_back_first(having, monkeypatch):
    environment = having()
    snapshot = environment.snapshot()
    with monkeypatch.context() as patch:
        patch.setattr(swap.Swap, "take_back", lambda self: None)
        patch.setattr(steps, "_try", lambda *args: sys.exit(137))
        environment.upgrade(status=137)
    assert "cut short" in environment.upgrade("--dry-run", status=1)
    assert "results of JAX 0.4.30" in environment.upgrade()
    environment.upgrade("--undo")
    assert environment.snapshot() == snapshot


class Killed(BaseException):
    pass


@pytest.mark.parametrize("is_in_a_container", [False, True])
def test_the_swap_can_be_killed_at_every_step(tmp_path, monkeypatch, is_in_a_container):
    """So can the way back. In a container, a folder of the image cannot be renamed."""
    old = ["site/jax/a.py", "site/jax/b/c.py", "site/nv/old.so", "bin/f2py"]
    staying = ["site/nv/other.so", "bin/python"]
    new = ["site/jax/a.py", "site/nv/new.so", "site/jaxcompat.pth", "site/zz/d.py", "bin/f2py"]
    left = [None]

    def counted(name):
        real = getattr(os, name)

        def step(path, *args, **kwargs):
            left[0] = left[0] and left[0] - 1
            if left[0] == 0:
                raise Killed
            is_staged = "new" in Path(path).parts or "partial" in Path(path).parts
            if is_in_a_container and name == "rename" and Path(path).is_dir() and not is_staged:
                raise OSError(errno.EXDEV, "Invalid cross-device link")
            return real(path, *args, **kwargs)

        monkeypatch.setattr(os, name, step)
        # Python 3.10's pathlib holds on to the functions that it found.
        if accessor := getattr(Path, "_accessor", None):
            monkeypatch.setattr(accessor, name, step, raising=False)

    def write(folder, names, text):
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)

    def survives(action, steps):
        left[0] = steps
        try:
            action()
        except Killed:
            return False
        finally:
            left[0] = None
        return True

    def contents(prefix):
        return {path: path.is_file() and path.read_text() for path in prefix.rglob("*")}

    for name in ("rename", "replace", "unlink", "rmdir", "utime"):
        counted(name)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for forward in count(1):
        for back in count(1):
            prefix = tmp_path / f"{forward}-{back}"
            write(prefix, old + staying, "old")
            before = contents(prefix)
            write(prefix / swap.FOLDER / "new", new, "new")
            lists = [[str(prefix / name) for name in names] for names in (old, staying)]
            is_made = survives(partial(swap.Swap(prefix).make, prefix / "site", *lists), forward)
            is_back = True
            for action in (partial(survives, steps=back), partial(survives, steps=None)):
                if contents(prefix).get(prefix / "site/jax/a.py") == "new":
                    assert (prefix / "site/jaxcompat.pth").exists()
                is_back &= action(swap.Swap(prefix).take_back)
            assert contents(prefix) == before
            # Only the whole swap has its way back stopped at every step.
            if is_back or not is_made:
                break
        if is_made:
            break
    assert forward > len(new) and back > len(new)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ('{"version": 2}', "is of a later jaxcompat"),
        ('{"version": 1, "set_aside": [], "added": ["../other"]}', "is damaged"),
        ('{"version": 1, "set_as', "is damaged"),
        (None, "is missing"),
    ],
)
def test_a_record_that_cannot_be_trusted_moves_nothing(tmp_path, record, cause):
    (tmp_path / "conda-meta").mkdir()
    (kept := tmp_path / swap.FOLDER / "old/jax").mkdir(parents=True)
    if record:
        (tmp_path / swap.FOLDER / "record.json").write_text(record)
    done = CliRunner().invoke(command, [str(tmp_path), "--undo"])
    assert done.exit_code == 1 and cause in done.output and kept.exists()


def test_the_active_environment_is_the_default(tmp_path):
    variables = {"VIRTUAL_ENV": None, "CONDA_PREFIX": None}
    assert "activate the environment" in CliRunner().invoke(command, env=variables).output
    done = CliRunner().invoke(command, env={**variables, "CONDA_PREFIX": str(tmp_path)})
    assert f"{tmp_path} is neither a virtual environment nor one of conda's" in done.output


@pytest.mark.skipif(
    not (versions.at_least("1.17.0", "scipy") and versions.at_least("0.5.0")),
    reason="both results have to have changed",
)
@pytest.mark.parametrize(("scipy", "first"), [("1.14.0", -0.85772), ("1.17.1", -0.58684)])
def test_programs_get_the_results_that_the_environment_gave(python, scipy, first):
    """The numbers are those of real environments with JAX 0.4.30 and that SciPy."""
    start = steps._START.format(f"jax='0.4.30', scipy='{scipy}'")
    draws = "jax.random.randint(jax.random.PRNGKey(0), (3,), 0, 100)"
    rotation = "scipy.stats.special_ortho_group.rvs(3, random_state=0)[0, 0].round(5)"
    printed = python(f"{start}import jax, scipy.stats\nprint({draws}, {rotation})")
    assert printed == f"[88 11 77] {first}\n"


@pytest.mark.skipif(not versions.at_least("0.5.0"), reason="JAX 0.4.30 has to be an old one")
@pytest.mark.parametrize(
    ("pin", "call", "era"),
    [
        ("==0.3.15", "", "0.4.30"),
        ("==0.3.15", "jaxcompat.install()", "0.3.15"),
        ("", "jaxcompat.install()", "0.4.30"),
        ("", "jaxcompat.install(as_of='0.4.13')", "0.4.13"),
    ],
)
def test_a_program_that_asks_for_its_own_era_still_gets_it(python, tmp_path, pin, call, era):
    (tmp_path / "requirements.txt").write_text(f"jax{pin}")
    start = steps._START.format("jax='0.4.30', numpy='2.0.1'")
    code = f"{start}import jaxcompat\n{call}\nimport jax\nprint(jax.__version__)"
    assert python(code) == f"{era}\n"
