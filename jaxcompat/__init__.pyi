# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import Any as _Any
from . import abstract_arrays as abstract_arrays, ad_checkpoint as ad_checkpoint, ad_util as ad_util, api as api, api_util as api_util, cloud_tpu_init as cloud_tpu_init, core as core, custom_derivatives as custom_derivatives, custom_transpose as custom_transpose, debug as debug, distributed as distributed, dlpack as dlpack, dtypes as dtypes, errors as errors, example_libraries as example_libraries, experimental as experimental, export as export, extend as extend, ffi as ffi, flatten_util as flatten_util, image as image, interpreters as interpreters, jax as jax, jaxpr_util as jaxpr_util, lax as lax, lax_linalg as lax_linalg, lax_reference as lax_reference, lazy as lazy, lib as lib, linear_util as linear_util, monitoring as monitoring, nn as nn, numpy as numpy, ops as ops, pprint_util as pprint_util, prng as prng, profiler as profiler, random as random, ref as ref, scipy as scipy, sharding as sharding, source_info_util as source_info_util, stages as stages, test_util as test_util, traceback_util as traceback_util, tree as tree, tree_util as tree_util, typing as typing, util as util
from jax import *
from . import abstract_arrays as abstract_arrays, ad_checkpoint as ad_checkpoint, ad_util as ad_util, api as api, api_util as api_util, cloud_tpu_init as cloud_tpu_init, core as core, custom_derivatives as custom_derivatives, custom_transpose as custom_transpose, debug as debug, distributed as distributed, dlpack as dlpack, dtypes as dtypes, errors as errors, example_libraries as example_libraries, experimental as experimental, export as export, extend as extend, ffi as ffi, flatten_util as flatten_util, image as image, interpreters as interpreters, jax as jax, jaxpr_util as jaxpr_util, lax as lax, lax_linalg as lax_linalg, lax_reference as lax_reference, lazy as lazy, lib as lib, linear_util as linear_util, monitoring as monitoring, nn as nn, numpy as numpy, ops as ops, pprint_util as pprint_util, prng as prng, profiler as profiler, random as random, ref as ref, scipy as scipy, sharding as sharding, source_info_util as source_info_util, stages as stages, test_util as test_util, traceback_util as traceback_util, tree as tree, tree_util as tree_util, typing as typing, util as util
from jax import Ref as _ArrayRef
ArrayRef = _ArrayRef
from jax.stages import Compiled as Compiled
from jax.stages import Lowered as Lowered
from jax.core import ShapedArray as ShapedArray
from jax.api_util import argnums_partial as argnums_partial
from jax import new_ref as _array_ref
array_ref = _array_ref
from jax.extend.backend import clear_backends as clear_backends
from jax._src.util import curry as curry
from jaxcompat._legacy.removed.derivatives import custom_ivjp as custom_ivjp
custom_remat: _Any
from jaxcompat._legacy.custom_transforms import custom_transforms as custom_transforms
from jaxcompat._legacy.custom_transforms import defjvp as defjvp
from jaxcompat._legacy.custom_transforms import defjvp_all as defjvp_all
from jaxcompat._legacy.custom_transforms import defvjp as defvjp
from jaxcompat._legacy.custom_transforms import defvjp_all as defvjp_all
from jax._src.api import device_put_replicated as device_put_replicated
from jax._src.api import device_put_sharded as device_put_sharded
from jaxcompat._legacy.config.removed_flags import jax_enable_custom_vjp_by_custom_transpose as _enable_custom_vjp_by_custom_transpose
enable_custom_vjp_by_custom_transpose = _enable_custom_vjp_by_custom_transpose
from jax import debug_key_reuse as _enable_key_reuse_checks
enable_key_reuse_checks = _enable_key_reuse_checks
from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
from jax import typeof as _get_ty
get_ty = _get_ty
from jaxcompat._legacy.removed.derivatives import invertible as invertible
mask: _Any
from functools import partial as partial
from jax.interpreters import partial_eval as partial_eval
from jax.interpreters import pxla as pxla
shapecheck: _Any
from jaxcompat._legacy.parallel.xmap import soft_pmap as soft_pmap
from jaxcompat._legacy.config.removed_flags import jax_spmd_mode as _spmd_mode
spmd_mode = _spmd_mode
from jax.tree_util import tree_flatten as tree_flatten
from jax.tree_util import tree_leaves as tree_leaves
from jax.tree_util import tree_map as tree_map
from jax.tree_util import tree_map as _tree_multimap
tree_multimap = _tree_multimap
from jax.tree_util import tree_structure as tree_structure
from jax.tree_util import tree_transpose as tree_transpose
from jax.tree_util import tree_unflatten as tree_unflatten
from jax.tree_util import treedef_is_leaf as treedef_is_leaf
from jax.interpreters import xla as xla
from jaxcompat._legacy.xla.computation import xla_computation as xla_computation
from jax import __version__ as __version__, __version_info__ as __version_info__
from jaxcompat import methods as methods
from jaxcompat._runtime.install import install as install
