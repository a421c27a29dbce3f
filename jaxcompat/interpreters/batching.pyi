# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import Any as _Any
from jax.interpreters.batching import *
from jax._src.interpreters.batching import Array as Array
from typing import Any as _AxesSpec
AxesSpec = _AxesSpec
from jax._src.interpreters.batching import AxisSize as AxisSize
from typing import Any as _BatchDim
BatchDim = _BatchDim
from typing import Any as _BatchDims
BatchDims = _BatchDims
from jax._src.interpreters.batching import BatchTrace as BatchTrace
from jax._src.interpreters.batching import BatchTracer as BatchTracer
from typing import Callable as _BatchingRule
BatchingRule = _BatchingRule
ConcatAxis: _Any
from jax._src.interpreters.batching import Elt as Elt
from jax._src.interpreters.batching import FromEltHandler as FromEltHandler
from jax._src.interpreters.batching import GetIdx as GetIdx
IndexedAxisSize: _Any
Jumble: _Any
JumbleAxis: _Any
JumbleTy: _Any
from jax._src.interpreters.batching import MakeIotaHandler as MakeIotaHandler
from jax._src.interpreters.batching import MapSpec as MapSpec
from jax._src.interpreters.batching import NotMapped as NotMapped
Pile: _Any
PileAxis: _Any
PileTy: _Any
RaggedAxis: _Any
SPMDBatchTrace: _Any
from jax._src.interpreters.batching import ToEltHandler as ToEltHandler
from jax._src.interpreters.batching import Vmappable as Vmappable
from jax.interpreters.ad import Zero as Zero
from jax._src.interpreters.batching import ZeroIfMapped as ZeroIfMapped
from jax.interpreters.ad import Zero as _Zeros
Zeros = _Zeros
from jaxcompat._legacy.primitives.batchers import add_batched as add_batched
from jax.interpreters.ad import add_jaxvals as add_jaxvals
from jax.interpreters.ad import add_jaxvals_p as add_jaxvals_p
from jax._src.interpreters.batching import batch as batch
from jax._src.interpreters.batching import batch_custom_jvp_subtrace as batch_custom_jvp_subtrace
batch_custom_vjp_bwd: _Any
batch_fun: _Any
batch_fun2: _Any
from jax._src.interpreters.batching import batch_jaxpr as batch_jaxpr
from jax._src.interpreters.batching import batch_jaxpr2 as batch_jaxpr2
batch_subtrace_instantiate: _Any
batched_traceable: _Any
batchfun: _Any
from jax._src.interpreters.batching import broadcast_batcher as broadcast_batcher
collective_rules: _Any
from jaxcompat import config as config
from jaxcompat._legacy.primitives.batchers import flatten_fun_for_vmap as flatten_fun_for_vmap
from_elt: _Any
from jax._src.interpreters.batching import from_elt_handlers as from_elt_handlers
from jaxcompat._legacy.primitives.tables import get_primitive_batcher as get_primitive_batcher
from jaxcompat._legacy.primitives.tables import initial_style_batchers as initial_style_batchers
from jax._src.interpreters.batching import is_vmappable as is_vmappable
jumble_axis: _Any
from jax._src.interpreters.batching import make_iota as make_iota
from jax._src.interpreters.batching import make_iota_handlers as make_iota_handlers
from jax._src.util import safe_map as _map
map = _map
from jax._src.interpreters.batching import matchaxis as matchaxis
from jax._src.interpreters.batching import moveaxis as moveaxis
from jaxcompat._legacy.primitives.batchers import not_mapped as not_mapped
omnistaging_disabler: _Any
pile_axis: _Any
reassemble_concat_axes: _Any
from jax._src.interpreters.batching import reducer_batcher as reducer_batcher
segment_sum: _Any
from jax._src.interpreters.batching import spec_types as spec_types
split_axis: _Any
split_axis_rules: _Any
from jaxcompat._legacy.primitives.tables import spmd_axis_primitive_batchers as spmd_axis_primitive_batchers
from jax._src.interpreters.batching import to_elt as to_elt
from jax._src.interpreters.batching import to_elt_handlers as to_elt_handlers
unpack_concat_axes: _Any
from builtins import map as _unsafe_map
unsafe_map = _unsafe_map
from builtins import zip as _unsafe_zip
unsafe_zip = _unsafe_zip
from jax._src.interpreters.batching import vectorized_batcher as vectorized_batcher
from jax._src.interpreters.batching import vmappables as vmappables
from jaxcompat._legacy.primitives.batchers import vtile as vtile
from jaxcompat._legacy.primitives.batchers import zeros_like_batched as zeros_like_batched
from jaxcompat.interpreters.ad import zeros_like_jaxval as zeros_like_jaxval
from jaxcompat.interpreters.ad import zeros_like_p as zeros_like_p
from jax._src.util import safe_zip as _zip
zip = _zip
