"""The mirror of `jax.interpreters.partial_eval`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.partial_eval import *
    from jax import config as config
    from jax._src.api_util import fun_sourceinfo as fun_sourceinfo
    from jax._src.interpreters.partial_eval import (
        Const as Const,
        ConstFoldRule as ConstFoldRule,
        ConstVar as ConstVar,
        DCERule as DCERule,
        DynamicJaxprTrace as DynamicJaxprTrace,
        ForwardingRule as ForwardingRule,
        FreeVar as FreeVar,
        JaxprEqnRecipe as JaxprEqnRecipe,
        JaxprStackFrame as JaxprStackFrame,
        JaxprTrace as JaxprTrace,
        JaxprTracerRecipe as JaxprTracerRecipe,
        LambdaBinding as LambdaBinding,
        ParamsUpdater as ParamsUpdater,
        PartialEvalCustomResult as PartialEvalCustomResult,
        PartialEvalCustomRule as PartialEvalCustomRule,
        ResAvalUpdater as ResAvalUpdater,
        TracerAsName as TracerAsName,
        TracerId as TracerId,
        abstract_eval_fun as abstract_eval_fun,
        call_partial_eval_custom_rule as call_partial_eval_custom_rule,
        close_jaxpr as close_jaxpr,
        closed_call_partial_eval_custom_rule as closed_call_partial_eval_custom_rule,
        const_fold_rules as const_fold_rules,
        convert_constvars_jaxpr as convert_constvars_jaxpr,
        custom_staging_rules as custom_staging_rules,
        forwarding_rules as forwarding_rules,
        has_effects as has_effects,
        identity as identity,
        make_jaxpr_effects as make_jaxpr_effects,
        move_binders_to_back as move_binders_to_back,
        move_binders_to_front as move_binders_to_front,
        new_eqn_recipe as new_eqn_recipe,
        partial_eval_jaxpr_custom as partial_eval_jaxpr_custom,
        partial_eval_jaxpr_nounits as partial_eval_jaxpr_nounits,
        partial_eval_wrapper_nounits as partial_eval_wrapper_nounits,
        partition_pvals as partition_pvals,
        trace_to_subjaxpr_nounits as trace_to_subjaxpr_nounits,
        trace_to_subjaxpr_nounits_fwd as trace_to_subjaxpr_nounits_fwd,
        tracers_to_jaxpr as tracers_to_jaxpr,
    )
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
    from jaxcompat._legacy.tracing.debug_info import (
        DebugInfo as DebugInfo,
        arg_info_all as arg_info_all,
        arg_info_flattened as arg_info_flattened,
        arg_info_pytree as arg_info_pytree,
        debug_info as debug_info,
        debug_info_final as debug_info_final,
        result_info as result_info,
        sig_info as sig_info,
    )
    from jaxcompat._legacy.tracing.final_style import (
        trace_to_jaxpr_final as trace_to_jaxpr_final,
        trace_to_jaxpr_final2 as trace_to_jaxpr_final2,
    )
    from jaxcompat._legacy.tracing.partial_eval import (
        call_param_updaters as call_param_updaters,
        call_partial_eval_rules as call_partial_eval_rules,
        convert_envvars_to_constvars as convert_envvars_to_constvars,
        convert_invars_to_constvars as convert_invars_to_constvars,
        count_outputs as count_outputs,
        def_trivial_padding as def_trivial_padding,
        instantiate_const_at as instantiate_const_at,
        padding_rules as padding_rules,
        partial_eval_jaxpr_custom_rule_not_implemented as partial_eval_jaxpr_custom_rule_not_implemented,
        partial_eval_to_jaxpr_dynamic as partial_eval_to_jaxpr_dynamic,
        recipe_to_eqn as recipe_to_eqn,
        trace_to_jaxpr as trace_to_jaxpr,
        trace_to_jaxpr_dynamic2 as trace_to_jaxpr_dynamic2,
        trivial_ctx as trivial_ctx,
    )
    from jaxcompat._legacy.tracing.staged_calls import remat_call_p as remat_call_p
    from jaxcompat._legacy.tracing.units import (
        abstract_unit as abstract_unit,
        dropvar as dropvar,
        unit as unit,
        unitvar as unitvar,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.extend.core import Jaxpr as Jaxpr

    AbstractedAxesSpec = _untyped
    AbstractedAxisName = _untyped
    BoundedAxisSize = _untyped
    DimensionHandlerTracer = _untyped
    WrapperForWeakRef = _untyped
    call_padding_rule = _untyped
    extend_jaxpr_stack = _untyped
    infer_lambda_input_type = _untyped
    lower_jaxpr = _untyped
    lower_jaxpr2 = _untyped
    pad_jaxpr = _untyped
    partial_eval_jaxpr = _untyped
    partial_eval_wrapper = _untyped
    prune_closed_jaxpr_outputs = _untyped
    trace_to_subjaxpr = _untyped
    trace_to_subjaxpr_dynamic = _untyped
    trace_to_subjaxpr_dynamic2 = _untyped
    trace_to_subjaxpr_nounits_dyn = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.partial_eval import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
