"""The whole tool and the runtime, as wheels. Building them fetches hatchling."""

import os
import subprocess
import sys
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from jaxcompat._project.declared import requirements_of

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.xdist_group("wheels")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folders = []
    for project in (ROOT, ROOT / "runtime"):
        folder = tmp_path_factory.mktemp("wheel")
        command = [sys.executable, "-m", "uv", "build", "-q", "--wheel", "-o", folder, project]
        subprocess.run([*command, "--python", sys.executable], check=True)
        zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
        folders.append(folder / "site")
    return folders


def test_the_two_share_no_file_and_only_the_tool_is_heavy(unpacked):
    tool, runtime = (PathDistribution(next(each.glob("*.dist-info"))) for each in unpacked)
    assert {path.parts[0] for path in tool.files}.isdisjoint(p.parts[0] for p in runtime.files)
    assert tool.version == runtime.version
    needs = [{Requirement(line).name for line in each.requires} for each in (tool, runtime)]
    assert needs[1] == {"jax", "jaxlib", "packaging", "tomli"}
    assert needs[1] | {"libcst"} <= needs[0]
    assert not any(name.startswith("jaxcompat") for name in needs[0])


def test_the_runtime_works_without_the_tools_dependencies(unpacked, tmp_path):
    program = f"""if True:
        import runpy, site, sys
        sys.modules.update(dict.fromkeys("click libcst yaml uv IPython pathspec".split()))
        before, sys.path[:] = sys.path[:], []
        site.addsitedir({str(unpacked[1])!r})
        sys.path += before
        import jaxcompat
        runpy.run_path({str(ROOT / "tests/project/typed_library.py")!r})
        jaxcompat.install(as_of="0.2.20")
        import jax.api
        print(jaxcompat.v0_4_1.random.__file__)
    """
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[-1].startswith(str(unpacked[1]) + os.sep)


def test_without_pyyaml_a_conda_pin_is_never_passed_over(tmp_path, monkeypatch):
    (tmp_path / "environment.yml").write_text("dependencies:\n  - jax=0.3.15\n")
    monkeypatch.setitem(sys.modules, "yaml", None)
    with pytest.raises(RuntimeError, match="needs PyYAML"):
        requirements_of(tmp_path)
