"""A seed for NumPy's global generator that is set before JAX, which draws from it, is imported."""

from __future__ import annotations

from jaxcompat._catalog.paths import COMPANIONS, package
from jaxcompat._catalog.releases import release
from jaxcompat._project.python.tree import start_of
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._engine.mentions import calls_of
from jaxcompat_codemods._rules.calls import OLD_RESULT

_FIRST_THAT_DRAWS = release("0.6.1")
_CHANGE = (
    "From JAX 0.6.1 on, importing JAX draws from NumPy's global generator, so a seed that is set "
    "before the import gives other numbers."
)


def apply(context: Context) -> None:
    module, as_of = context.module, context.options.as_of
    is_old = as_of and as_of < _FIRST_THAT_DRAWS <= context.options.target[-1]
    for call in calls_of(module, "seed") if is_old else ():
        is_on_top = module.scopes.around(call) is module.tree.root
        if not is_on_top or module.names.resolve(call.func) != "numpy.random.seed":
            continue
        imports = module.names.imports.values()
        starts = [start_of(e.alias) for e in imports if package(e.loads) in ("jax", *COMPANIONS)]
        if starts and start_of(call) < min(starts) and context.is_enabled(OLD_RESULT, call):
            context.report(OLD_RESULT, call, _CHANGE, "Set the seed after importing JAX.")
