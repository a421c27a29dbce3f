"""What is known about libraries by name. No name is installed for an import unless it is here."""

from __future__ import annotations

import re

from packaging.utils import canonicalize_name


def _by_import(text: str) -> dict[str, str]:
    """Each word is `module=distribution`, or one name for both."""
    pairs = (word.partition("=") for word in text.split())
    return {module: canonicalize_name(name or module) for module, _, name in pairs}


_ON_JAX = _by_import("""
    acme=dm-acme aqt=aqtp augmax blackjax brax chex clu coax diffrax distrax dm_pix dynamax
    e3nn_jax einshape elegy equinox evojax evosax flashbax flax folx gpjax gymnax haiku=dm-haiku
    jax_cfd jax_cosmo jax_dataclasses jax_md jaxlie jaxopt jaxtyping jmp jraph jumanji kfac_jax
    lineax mctx netket neural_tangents numpyro objax optax optimistix orbax=orbax-checkpoint oryx
    ott=ott-jax pgx rlax tensorflow_probability tree_math treex
""")

_LARGE = _by_import("""
    apache_beam keras pytorch_lightning ray reverb=dm-reverb tensorflow tensorflow_addons
    tensorflow_datasets tensorflow_gan tensorflow_hub tensorflow_io tensorflow_text timm torch
    torchaudio torchvision
""")

_OTHERS = _by_import("""
    absl=absl-py aiohttp altair arviz ase astropy attr=attrs attrs autograd
    bayes_opt=bayesian-optimization beartype Bio=biopython bokeh boto3 proglog
    bs4=beautifulsoup4 bsuite cachetools celluloid chardet click cloudpickle cma colorama
    configargparse corner cv2=opencv-python-headless cvxopt cvxpy cycler Cython dacite dask
    datasets dateutil=python-dateutil decorator dill dm_control dm_env docopt dotenv=python-dotenv
    easydict einops emcee etils fastprogress filelock fire flatbuffers frozendict fsspec ftfy gast
    gdown gin=gin-config git=gitpython google.protobuf=protobuf graphviz gym gymnasium h5py
    huggingface_hub hydra=hydra-core hyperopt hypothesis imageio immutabledict importlib_metadata
    importlib_resources ipdb IPython ipywidgets jinja2 joblib jsonlines librosa livelossplot lmdb
    loguru lxml matplotlib mediapy ml_collections ml_dtypes mlflow mock more_itertools moviepy
    mpl_toolkits=matplotlib mpmath msgpack mujoco multipledispatch munch natsort netCDF4 networkx
    nibabel nltk nose numba numpy omegaconf openpyxl opt_einsum optuna packaging pandas
    parameterized PIL=pillow pint pkg_resources=setuptools plotly plotnine plum=plum-dispatch
    psutil pyarrow pydantic pygame pyglet pylab=matplotlib pyparsing pyscf pytest pytz
    pywt=pywavelets rdkit regex requests rich sacred safetensors scipy seaborn sentencepiece
    setuptools shapely simple_parsing six skimage=scikit-image sklearn=scikit-learn
    sortedcontainers soundfile statsmodels sympy tables tabulate tensorboard tensorboardX tensorly
    tensorstore termcolor tiktoken tokenizers toml tomli toolz tqdm transformers tree=dm-tree
    trimesh typeguard typer typing_extensions tyro ujson wandb wrapt xarray xarray_tensorstore
    yacs yaml=pyyaml zarr jax jaxlib
""")

BY_IMPORT = _ON_JAX | _LARGE | _OTHERS
DISTRIBUTIONS = frozenset(BY_IMPORT.values())
ON_JAX = frozenset(_ON_JAX.values())

LARGE = frozenset(_LARGE.values())
"""Hundreds of megabytes with what they need, and often imported only by an optional backend."""

LOAD_LARGE_ONES = LARGE | {"clu", "datasets", "tensorboard", "transformers"}
"""These import TensorFlow, PyTorch or their like only when they are used."""

STACK = frozenset({"jax", "jaxlib", "numpy", "scipy", "ml-dtypes", "opt-einsum"})
"""JAX and what it stands on. No library's limits on these are heeded."""

TIED_TO_PYTHON = frozenset(
    """
    absl-py astunparse attrs certifi cloudpickle cython dill hypothesis importlib-metadata
    importlib-resources ipykernel ipython ipywidgets jupyter jupyter-client jupyter-core jupyterlab
    mock nbconvert nbformat notebook packaging pip pluggy pytest pytest-benchmark pytest-cov
    pytest-xdist requests setuptools six tomli typing-extensions urllib3 wheel
    """.split()  # noqa: SIM905
)
"""They reach into the interpreter or the network, so only recent releases work today."""

SETUPTOOLS = "<80"
"""Old environments all had `pkg_resources`. Later releases warn about it, and then drop it."""

RENAMED = {
    "matplotlib-base": "matplotlib",
    "pytorch": "torch",
    "sklearn": "scikit-learn",
    "tb-nightly": "tensorboard",
    "tensorflow-gpu": "tensorflow",
    "tf-nightly": "tensorflow",
    "tfds-nightly": "tensorflow-datasets",
    "tfp-nightly": "tensorflow-probability",
}
"""Conda's names, and names whose old releases can no longer be installed."""

UPSTREAM_OWNERS = ("deepmind", "google", "google-deepmind", "google-research", "jax-ml")
"""Their repositories are what the releases of the same name were made from."""

PUBLIC_INDEX = re.compile(
    r"//([\w.-]*\.)?(pytorch\.org|nvidia\.com|pyg\.org|edu\.cn|aliyun\.com|douban(io)?\.com)/"
    r"|//storage\.googleapis\.com/(jax|libtpu)-|\.pkg\.dev/ml-oss-artifacts-published/"
)
"""Mirrors of the public index, and its projects' own builds for accelerators."""


def distribution_of(module: str) -> str | None:
    parts = module.split(".")
    return BY_IMPORT.get(".".join(parts[:2])) or BY_IMPORT.get(parts[0])


def same_package(name: str) -> str:
    """One name for distributions that install the same files."""
    return "opencv" if name.startswith("opencv-") else name.removesuffix("-cpu")
