"""An index on loopback, with made-up releases under real names."""

import base64
import hashlib
import io
import json
import os
import re
import subprocess
import tarfile
import threading
import zipfile
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import packaging
import pytest
from click.testing import CliRunner
from packaging.tags import sys_tags

from jaxcompat._cli.revive import command
from jaxcompat._revive import ladder, python

HERE, ELSEWHERE = str(next(iter(sys_tags()))), "cp37-cp37m-manylinux1_x86_64"
BROKEN_BUILD = "[build-system]\nrequires = []\nbuild-backend = 'missing_backend'\n"
ASKS_FOR_AN_OLD_NAME = "import collections\nis_old = hasattr(collections, 'Sized')"
OLD_BUILD = "import imp, configparser as c; imp.load_source, c.SafeConfigParser().readfp"
LOADS_MPI = """
try:
    import mpich
except ImportError:
    raise RuntimeError("cannot load MPI library") from None
"""
BUILD = """
import pathlib, shutil

def build_wheel(folder, *args, **kwargs):
    {code}
    return pathlib.Path(shutil.copy(next(pathlib.Path().glob("*.whl")), folder)).name
"""
OWN_BUILD = "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n"
PASSWORD = "Basic " + base64.b64encode(b"reader:s3cret").decode()
PACKAGING = {
    f"packaging/{file.relative_to(packaging.__path__[0])}": file.read_bytes()
    for file in Path(packaging.__path__[0]).rglob("*.py")
}


class Index(BaseHTTPRequestHandler):
    pages = defaultdict(list)  # noqa: RUF012
    files = {}  # noqa: RUF012

    def do_GET(self):
        folder, name = self.path.strip("/").split("/")
        is_locked = folder == "locked" and self.headers["Authorization"] != PASSWORD
        if is_locked or folder == "forbidden":
            return self.send_error(401 if is_locked else 403)
        listed = self.pages.get(name)
        if folder == "undated" and listed:
            listed = [{k: v for k, v in file.items() if k != "upload-time"} for file in listed]
        body = listed and json.dumps({"name": name, "files": listed}).encode()
        body = self.files.get(name, body)
        self.send_response(200 if body else 404)
        self.send_header("Content-Type", "application/vnd.pypi.simple.v1+json")
        self.send_header("Content-Length", str(len(body or b"")))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body or b"")

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


def publish(name, version, day, requires=(), tag="py3-none-any", code="", files=None, **fields):
    """With no tag it is a source, which builds only if `build` gives the code to run."""
    stem, content = f"{name.replace('-', '_')}-{version}", io.BytesIO()
    if tag is None:
        filename, members = f"{stem}.tar.gz", {"pyproject.toml": BROKEN_BUILD.encode()}
        if build := fields.pop("build", None):
            publish(name, version, day, requires, code=code)
            wheel = Index.pages[name].pop()["filename"]
            members = {"pyproject.toml": OWN_BUILD.encode(), wheel: Index.files[wheel]}
            members["backend.py"] = BUILD.format(code=build).encode()
        with tarfile.open(fileobj=content, mode="w:gz") as archive:
            for path, data in members.items():
                member = tarfile.TarInfo(f"{stem}/{path}")
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
    else:
        filename = f"{stem}-{tag}.whl"
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        metadata += "".join(f"Requires-Dist: {each}\n" for each in requires)
        members = dict(files or {f"{name.replace('-', '_')}.py": f"{code}\nversion = {version!r}"})
        members[f"{stem}.dist-info/METADATA"] = metadata
        members[f"{stem}.dist-info/WHEEL"] = f"Wheel-Version: 1.0\nTag: {tag}\n"
        record = f"{stem}.dist-info/RECORD"
        members[record] = "".join(f"{path},,\n" for path in [*members, record])
        with zipfile.ZipFile(content, "w") as archive:
            for path, text in members.items():
                archive.writestr(path, text)
    Index.files[filename] = content.getvalue()
    hashes = {"sha256": hashlib.sha256(content.getvalue()).hexdigest()}
    file = {"filename": filename, "url": f"/files/{filename}", "hashes": hashes}
    Index.pages[name].append({**file, "upload-time": f"{day}T12:00:00Z", **fields})


def publish_all():
    publish("jax", "0.2.20", "2021-09-02")
    publish("jax", "0.12.1", "2026-01-01", ["numpy>=2", "jax-cuda12-plugin; extra == 'cuda12'"])
    publish("jax", "0.7.1", "2025-08-20", ["numpy"])
    publish("jax-cuda12-plugin", "0.12.1", "2026-01-01")
    for name in ("numpy", "scipy", "six", "setuptools", "tomli", "typing-extensions"):
        publish(name, "1.0", "2020-01-01")
        publish(name, "2.5", "2026-01-01")
    publish("numpy", "2.3", "2025-06-01")
    publish("numpy", "2.4", "2025-12-20")
    publish("packaging", packaging.__version__, "2026-01-01", files=PACKAGING)
    for version, day in [("0.3.0", "2021-01-01"), ("0.3.4", "2021-06-01"), ("0.12", "2026-01-01")]:
        publish("flax", version, day, ["jax<0.3", "numpy<2", "optax", "six<2"])
        publish("optax", version, day, ["jax"], code="import toolz")
        publish("toolz", version, day, code=ASKS_FOR_AN_OLD_NAME)
    publish("flax", "0.3.5", "2021-07-01", yanked=True)
    publish("flax", "0.4.0rc1", "2021-08-01")
    publish("chex", "0.1", "2021-01-01", ["toolz<0.3.2", "pillow<8"])
    publish("chex", "0.9", "2026-01-01")
    publish("pillow", "7", "2020-01-01", tag=ELSEWHERE)
    publish("pillow", "7", "2020-01-01", tag=None)
    publish("pillow", "10", "2024-01-01", tag=HERE)
    publish("pillow", "12", "2026-01-01", tag=HERE)
    publish("pandas", "1", "2021-01-01", ["numpy"], tag=HERE)
    publish("pandas", "2", "2024-09-01", ["numpy<2.1"], tag=HERE)
    publish("pandas", "3", "2025-09-01", ["numpy"], tag=HERE)
    publish("pandas", "4", "2026-01-01", ["numpy"], tag=HERE)
    publish("gym", "0.21", "2021-01-01", tag=None)
    publish("gym", "0.22", "2022-01-01")
    publish("gym", "0.26", "2023-01-01")
    publish("tqdm", "1", "2021-01-01", code="raise TypeError('not on this Python')")
    publish("tqdm", "2", "2026-01-01")
    publish("pint", "1", "2021-01-01", code="def registry(): raise TypeError('not on this Python')")
    publish("pint", "2", "2021-12-01", code="def registry(): pass")
    publish("pint", "3", "2099-01-01")
    publish("ipython", "8.37", "2025-05-31")
    publish("ipython", "9.5", "2025-08-29")
    publish("bsuite", "1", "2021-01-01", ["pillow<8"])
    publish("bsuite", "2", "2026-01-01")
    publish("statsmodels", "1", "2021-01-01", ["numpy"], tag=HERE)
    publish("statsmodels", "2", "2024-09-01", ["numpy"], tag=HERE, code="from scipy import gone")
    publish("statsmodels", "3", "2025-09-01", ["numpy"], tag=HERE)
    publish("mediapy", "1", "2021-01-01")
    publish("imageio-ffmpeg", "1", "2021-01-01", files={"imageio_ffmpeg/binaries/ffmpeg-v7": "7"})
    for version, day in [("0.19", "2021-01-01"), ("2025.9", "2025-09-20"), ("2026", "2026-01-01")]:
        publish("xarray", version, day, ["pandas"])
    publish("labmaze", "1", "2021-01-01", ["numpy"], tag=HERE)
    publish("labmaze", "2", "2026-01-01", ["numpy"], tag=HERE)
    publish("torch", "1", "2021-01-01")
    publish("numba", "1", "2021-01-01", tag=ELSEWHERE)
    publish("app", "1", "2022-06-01", ["jax==0.2.20", "toolz==0.3.0"], code="import toolz")
    publish("rich", "1", "2021-01-01", code="raise TypeError(1)")
    publish("rich", "2", "2026-01-01", code="raise TypeError(2)")
    for version, day, code in [("1", "2021-01-01", "raise TypeError"), ("2", "2021-12-01", "")]:
        publish(
            "quimb",
            version,
            day,
            [f"quimb-{n}=={version}" for n in ("part", "core")],
            code="import quimb_part",
        )
        publish("quimb-part", version, day, [f"quimb-core=={version}"], code=code)
        publish("quimb-core", version, day)
    publish("quimb-extra", "1", "2021-01-01")
    publish("nlopt", "1", "2021-01-01", tag=None, build="__import__('time').sleep(600)")
    publish("nlopt", "2", "2022-01-01")
    publish("acme", "1", "2021-01-01")
    publish(
        "sympy",
        "1",
        "2021-01-01",
        tag=None,
        build=OLD_BUILD,
    )
    publish("sympy", "2", "2026-01-01")
    publish("omegaconf", "2.0", "2021-01-01", ["toolz (>=0.3.*)"])
    publish("omegaconf", "2.3", "2026-01-01")
    publish("ase", "1", "2021-01-01", tag=ELSEWHERE)
    publish("ase", "1", "2021-01-01", tag=None, build="pass", code="old_name = 1")
    publish("ase", "2", "2026-01-01", tag=HERE)
    publish("cvxpy", "1", "2021-01-01", ["numpy", "acme"], tag=HERE)
    publish("cvxpy", "2", "2026-01-01", ["numpy"], tag=HERE)
    publish("dm-control", "1", "2021-01-01", ["mujoco"])
    publish("mujoco", "2", "2021-01-01", ["numpy"], tag=HERE)
    publish("mujoco", "3", "2026-01-01", ["numpy"], tag=HERE)
    publish("rlax", "1", "2021-01-01", ["emcee"], code="from emcee import new_name")
    publish("gymnax", "1", "2021-01-01", ["toolz>=0.3.4"])
    for version, day in [("1", "2021-01-01"), ("2", "2021-06-01")]:
        publish("h5py", version, day)
        publish("tables", version, day, [f"h5py=={version}"])
    publish("corner", "1", "2021-01-01", ["emcee>1"])
    publish("emcee", "1", "2021-01-01")
    publish("emcee", "2", "2021-12-01", code="new_name = 1")
    publish("emcee", "3", "2026-01-01")
    publish("pettingzoo", "1.1", "2021-01-01", ["pillow<8"])
    publish("pettingzoo", "2", "2026-01-01")
    publish("seaborn", "1", "2021-01-01", ["pillow>=8"])
    publish("mpich", "0", "2021-01-01")
    publish("mpich", "4", "2026-01-01")
    publish("jraph", "1", "2021-01-01", ["jax"], code="raise TypeError('on no Python')")
    publish("jraph", "2", "2021-12-01", ["jax"])
    publish("jraph", "3", "2026-01-01", ["jax"])
    publish("optuna", "1", "2021-01-01", ["sklearn", "alembic"])
    publish("sklearn", "0.0.post12", "2023-12-01", tag=None)
    publish("scikit-learn", "1", "2021-01-01")
    publish("alembic", "1", "2021-01-01")
    publish("alembic", "2", "2026-01-01", tag=None)
    publish("mpi4py", "1", "2021-01-01", code=LOADS_MPI)
    wraps = "def wrap(wrapper, wrapped):\n    ft.update_wrapper(wrapper, wrapped, updated=())"
    publish(
        "equinox",
        "0.5",
        "2021-01-01",
        files={"equinox/module.py": f"import functools as ft\n{wraps}"},
    )


@pytest.fixture(scope="session")
def index_variables(tmp_path_factory):
    publish_all()
    with ThreadingHTTPServer(("127.0.0.1", 0), Index) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield {
            "UV_DEFAULT_INDEX": f"http://127.0.0.1:{server.server_port}/simple",
            "UV_CACHE_DIR": str(tmp_path_factory.mktemp("uv")),
            "XDG_CACHE_HOME": str(tmp_path_factory.mktemp("cache")),
            "UV_NO_CONFIG": "1",
            "UV_PYTHON_DOWNLOADS": "never",
            "PYENV_VERSION": "system",
            "NO_PROXY": "127.0.0.1",
        }
        server.shutdown()


@pytest.fixture
def revive(tmp_path, monkeypatch, index_variables):
    """Write these files into a project of 2 September 2021, and revive it."""
    for name in [name for name in os.environ if name.startswith("UV_")]:
        monkeypatch.delenv(name)
    for name, value in index_variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(ladder, "_can_be_had", lambda uv, wanted: wanted == python.RUNNING)
    # A revival that fails tries the original, whose jaxlib would be downloaded.
    monkeypatch.setattr("jaxcompat._matrix.conda.program", lambda: None)

    def run(files, *options, project=tmp_path):
        for name, text in {"constraints.txt": "jax==0.2.20", **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            if name in files or not (tmp_path / name).exists():
                (tmp_path / name).write_text(text)
        return CliRunner().invoke(
            command, [*map(str, filter(None, [project])), *options], catch_exceptions=False
        )

    return run


@pytest.fixture
def plan(revive, tmp_path):
    """The version of each library in a dry run's table, and all that it printed."""

    def plan(files, *options):
        done = revive(files, "--dry-run", *options)
        assert done.exit_code == 0, done.output
        assert not (tmp_path / ".venv-revived").exists()
        rows = dict(re.findall(r"^([\w-]+) {2,}(\d\S*) ", done.output, re.MULTILINE))
        return rows, done.output

    return plan


@pytest.fixture
def python_in():
    def python_in(folder, code):
        command = [folder / "bin" / "python", "-c", code]
        done = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
        return done.stdout

    return python_in


@pytest.fixture
def index(index_variables):
    """The server's address. Its folders are `simple`, `undated`, `locked` and `forbidden`."""
    return index_variables["UV_DEFAULT_INDEX"].removesuffix("/simple")
