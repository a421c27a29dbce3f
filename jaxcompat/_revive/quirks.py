"""What is particular to one library. Each row gives its reason."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


STEADY = _names("""
    aiohttp contourpy grpcio h5py imageio kiwisolver llvmlite lxml markupsafe matplotlib msgpack
    netcdf4 numba opencv-contrib-python opencv-python opencv-python-headless pandas pillow protobuf
    lz4 orjson pyvista pyzmq safetensors ujson vtk xxhash zstandard
    psutil pyarrow pygame pyyaml regex scikit-image scikit-learn seaborn sentencepiece dm-tree
    tensorboard tensorflow tensorflow-cpu tensorstore torch torchaudio torchvision tqdm wandb wrapt
""")
"""They load, log or draw, and a later release does the same. They move unless an import fails."""

SLOW_TO_BUILD = _names("""
    dm-tree grpcio h5py igraph labmaze llvmlite matplotlib mujoco numba opencv-contrib-python
    opencv-python opencv-python-headless pandas pyarrow pyscf python-igraph ray scikit-image
    scikit-learn statsmodels tensorstore tokenizers vtk
""")
"""A build takes many minutes, or tools that few machines have."""

WORK_WITH_ANY_NUMPY = _names("labmaze")
"""These are compiled and need NumPy, but their compiled part does not use it."""

MADE_FOR = {"dm-control": "mujoco"}
"""Each release has the layout of one release of the other built in, and allows any later one."""

NATIVE_PARTS = {"mpi4py": "mpich"}
"""Each loads a native library that clusters have, and the other is a wheel of that library."""

NEEDED_WHEN_USED = {
    "imageio-ffmpeg": ("celluloid", "matplotlib.animation", "mediapy", "skvideo"),
    "graphviz": ("numpyro.render_model", "numpyro.contrib.render"),
    "openpyxl": ("pandas.read_excel",),
    "pyarrow": ("pandas.read_feather", "pandas.read_parquet"),
    "tables": ("pandas.read_hdf",),
}
"""What Colab has, and these names need only once they are called. imageio-ffmpeg brings ffmpeg."""

LOADED_LATER = {"gym": "gym.envs.classic_control"}
"""Each loads this module by name. What that needs may be an extra, as pygame is for gym 0.23."""


class Cap(NamedTuple):
    """A limit on a tool that is otherwise the newest, for a project from before `day`."""

    versions: str
    day: date
    reason: str


CAPS = {
    "ipython": Cap(
        "<9",
        date(2025, 2, 28),
        "9 dropped `set_matplotlib_formats` and `IPython.core.display.display`",
    ),
    "pytest": Cap("!=9.2.0", date.max, "9.2.0's `approx` raises for a JAX array with a tolerance"),
    "matplotlib-inline": Cap("<0.2", date(2021, 11, 16), "0.2 needs matplotlib 3.5"),
}


class Tie(NamedTuple):
    """A library that has to be as recent as another, though its metadata does not say so."""

    anchor: str
    reason: str
    needs: str | None = None
    """What its later releases need beside the anchor, and do not declare. It has a tie too."""
    digits: int = 0
    """For a fault that no import shows: it follows once so many of the anchor's digits change."""

    @property
    def why(self) -> str:
        return f"is older than {self.anchor}, and {self.reason}"


TIES = {
    "tensorflow-probability": Tie("tensorflow", "it uses TensorFlow's private names", "tf-keras"),
    "tf-keras": Tie("tensorflow", "each release is made for one TensorFlow"),
    "tensorflow-datasets": Tie("tensorflow", "its protocol buffers need TensorFlow's protobuf"),
    "tensorflow-metadata": Tie("tensorflow", "its protocol buffers need TensorFlow's protobuf"),
    "tensorflow-hub": Tie("tensorflow", "it imports `tf.estimator`, which 2.16 removed"),
    "tensorboardx": Tie("protobuf", "protobuf 4 refuses what older compilers wrote"),
    "wandb": Tie("protobuf", "protobuf 4 refuses what older compilers wrote"),
    "seaborn": Tie("matplotlib", "it registers colour maps in a way that 3.9 removed"),
    "xarray": Tie("pandas", "it selects with what pandas 2 removed", digits=1),
    "pyvista": Tie("vtk", "its classes do not initialise on a later one", digits=2),
}


class Restored(NamedTuple):
    """A module that has lost names since `day`, which a project from before then gets back."""

    file: str
    function: str
    """In `restored`, as `module.name`."""
    day: date | None
    """None for what the machine or JAX may lack, which a project of any day gets."""


RESTORED = {
    "matplotlib": [
        Restored("matplotlib/pyplot.py", "drawing.pyplot", date(2024, 5, 15)),
        Restored("matplotlib/pyplot.py", "machine.without_a_screen", None),
        Restored("matplotlib/text.py", "machine.without_latex", None),
    ],
    "pillow": [
        Restored("PIL/Image.py", "drawing.image", date(2023, 7, 1)),
        Restored("PIL/ImageDraw.py", "drawing.image_draw", date(2023, 7, 1)),
        Restored("PIL/ImageFont.py", "drawing.image_font", date(2023, 7, 1)),
    ],
    "numpyro": [Restored("numpyro/ops/provenance.py", "provenance.numpyro", None)],
    "pandas": [Restored("pandas/__init__.py", "loading.pandas", date(2023, 4, 3))],
    "pyyaml": [Restored("yaml/__init__.py", "loading.yaml", date(2021, 10, 13))],
    "scikit-learn": [
        Restored("sklearn/preprocessing/__init__.py", "loading.preprocessing", date(2024, 1, 18))
    ],
}


class Mend(NamedTuple):
    """An edit to an installed file, which lets the release do what it did in its day."""

    files: str
    """A pattern, below site-packages."""
    old: str
    new: str
    reason: str


MENDS = {
    "tensorflow-probability": [
        Mend(
            "tensorflow_probability/*/*/internal/samplers.py",
            "salt & np.uint32(2**32 - 1)",
            "salt & (2**32 - 1)",
            "NumPy 2 refuses to combine a 512-bit integer with a uint32",
        ),
        Mend(
            "tensorflow_probability/python/__init__.py",
            "\nif _tf_loaded():",
            "\nif False:",
            "the JAX substrate must not load the TensorFlow one, which needs its day's TensorFlow",
        ),
        Mend(
            "tensorflow_probability/python/internal/backend/*/_utils.py",
            "if not can_copy_docstring:",
            "if True:",
            "it borrows the docstrings of an installed TensorFlow, and refuses newer signatures",
        ),
        Mend(
            "tensorflow_probability/**/prefer_static.py",
            " original_spec != static_spec:",
            " False:",
            "its functions passed this check only by the signatures that those docstrings brought",
        ),
        Mend(
            "tensorflow_probability/python/experimental/__init__.py",
            "\nall_util.remove_undocumented(__name__, _allowed_symbols)",
            "\nall_util.remove_undocumented(__name__, [*_allowed_symbols])"
            "\nif 'substrates' not in globals(): from tensorflow_probability import substrates",
            "a project whose release had to follow TensorFlow finds the JAX substrate here",
        ),
    ],
    "imageio": [
        Mend(
            "imageio/plugins/__init__.py",
            "\nsys.modules[__name__] = plugins()",
            "\nplugins.__spec__ = __spec__; sys.modules[__name__] = plugins()",
            "Python 3.11 reads a package's `__spec__`, which this one takes for a plugin to import",
        ),
        Mend(
            "imageio/plugins/pillowmulti.py",
            "palette = getheader(im_pil)[0][3]\n",
            "palette = getheader(im_pil)[0][3].ljust(768, bytes(1))\n",
            "it declares 256 colours, so the shorter palettes of a later Pillow corrupt the GIF",
        ),
        Mend(
            "imageio/plugins/pillow*.py",
            'elif "A" in im.mode:',
            'elif "A" in im.mode or (im.format, im.mode) == ("GIF", "RGB"):',
            "Pillow 9 gives a GIF's later frames without the alpha channel of the first",
        ),
    ],
    "transformers": [
        Mend(
            "transformers/dependency_versions_check.py",
            "require_version_core(deps[pkg])",
            "pass",
            "it refuses to load beside a later tokenizers, and the early ones have no usable wheel",
        ),
    ],
    "chex": [
        Mend(
            "chex/_src/dataclass.py",
            "cls.__bases__ = (collections.Mapping,)",
            "cls = type(cls.__name__, (cls, collections.abc.Mapping), "
            "{'__module__': cls.__module__, '__qualname__': cls.__qualname__})",
            "Python 3.8 refuses to give `Mapping` as a base to a class that derives from `object`",
        ),
    ],
    "dm-haiku": [
        Mend(
            "haiku/_src/no_flax.py",
            "__slots__ = ()",
            "__slots__, __spec__ = (), None",
            "Python 3.13 reads the `__spec__` of its stand-in for flax, which raises for any name",
        ),
    ],
    "neural-tangents": [
        Mend(
            "neural_tangents/stax.py",
            "out_shape = tree_map(lambda x: int(x.val), out_shape)",
            "found = []; "
            "__import__('jax').eval_shape(lambda k: found.append(closed_init_fn(k)[0]), akey); "
            "out_shape = tree_map(int, found[0])",
            "it reads a constant from its abstract value, which only JAX 0.1 allowed",
        ),
    ],
    "tjax": [
        Mend(
            "tjax/dataclass_patch.py",
            "\ndataclasses._init_fn = _init_fn",
            "\ndef _keywords_last(fields, given, named, *rest, _real=dataclasses._init_fn):"
            "\n    needed = ['=' not in dataclasses._init_param(each) for each in given]"
            "\n    n = next((n for n, it in enumerate(needed) if it > all(needed[:n])), len(given))"
            "\n    return _real(fields, given[:n], (*given[n:], *named), *rest)"
            "\ndataclasses._init_fn = _keywords_last",
            "it replaces a private function of `dataclasses`, whose arguments Python 3.10 changed",
        ),
    ],
    "wandb": [
        Mend(
            "wandb/util.py",
            'and "DeviceArray" in typename',
            'and "Array" in typename',
            "it knows JAX's arrays by the name of their class, which is now `ArrayImpl`",
        ),
    ],
    "networkx": [
        Mend(
            "networkx/utils/misc.py",
            'np = nx.lazy_import("numpy")',
            "import numpy as np",
            "NumPy 2 is left half loaded if a compiled module is what wakes it",
        ),
    ],
    "gym": [
        Mend(
            "gym/envs/registration.py",
            "entry_points().get(entry_point, [])",
            "entry_points(group=entry_point)",
            "Python 3.12's entry points are no dictionary",
        ),
    ],
    "equinox": [
        Mend(
            "equinox/experimental/stateful.py",
            "hcb.outside_call_p.def_impl(_outside_call_impl)",
            "pass",
            "its shortcut for batch norm's state hands tokens to a callback",
        ),
        Mend(
            "equinox/experimental/stateful.py",
            "xla.register_translation(hcb.outside_call_p, _outside_call_translation_rule)",
            "pass",
            "the same shortcut under `jit` expects the operands of the old outfeed",
        ),
        Mend(
            "equinox/_jit.py",
            'msg, _ = msg.rsplit("\\n\\nAt:\\n", 1)',
            'msg = msg.rsplit("\\n\\nAt:\\n", 1)[0]',
            "it cuts a list of frames off a callback's error, and JAX no longer puts one there",
        ),
        Mend(
            "equinox/*module.py",
            "ft.update_wrapper(wrapper, wrapped, updated=())",
            "ft.update_wrapper(wrapper, wrapped, "
            "{*ft.WRAPPER_ASSIGNMENTS} - {'__type_params__', '__annotate__'}, ())",
            "Python 3.12 copies `__type_params__` too, which a frozen module refuses",
        ),
    ],
}
