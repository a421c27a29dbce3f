"""The mirror of `jax._src.interpreters.partial_eval`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.interpreters.partial_eval import *
    from jaxcompat._legacy.tracing.debug_info import (
        arg_info_all as arg_info_all,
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
        def_trivial_padding as def_trivial_padding,
        instantiate_const_at as instantiate_const_at,
        padding_rules as padding_rules,
        partial_eval_jaxpr_custom_rule_not_implemented as partial_eval_jaxpr_custom_rule_not_implemented,
        recipe_to_eqn as recipe_to_eqn,
        trace_to_jaxpr_dynamic2 as trace_to_jaxpr_dynamic2,
        trivial_ctx as trivial_ctx,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.interpreters.partial_eval import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
