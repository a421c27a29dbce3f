"""What is known about libraries by name. No name is installed for an import unless it is here."""

from __future__ import annotations

import re

from packaging.utils import canonicalize_name


def _by_import(text: str) -> dict[str, str]:
    """Each word is `module=distribution`, or one name for both."""
    pairs = (word.partition("=") for word in text.split())
    return {module: canonicalize_name(name or module) for module, _, name in pairs}


_ON_JAX = _by_import("""
    acme=dm-acme aqt=aqtp augmax bayesnewton bayeux=bayeux-ml blackjax brax cax chex clu coax coix
    craftax diffrax distrax dm_pix dynamax dynamiqs e3nn_jax einshape elegy equinox eqxvision
    evojax evosax exponax fedjax flashbax flax flaxmodels flowjax fmmax folx gpjax gymnax
    haiku=dm-haiku haliax interpax jax_cfd jax_cosmo jax_dataclasses jax_md jax_tqdm jax_verify
    jaxdf jaxellip jaxga jaxkern jaxley jaxlie jaxlinop jaxmarl jaxns jaxopt jaxtyping jmp jraph
    jumanji jwave kernex kfac_jax klujax lineax mctx navix netket neural_tangents numpyro objax
    optax optimistix orbax=orbax-checkpoint oryx ott=ott-jax paramax penzai pgx qdax quadax quax
    rejax rlax s2fft simple_pytree sympy2jax tensorflow_probability tinygp tjax tree_math treeo
    treex xminigrid
""")

_LARGE = _by_import("""
    apache_beam envlogger gpflow gpytorch keras kornia lpips pytorch_lightning ray reverb=dm-reverb
    rlds seqio sonnet=dm-sonnet stable_baselines3 tensorflow tensorflow_addons tensorflow_datasets
    tensorflow_gan tensorflow_graphics tensorflow_hub tensorflow_io tensorflow_text tf_agents
    tf_keras timm torch torch_geometric torchaudio torchvision
""")

_OTHERS = _by_import("""
    absl=absl-py aiohttp albumentations ale_py=ale-py altair anndata appdirs arviz ase astropy
    attr=attrs attrs autograd autoray bayes_opt=bayesian-optimization beartype bidict Bio=biopython
    blobfile bokeh boto3 bs4=beautifulsoup4 bsuite cachetools cartopy celluloid cftime
    chainconsumer chardet click cloudpickle cma cmasher cmocean colorama colorcet colorlog comet_ml
    configargparse corner cv2=opencv-python-headless cvxopt cvxpy cycler Cython cytoolz dacite dask
    dataclasses_json datasets dateutil=python-dateutil decorator deepdiff dill diskcache
    distinctipy dm_control dm_env docopt docstring_parser dotenv=python-dotenv dotmap dpath
    easydict ecos editdistance einops einx emcee etils faiss=faiss-cpu fastcore fastprogress fiddle
    filelock fire flask flatbuffers frozendict fsspec ftfy func_timeout funsor gast gcsfs gdown
    geopandas getdist gin=gin-config git=gitpython glfw gmsh google.protobuf=protobuf gpustat
    gradio graphviz gym gymnasium gymnasium_robotics h5py healpy huggingface_hub humanize
    hydra=hydra-core hyperopt hypothesis icecream imageio imageio_ffmpeg iminuit immutabledict
    importlib_metadata importlib_resources inflect ipdb IPython ipywidgets jax jaxlib jinja2 joblib
    jsonargparse jsonlines jsonpickle jsonschema Levenshtein=levenshtein librosa lightgbm
    livelossplot lmdb loguru lxml lz4 marshmallow matplotlib matplotlib_inline mcubes=pymcubes
    mediapy meshio methodtools ml_collections ml_dtypes ml_logger mlflow mock more_itertools
    moviepy mpl_toolkits=matplotlib mplhep mpmath msgpack mujoco multipledispatch multiprocess
    munch names_generator natsort nest_asyncio netCDF4 networkx nibabel nlopt nltk nose numba
    numdifftools numexpr numpy ogb ogbench omegaconf open3d openpyxl opt_einsum optuna orjson osqp
    packaging palettable pandas parameterized pathos patsy pettingzoo PIL=pillow pint
    pkg_resources=setuptools platformdirs plotly plotnine plum=plum-dispatch plyfile polars
    prettytable proglog progressbar=progressbar2 psutil pyarrow pybullet pydantic pyDOE=pydoe pydot
    pyfftw pygame pyglet pygments pylab=matplotlib pymanopt pymatgen pynvml pyparsing pyrallis
    pyscf pytest pytz pyvista pywt=pywavelets qpsolvers quantecon qutip rarfile rdkit regex
    requests rich ruamel.yaml=ruamel-yaml sacrebleu sacred safetensors scanpy scienceplots scipy
    seaborn sentencepiece setuptools shapely shortuuid simple_parsing simplejson six
    skimage=scikit-image sklearn=scikit-learn sklearn_extra=scikit-learn-extra smart_open sobol_seq
    sortedcontainers soundfile statsmodels structlog sympy tables tabulate tenacity tensorboard
    tensorboard_plugin_profile tensorboardX tensorly tensorstore termcolor texttable threadpoolctl
    tifffile tiktoken tikzplotlib tokenizers toml tomli tomli_w tomlkit toolz tqdm traitlets
    transformers tree=dm-tree treescope trimesh tueplots typeguard typer typing_extensions
    typing_inspect tyro ujson umap=umap-learn uncertainties unidecode wadler_lindig wandb wrapt
    xarray xarray_tensorstore xgboost xlrd xmltodict xxhash yacs yaml=pyyaml zarr zmq=pyzmq
    zstandard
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

PYTEST_PLUGINS = {
    "nbmake": "--nbmake",
    "nbval": "--nbval",
    "pytest-benchmark": "--benchmark",
    "pytest-cov": "--cov",
    "pytest-env": None,
    "pytest-forked": "--forked",
    "pytest-mock": None,
    "pytest-mpl": "--mpl",
    "pytest-rerunfailures": "--reruns",
    "pytest-timeout": "--timeout",
    "pytest-xdist": "-n",
}
"""Each with the first word of its options."""

TIED_TO_PYTHON = frozenset(PYTEST_PLUGINS) | frozenset(
    """
    absl-py astunparse attrs certifi cloudpickle cython dill hypothesis imageio-ffmpeg
    importlib-metadata importlib-resources ipykernel ipython ipywidgets jupyter jupyter-client
    jupyter-core jupyterlab mock mpich nbconvert nbformat notebook packaging pip pluggy py pytest
    requests setuptools six tomli typing-extensions urllib3 wheel
    """.split()  # noqa: SIM905
)
"""They reach into the interpreter or the network, so only recent releases work today."""

WORKBENCH = frozenset(
    """
    autopep8 black coverage flake8 ipdb isort jupyter jupyter-console jupyterlab jupytext mypy
    nbconvert notebook poetry pre-commit pylint pytype qtconsole ruff sphinx sphinx-rtd-theme
    twine yapf
    """.split()  # noqa: SIM905
)
"""A person runs these beside the project. A script has no use for one that it does not import."""

FOR_DOCS = re.compile(
    r"(mkdocs|mknotebooks|pytkdocs|pymdown|sphinx|nbsphinx|myst-|pydata-sphinx|jupyter-book).*"
    r"|furo|numpydoc|recommonmark|docutils|pandoc"
)
"""These build a manual, and stand in the list beside its notebooks."""

PARTS_OF_TOOLS = frozenset(
    """
    anyio appnope argon2-cffi argon2-cffi-bindings astroid asttokens async-generator async-lru
    atomicwrites babel backcall bleach comm debugpy defusedxml entrypoints executing fastjsonschema
    fqdn iniconfig ipython-genutils isoduration jedi json5 jsonpointer jupyter-events jupyter-lsp
    jupyter-server jupyter-server-terminals jupyterlab-pygments jupyterlab-server jupyterlab-widgets
    matplotlib-inline mccabe mistune nbclassic nbclient nest-asyncio notebook-shim pandocfilters
    parso pexpect pickleshare prometheus-client prompt-toolkit ptyprocess pure-eval py pycodestyle
    pyflakes pygments pywin32 pywinpty qtpy rfc3339-validator rfc3986-validator send2trash
    stack-data terminado testpath tinycss2 tornado traitlets uri-template wcwidth webencodings
    widgetsnbextension zipp
    """.split()  # noqa: SIM905
)
"""`pip freeze` lists them since Jupyter or a linter brought them. Today's tools refuse the pins."""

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

MISNAMED: dict[str, str] = {
    canonicalize_name(module): BY_IMPORT[module]
    for module in ("absl", "cv2", "dateutil", "haiku", "hydra", "PIL", "skimage", "yaml")
}
"""Lists that were never installed from give a module's name, which is nobody's or another's."""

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
    return "opencv" if name.startswith("opencv-") else re.sub("-(cpu|nightly)$", "", name)
