"""Type checkers understand the mirror, on whichever JAX is installed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKERS = {"mypy": ["--strict"], "pyright": ["--pythonpath", sys.executable]}
SAME = {
    "jaxcompat.numpy.product": "jax.numpy.prod",
    "jaxcompat.numpy.clip": "jax.numpy.clip",
    "jaxcompat.tree_multimap": "jax.tree_util.tree_map",
    "jaxcompat.v0_4_1.random.normal": "jax.random.normal",
}


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_typed_library_passes_and_sees_jaxs_signatures(checker, tmp_path):
    pytest.importorskip(checker)
    shutil.copy(Path(__file__).with_name("typed_library.py"), tmp_path)
    reveals = "".join(f"reveal_type({name})\n" for pair in SAME.items() for name in pair)
    (tmp_path / "reveal.py").write_text(f"import jax, jaxcompat\n{reveals}")
    command = [sys.executable, "-m", checker, *CHECKERS[checker], "."]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and " warning: " not in done.stdout, done.stdout + done.stderr
    types = re.findall(r' is "(.*)"$', done.stdout, re.MULTILINE)
    assert len(types) == 2 * len(SAME)
    assert types[::2] == types[1::2]
    assert not {"Any", "Unknown"} & set(types)
