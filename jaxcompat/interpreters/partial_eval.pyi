# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import Any as _Any
from jax.interpreters.partial_eval import *
AbstractedAxesSpec: _Any
AbstractedAxisName: _Any
BoundedAxisSize: _Any
from jax._src.interpreters.partial_eval import Const as Const
from jax._src.interpreters.partial_eval import ConstFoldRule as ConstFoldRule
from jax._src.interpreters.partial_eval import ConstVar as ConstVar
from jax._src.interpreters.partial_eval import DCERule as DCERule
from jaxcompat._legacy.tracing.debug_info import DebugInfo as DebugInfo
DimensionHandlerTracer: _Any
from jax._src.interpreters.partial_eval import DynamicJaxprTrace as DynamicJaxprTrace
from jax._src.interpreters.partial_eval import ForwardingRule as ForwardingRule
from jax._src.interpreters.partial_eval import FreeVar as FreeVar
from jax.extend.core import Jaxpr as Jaxpr
from jax._src.interpreters.partial_eval import JaxprEqnRecipe as JaxprEqnRecipe
from jax._src.interpreters.partial_eval import JaxprStackFrame as JaxprStackFrame
from jax._src.interpreters.partial_eval import JaxprTrace as JaxprTrace
from jax._src.interpreters.partial_eval import JaxprTracerRecipe as JaxprTracerRecipe
from jax._src.interpreters.partial_eval import LambdaBinding as LambdaBinding
from jax._src.interpreters.partial_eval import ParamsUpdater as ParamsUpdater
from jax._src.interpreters.partial_eval import PartialEvalCustomResult as PartialEvalCustomResult
from jax._src.interpreters.partial_eval import PartialEvalCustomRule as PartialEvalCustomRule
from jax._src.interpreters.partial_eval import ResAvalUpdater as ResAvalUpdater
from jax._src.interpreters.partial_eval import TracerAsName as TracerAsName
from jax._src.interpreters.partial_eval import TracerId as TracerId
WrapperForWeakRef: _Any
from jaxcompat._legacy.tracing.units import abstract_unit as abstract_unit
from jaxcompat._legacy.tracing.debug_info import arg_info_all as arg_info_all
from jaxcompat._legacy.tracing.debug_info import arg_info_flattened as arg_info_flattened
from jaxcompat._legacy.tracing.debug_info import arg_info_pytree as arg_info_pytree
call_padding_rule: _Any
from jaxcompat._legacy.tracing.partial_eval import call_param_updaters as call_param_updaters
from jax._src.interpreters.partial_eval import call_partial_eval_custom_rule as call_partial_eval_custom_rule
from jaxcompat._legacy.tracing.partial_eval import call_partial_eval_rules as call_partial_eval_rules
from jax._src.interpreters.partial_eval import closed_call_partial_eval_custom_rule as closed_call_partial_eval_custom_rule
from jaxcompat import config as config
from jax._src.interpreters.partial_eval import const_fold_rules as const_fold_rules
from jaxcompat._legacy.tracing.partial_eval import convert_envvars_to_constvars as convert_envvars_to_constvars
from jaxcompat._legacy.tracing.partial_eval import convert_invars_to_constvars as convert_invars_to_constvars
from jaxcompat._legacy.tracing.partial_eval import count_outputs as count_outputs
from jax._src.interpreters.partial_eval import custom_staging_rules as custom_staging_rules
from jaxcompat._legacy.tracing.debug_info import debug_info as debug_info
from jaxcompat._legacy.tracing.debug_info import debug_info_final as debug_info_final
from jaxcompat._legacy.tracing.partial_eval import def_trivial_padding as def_trivial_padding
from jaxcompat._legacy.tracing.units import dropvar as dropvar
extend_jaxpr_stack: _Any
from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
from jax._src.interpreters.partial_eval import forwarding_rules as forwarding_rules
from jax._src.api_util import fun_sourceinfo as fun_sourceinfo
from jax._src.interpreters.partial_eval import has_effects as has_effects
from jax._src.interpreters.partial_eval import identity as identity
infer_lambda_input_type: _Any
from jaxcompat._legacy.tracing.partial_eval import instantiate_const_at as instantiate_const_at
from jax._src.interpreters.partial_eval import make_jaxpr_effects as make_jaxpr_effects
from jax._src.interpreters.partial_eval import move_binders_to_front as move_binders_to_front
pad_jaxpr: _Any
from jaxcompat._legacy.tracing.partial_eval import padding_rules as padding_rules
partial_eval_jaxpr: _Any
from jax._src.interpreters.partial_eval import partial_eval_jaxpr_custom as partial_eval_jaxpr_custom
from jaxcompat._legacy.tracing.partial_eval import partial_eval_jaxpr_custom_rule_not_implemented as partial_eval_jaxpr_custom_rule_not_implemented
from jaxcompat._legacy.tracing.partial_eval import partial_eval_to_jaxpr_dynamic as partial_eval_to_jaxpr_dynamic
partial_eval_wrapper: _Any
from jax._src.interpreters.partial_eval import partial_eval_wrapper_nounits as partial_eval_wrapper_nounits
from jax._src.interpreters.partial_eval import partition_pvals as partition_pvals
from jaxcompat._legacy.tracing.partial_eval import recipe_to_eqn as recipe_to_eqn
remat_call_p: _Any
from jaxcompat._legacy.tracing.debug_info import result_info as result_info
from jaxcompat._legacy.tracing.debug_info import sig_info as sig_info
from jaxcompat._legacy.tracing.partial_eval import trace_to_jaxpr as trace_to_jaxpr
from jaxcompat._legacy.tracing.partial_eval import trace_to_jaxpr_dynamic2 as trace_to_jaxpr_dynamic2
from jaxcompat._legacy.tracing.final_style import trace_to_jaxpr_final as trace_to_jaxpr_final
from jaxcompat._legacy.tracing.final_style import trace_to_jaxpr_final2 as trace_to_jaxpr_final2
trace_to_subjaxpr: _Any
trace_to_subjaxpr_dynamic: _Any
trace_to_subjaxpr_dynamic2: _Any
from jax._src.interpreters.partial_eval import trace_to_subjaxpr_nounits as trace_to_subjaxpr_nounits
trace_to_subjaxpr_nounits_dyn: _Any
from jax._src.interpreters.partial_eval import trace_to_subjaxpr_nounits_fwd as trace_to_subjaxpr_nounits_fwd
from jax._src.interpreters.partial_eval import tracers_to_jaxpr as tracers_to_jaxpr
from jaxcompat._legacy.tracing.partial_eval import trivial_ctx as trivial_ctx
from jaxcompat._legacy.tracing.units import unit as unit
from jaxcompat._legacy.tracing.units import unitvar as unitvar
