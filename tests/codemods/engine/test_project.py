import pytest

from tests.codemods.migrating import assert_migrates, assert_unchanged


@pytest.fixture
def package(tmp_path):
    def write(**modules):
        (tmp_path / "lib").mkdir()
        for name, source in {"__init__": "", **modules}.items():
            (tmp_path / "lib" / f"{name}.py").write_text(source)
        return tmp_path / "lib" / "main.py"

    return write


@pytest.mark.parametrize(
    ("imports", "numpy"),
    [
        ("from .compat import jnp", "jnp"),
        ("from lib.compat import jnp as xp", "xp"),
        ("from . import compat", "compat.jnp"),
        ("import lib.compat", "lib.compat.jnp"),
        ("from .compat import *", "jnp"),
        ("from . import backend", "backend"),
        ("from .everything import jnp", "jnp"),
    ],
)
def test_re_exported_modules_are_followed(package, imports, numpy):
    path = package(
        compat="import jax.numpy as jnp\nraise SystemExit\n",
        everything="from .compat import *\n",
        __init__="from .compat import jnp\nbackend = jnp\n",
    )
    assert_migrates(
        f"{imports}\n{numpy}.product({numpy}.clip(x, a_min=0))\n",
        f"{imports}\n{numpy}.prod({numpy}.clip(x, min=0))\n",
        path=path,
    )


def test_a_re_exported_name_is_fixed_only_where_it_is_imported_from_jax(package):
    path = package(compat="from jax import tree_map\nfrom jax.numpy import clip\n")
    assert_migrates(
        "from .compat import clip, tree_map\ntree_map(clip(x, a_min=0))\n",
        "from .compat import clip, tree_map\ntree_map(clip(x, min=0))\n",
        path=path,
    )


@pytest.mark.parametrize(
    "compat",
    [
        "def clip(x, a_min): pass",
        "from .main import clip",
        "from .compat import clip",
        "import (clip",
    ],
)
def test_other_definitions_cycles_and_broken_modules_lead_nowhere(package, compat):
    assert_unchanged("from .compat import clip\nclip(x, a_min=0)\n", path=package(compat=compat))


@pytest.mark.parametrize(
    "user",
    [
        "from .main import product",
        "from . import main as m\nm.product",
        "from .main import *\nproduct",
        "mock.patch('lib.main.product')",
    ],
)
def test_a_name_that_another_module_takes_is_kept(package, user):
    assert_migrates(
        "from jax.numpy import product\nproduct(x)\n",
        "from jax.numpy import prod as product\nproduct(x)\n",
        path=package(user=user),
    )


def test_a_packages_imports_are_its_interface(package):
    assert_migrates(
        "from jax.numpy import product\nproduct(x)\n",
        "from jax.numpy import prod as product\nproduct(x)\n",
        path=package().with_name("__init__.py"),
    )


def test_the_import_of_a_re_exported_module_stays_while_it_is_spelled(tmp_path):
    (tmp_path / "common.py").write_text("import jax as j\n")
    before = "from common import j\nj.tree_leaves(1)\n"
    assert_migrates(before, before.replace("j.", "j.tree_util."), path=tmp_path / "a.py")
