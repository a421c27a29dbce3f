"""What is known about libraries by name. No name is installed for an import unless it is here.

A word that projects often use for a module of their own, such as `evaluate`, is left out.
"""

from __future__ import annotations

import re

from packaging.utils import canonicalize_name


def _by_import(text: str) -> dict[str, str]:
    """Each word is `module=distribution`, or one name for both."""
    pairs = (word.partition("=") for word in text.split())
    return {module: canonicalize_name(name or module) for module, _, name in pairs}


_ON_JAX = _by_import("""
    acme=dm-acme aqt=aqtp augmax bayesnewton bayeux=bayeux-ml blackjax brainpy brainstate brainunit
    brax cax chex ciclo clu coax coix coordax coreax craftax cryojax diffrax distrax dLux dm_pix
    dynamax dynamiqs e3nn_jax e3x econpizza efax einshape elegy equinox eqxvision evojax evosax evox
    exojax exponax fedjax flashbax flax flaxmodels flowjax flowMC fmmax folx gpax gpjax grgrjax
    gymnax haiku=dm-haiku haliax imax inox interpax jax_cfd jax_cosmo jax_dataclasses jax_dataloader
    jax_fem jax_finufft jax_galsim jax_healpy jax_md jax_metrics jax_resnet jax_smi jax_tqdm
    jax_triton jax_verify jaxdf jaxellip jaxfit jaxga jaxkern jaxley jaxlie jaxline jaxlinop jaxmarl
    jaxns jaxoplanet jaxopt jaxsim jaxtyping jaxutils jaxwt jmp jpu jraph jumanji jwave kernex
    kfac_jax klujax liesel lineax matfree mctx metrax=google-metrax mpi4jax
    mujoco_playground=playground navix nemos netket neural_tangents neuralgcm ninjax numpyro
    numpyro_ext objax opax optax optimistix orbax=orbax-checkpoint orthax oryx ott=ott-jax paramax
    penzai pgmax pgx praxis probdiffeq pytreeclass pzflow qax qdax qpax quadax quax quaxed qujax
    rejax rlax s2fft safejax sbijax sbx=sbx-rl scico serket sgmcmcjax signax simple_pytree sparsejac
    spyx surjectors sympy2jax tensorflow_probability tf2jax tinygp tjax trajax tree_math treeo treex
    unxt xminigrid zodiax
""")

_LARGE = _by_import("""
    accelerate apache_beam botorch d3rlpy dopamine=dopamine-rl e3nn envlogger geomloss gpflow
    gpytorch keras keras_hub kornia lightning lpips medmnist normflows opt_einsum_fx peft pgmpy
    pocomc pyro=pyro-ppl pytorch_lightning ray reverb=dm-reverb rlds seqio snntorch sonnet=dm-sonnet
    stable_baselines3 tensorflow tensorflow_addons tensorflow_datasets tensorflow_gan
    tensorflow_graphics tensorflow_hub tensorflow_io tensorflow_text tf_agents tf_keras tianshou
    timm torch torch_geometric torchaudio torchdiffeq torchinfo torchmetrics torchsde torchtext
    torchtyping torchvision trfl
""")

_OTHERS = _by_import("""
    absl=absl-py addict adjustText aesara aiohttp albumentations ale_py=ale-py alive_progress
    alphashape altair anesthetic anndata annotated_types annoy appdirs argcomplete argh
    argparse_dataclass array_api_compat arviz ase astropy astroquery atari_py attr=attrs attrdict
    attrs audioread autograd autoray av awkward bambi bayes_opt=bayesian-optimization beartype
    bibtexparser bidict bilby Bio=biopython biotite bitarray bitstring blessed blessings blobfile
    blosc blosc2 bm3d bokeh boltons boost_histogram boto3 Box2D brewer2mpl brian2 brokenaxes
    bs4=beautifulsoup4 bsuite cached_property cachetools camb cartopy casadi catboost
    category_encoders cattr=cattrs cattrs causalgraphicalmodels celerite celerite2 celluloid
    cerberus cf_xarray cfgrib cftime chainconsumer chaospy chardet clarabel clearml click
    cloudpickle cma cmaes cmasher cmcrameri cmdstanpy cmocean codetiming colorama colorcet
    coloredlogs colorlog colossus comet_ml commentjson compress_pickle configargparse configobj
    connectomics contextily coolname corner cotengra cpuinfo=py-cpuinfo crafter
    cv2=opencv-python-headless cvxopt cvxpy cycler cyclopts cyipopt Cython cytoolz dacite dask
    dataclasses_json datargs datasets datashader dateutil=python-dateutil deap decorator decord
    deepdiff deepdish descartes devtools diffusers dill diskcache distinctipy dm_control dm_env
    docopt docstring_parser dotenv=python-dotenv dotmap dp_accounting dpath dynaconf dynesty
    easydict ecos editdistance einop einops einops_exts einx emcee emukit enlighten envpool etils
    exoplanet faiss=faiss-cpu fastapi fastcore fastdtw fasteners fastparquet fastprogress
    ffmpeg=ffmpeg-python ffmpy fiddle filelock filterpy findiff fiona fire fitsio flask flatbuffers
    flatten_dict flint=python-flint folium fredapi frozendict fsspec ftfy func_timeout funcy funsor
    fuzzywuzzy galois galpy galsim gast gcsfs gdown gekko gensim geomstats geopandas geopy george
    getdist ghalton gin=gin-config git=gitpython glfw glom gmpy2 gmsh google.protobuf=protobuf
    gpustat GPUtil GPy GPyOpt gradio graphviz grpc=grpcio gsw gudhi gurobipy gwosc gwpy gym
    gym_minigrid gymnasium gymnasium_robotics h5netcdf h5pickle h5py haikunator hdbscan healpy
    hepunits hickle highspy highway_env hjson hmmlearn holoviews httpx huggingface_hub humanfriendly
    humanize hvplot hydra=hydra-core hyperopt hypothesis icecream icontract idx2numpy igl=libigl
    igraph imagecodecs imageio imageio_ffmpeg imblearn=imbalanced-learn imgaug iminuit immutabledict
    importlib_metadata importlib_resources imutils inference_gym inflect ipdb ipycanvas ipympl
    IPython ipyvolume ipywidgets iteration_utilities janitor=pyjanitor jax jaxlib jinja2 joblib
    joypy json5 jsonargparse jsonlines jsonpatch jsonpickle jsonschema k3d kagglehub kaleido KDEpy
    labellines=matplotlib-label-lines langdetect lazy_loader lazy_object_proxy leidenalg
    Levenshtein=levenshtein lhsmdu librosa libsbml=python-libsbml lifelines lightgbm lightkurve
    line_profiler livelossplot lmdb lmfit loguru logzero loky lxml lz4 makefun marshmallow
    matplotlib matplotlib2tikz matplotlib_inline matplotlib_venn matscipy mayavi mcfit
    mcubes=pymcubes MDAnalysis mdtraj mediapy memory_profiler mendeleev mergedeep meshcat meshio
    meshpy metaworld methodtools metpy mido minari minatar minigrid miniworld mir_eval
    ml_collections ml_dtypes ml_logger mlflow mlxtend mne mock moderngl more_itertools mosek moviepy
    mpi4py mpire mpl_scatter_density mpl_toolkits=matplotlib mplcursors mplhep mpmath mrcfile
    msgpack msgpack_numpy msgspec mujoco multimethod multipledispatch multiprocess munch music21
    mypy_extensions names_generator natsort nautilus=nautilus-sampler nbconvert nbformat neptune
    nest_asyncio nestle netcal netCDF4 netgraph networkx nevergrad nibabel nilearn nle nlopt nltk
    nose nptyping nrrd=pynrrd numba numdifftools numexpr numpngw numpy numpy_financial
    numpy_groupies numpy_indexed ogb ogbench omegaconf open3d open_spiel OpenEXR openfermion
    OpenGL=pyopengl openml openmm openpyxl openTSNE opt_einsum optree optuna ordered_set orjson
    ortools osqp ot=pot oyaml p_tqdm packaging pacmap palettable pandas pandas_datareader
    pandas_flavor papermill parameterized paramiko pathlib2 pathos patsy pendulum pennylane
    periodictable pesq pettingzoo phate phonopy photutils PIL=pillow pingouin pint
    pkg_resources=setuptools plac platformdirs plotly plotnine plum=plum-dispatch plyfile pmdarima
    pmlb polars polyscope portalocker portpicker potpourri3d pprintpp pqdm pretty_midi prettytable
    procgen prody proglog progressbar=progressbar2 properscoring proplot psutil ptitprince ptpython
    pudb py3Dmol pyamg pyarrow pybind11 pyblock pybullet pycbc pyccl pycolab pydantic
    pydantic_settings pydash pydicom pyDOE=pydoe pyDOE2 pyDOE3 pydot pydotplus pydub pyevtk pyexr
    pyfaidx pyfftw pyfiglet pyfinite pygame pyglet pygments pygmsh pygraphviz pyhf pyhocon
    pyinstrument pykalman pylab=matplotlib pylatex pymanopt pymatgen pymc pymc3 pymongo pymoo
    pympler pymultinest pymunk pynapple pynndescent pynvml pynwb pyomo pypardiso pyparsing pyproj
    pyprojroot pyqtgraph pyquaternion pyrallis pyrender pyrsistent pysam pyscf pystoi pytensor
    pytest pytest_cases pythreejs pytransform3d pytz pyvista pywt=pywavelets qiskit qmcpy qpsolvers
    quadprog quantecon QuantLib quimb quspin qutip rapidfuzz rapidjson=python-rapidjson rarfile
    rasterio rawpy rdkit rebound redis regex reproject requests resampy retrying rich rioxarray
    ripser rliable robot_descriptions rouge_score rtree ruamel.yaml=ruamel-yaml rustworkx sacrebleu
    sacred sacremoses safetensors SALib scanpy scienceplots scikit_posthocs scipy scs seaborn
    selfies sentencepiece setproctitle setuptools shap shapely shimmy shortuuid simple_parsing
    SimpleITK simplejson six skfem=scikit-fem skimage=scikit-image sklearn=scikit-learn
    sklearn_extra=scikit-learn-extra skopt=scikit-optimize sksparse=scikit-sparse
    sksurv=scikit-survival sktime skvideo=scikit-video skyfield slugify=python-slugify slycot
    smart_open sobol_seq sortedcontainers soundfile soxr spacy spatialmath=spatialmath-python
    specutils spglib spiceypy sqlalchemy sqlitedict squarify statsmodels streamlit strictyaml
    structlog submitit symengine sympy tables tabulate tenacity tenpy=physics-tenpy tensorboard
    tensorboard_logger tensorboard_plugin_profile tensorboardX tensorly tensorstore termcolor
    testbook tetgen texttable threadpoolctl tidy3d tifffile tiktoken tikzplotlib timeout_decorator
    tinydb tokenizers toml tomli tomli_w tomlkit toolz tqdm traitlets transformers transforms3d
    tree=dm-tree treescope trimesh tslearn tueplots typeguard typer typing_extensions typing_inspect
    typing_utils typish tyro ucimlrepo ujson umap=umap-learn uncertainties uncertainty_toolbox
    unidecode unyt uproot urdfpy uvicorn vedo viser vispy voluptuous vtk wadler_lindig wandb
    watchdog webdataset websockets wordcloud wrapt xarray xarray_beam xarray_tensorstore xesmf
    xgboost xgcm xlrd xlsxwriter xmltodict xxhash yacs yaml=pyyaml yaspin yattag yfinance yourdfpy
    zarr zmq=pyzmq zstandard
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
    "pytest-cases": None,
    "pytest-cov": "--cov",
    "pytest-env": None,
    "pytest-forked": "--forked",
    "pytest-lazy-fixture": None,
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
    jupyter-core jupyterlab mock mpich multiprocess nbconvert nbformat notebook packaging pip pluggy
    py pytest requests setuptools six tomli typing-extensions urllib3 wheel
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
    for module in ("absl", "cv2", "dateutil", "haiku", "hydra", "PIL", "skimage", "tree", "yaml")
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
