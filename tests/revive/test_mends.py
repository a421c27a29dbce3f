"""Each edit to an installed library, on the few lines that show its fault."""

import collections.abc

import jax
import pytest

from jaxcompat._revive.mending import mend
from jaxcompat._revive.quirks import MENDS


@pytest.fixture
def mended(tmp_path):
    def write(library, path, code):
        file = tmp_path / path
        file.parent.mkdir(parents=True)
        file.write_text(code)
        mend(tmp_path, [library])
        return file.read_text()

    return write


def test_a_second_edit_changes_nothing():
    assert [each for mends in MENDS.values() for each in mends if each.old in each.new] == []


def test_a_package_that_replaces_itself_can_import_its_modules(mended, python, tmp_path):
    code = """import importlib, sys
class plugins:
    __path__ = __path__
    def __getattr__(self, name):
        return importlib.import_module("imageio.plugins." + name)
sys.modules[__name__] = plugins()
"""
    mended("imageio", "imageio/plugins/__init__.py", code)
    (tmp_path / "imageio/__init__.py").touch()
    (tmp_path / "imageio/plugins/png.py").write_text("print('loaded')")
    assert python("import imageio.plugins.png") == "loaded\n"


def test_the_palette_of_a_gif_has_all_the_colours_that_its_header_declares(mended):
    code = mended(
        "imageio", "imageio/plugins/pillowmulti.py", "palette = getheader(im_pil)[0][3]\n"
    )
    names = {"getheader": lambda image: [{3: b"red"}], "im_pil": None}
    exec(code, names)
    assert names["palette"] == b"red" + bytes(765)


def test_wandb_knows_todays_arrays(mended):
    array = type(jax.numpy.ones(1))
    code = 'is_array = typename.startswith("jaxlib.") and "DeviceArray" in typename'
    names = {"typename": f"{array.__module__}.{array.__name__}"}
    exec(mended("wandb", "wandb/util.py", code), names)
    assert names["is_array"]


def test_an_early_dataclass_of_chex_becomes_a_mapping(mended):
    class Weights:
        def __getitem__(self, name):
            return 0.5

        def __iter__(self):
            return iter(["w"])

        def __len__(self):
            return 1

    names = {"cls": Weights, "collections": collections}
    exec(mended("chex", "chex/_src/dataclass.py", "cls.__bases__ = (collections.Mapping,)"), names)
    assert list(names["cls"]().items()) == [("w", 0.5)]
    assert names["cls"].__qualname__ == Weights.__qualname__


def test_neural_tangents_gets_the_shape_that_a_layer_gives(mended):
    old = "out_shape = tree_map(lambda x: int(x.val), out_shape)"
    names = {
        "tree_map": jax.tree_util.tree_map,
        "akey": jax.ShapeDtypeStruct((2,), "uint32"),
        "closed_init_fn": lambda key: ((-1, 3), jax.random.normal(key, (2, 3))),
    }
    exec(mended("neural-tangents", "neural_tangents/stax.py", old), names)
    assert names["out_shape"] == (-1, 3)


def test_probability_still_refuses_a_tensorflow_that_is_too_new_for_it(mended):
    checks = "if original_spec != static_spec: seen += 'static'\n"
    checks += "if original_spec != new_spec: seen += 'new'"
    names = {"original_spec": 1, "static_spec": 2, "new_spec": 3, "seen": ""}
    path = "tensorflow_probability/python/internal/prefer_static.py"
    exec(mended("tensorflow-probability", path, checks), names)
    assert names["seen"] == "new"


def test_a_stand_in_for_a_module_can_be_imported(mended):
    code = """class FlaxNotInstalled:
  __slots__ = ()
  def __getattr__(self, name):
    raise ImportError(name)
"""
    names = {}
    exec(mended("dm-haiku", "haiku/_src/no_flax.py", code), names)
    assert names["FlaxNotInstalled"]().__spec__ is None


def test_equinox_reads_a_callbacks_error_with_no_list_of_frames(mended):
    names = {"msg": "not finite"}
    exec(mended("equinox", "equinox/_jit.py", 'msg, _ = msg.rsplit("\\n\\nAt:\\n", 1)'), names)
    assert names["msg"] == "not finite"


def test_tjax_takes_a_field_with_no_default_after_one_with(mended, python):
    patch = "import dataclasses\n_init_fn = None\ndataclasses._init_fn = _init_fn\n"
    code = mended("tjax", "tjax/dataclass_patch.py", patch)
    code += "C = dataclasses.make_dataclass('C', ['a', ('b', int, 2), 'c'])\nprint(C(1, 5, c=3))"
    assert python(code) == "C(a=1, b=5, c=3)\n"
