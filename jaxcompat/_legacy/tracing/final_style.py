"""Staging that happens underneath the running interpreters, so that they see the function first."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Any

from jaxcompat._legacy.tracing import traces
from jaxcompat._legacy.tracing.linear_util import transformation
from jaxcompat._legacy.tracing.partial_eval import Staged, trace_annotated, trace_to_jaxpr_dynamic


def trace_to_jaxpr_final(
    fun: Any, in_avals: Sequence[Any], debug_info: Any = None, keep_inputs: Any = None
) -> Staged:
    interpreters = traces.interpreters()

    @transformation
    def underneath(*args: Any) -> Generator[Any, Any, None]:
        with traces.resumed(interpreters):
            outs = yield args, {}
        yield outs

    return trace_to_jaxpr_dynamic(underneath(fun), in_avals, keep_inputs=keep_inputs)


def trace_to_jaxpr_final2(fun: Any, debug_info: Any = None) -> Staged:
    return trace_annotated(trace_to_jaxpr_final, fun)
