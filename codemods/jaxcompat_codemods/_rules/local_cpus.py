"""`jax.devices("cpu")` in a program with several processes, where it used to list only its own."""

from __future__ import annotations

from jaxcompat._catalog.releases import release
from jaxcompat._project.python.tree import string
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._engine.mentions import calls_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._rules.calls import OLD_RESULT

_FIRST_WITH_ALL = release("0.4.21")
_CHANGE = 'From JAX 0.4.21 on, `jax.devices("cpu")` lists the CPUs of all processes.'
_ADVICE = 'Use `jax.local_devices(backend="cpu")`.'
_SEVERAL_PROCESSES = r"jax\.(process_(count|index)|host_(count|id)|distributed)\b"


def apply(context: Context) -> None:
    module, as_of = context.module, context.options.as_of
    is_old = as_of and as_of < _FIRST_WITH_ALL <= context.options.target[-1]
    for call in calls_of(module, "devices") if is_old else ():
        given = [*call.args, *(each.value for each in call.keywords)]
        if module.names.resolve(call.func) != "jax.devices" or list(map(string, given)) != ["cpu"]:
            continue
        is_met = context.guards.is_live(call) and module.package_holds(_SEVERAL_PROCESSES)
        if not (is_met and context.is_enabled(OLD_RESULT, call)):
            continue
        if context.is_placed(call):
            function, backend = Symbol("jax.local_devices", call), module.source.span(given[0])
            context.rewriter.release(call.func)
            context.rewriter.replace(call, function, "(backend=", backend, ")")
            context.fixed(OLD_RESULT, call, _CHANGE, _ADVICE)
        else:
            context.report(OLD_RESULT, call, _CHANGE, _ADVICE)
