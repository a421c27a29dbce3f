"""Changes that no name in the source shows: to operators, to pickles, to what JAX accepts."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import cache

from jaxcompat._catalog import describe, index
from jaxcompat._catalog.model import Entry, Member, Patch
from jaxcompat._catalog.moves import Releases, affects
from jaxcompat._catalog.releases import release
from jaxcompat_codemods._changes.age import Age
from jaxcompat_codemods._changes.context import RUN_TIME_CHANGE, Context, Rule
from jaxcompat_codemods._changes.places import places_of

_MORE_UFUNCS = "From NumPy 2.2 on, `dir(numpy)` also lists the ufuncs `matvec` and `vecmat`."
_FIRST_WITH_MORE = release("0.4.37")
_LATE_OUTPUT = (
    "From JAX 0.4.32 on, a jitted call on a CPU may return before its callbacks have printed. "
    "Call `jax.effects_barrier()` before reading captured output."
)
_FIRST_WITH_LATE_OUTPUT = release("0.4.32")
_CALLBACKS = r"debug\.(print|callback)\(|io_callback\("


def apply(context: Context) -> None:
    if context.options.lists_doubts:
        _list_doubts(context)
    for entry, node in context.sightings.unexplained():
        if context.is_enabled(RULE, node) and context.guards.is_live(node):
            context.report(RULE, node, entry, "The run met this.", describe.replacement(entry))


def _list_doubts(context: Context) -> None:
    for entry in _implicit(context.options.target, context.age) if context.uses_jax else ():
        for node in places_of(context.module, entry):
            if node not in context.claimed and context.guards.is_live(node):
                context.doubt(node, entry)
    for node in _listings_of_numpy(context):
        context.doubt(node, _MORE_UFUNCS)
    for node in _readings_of_output(context):
        context.doubt(node, _LATE_OUTPUT)


def _listings_of_numpy(context: Context) -> Iterator[ast.AST]:
    module, as_of = context.module, context.options.as_of
    for name in module.tree.names.get("dir", ()) if as_of and as_of < _FIRST_WITH_MORE else ():
        call = module.tree.parents[name]
        if isinstance(call, ast.Call) and "numpy" in map(module.names.resolve, call.args):
            yield call


def _readings_of_output(context: Context) -> Iterator[ast.AST]:
    module, as_of = context.module, context.options.as_of
    readings = module.tree.attributes.get("readouterr", ()) if context.uses_jax else ()
    is_old = as_of and as_of < _FIRST_WITH_LATE_OUTPUT <= context.options.target[-1]
    if readings and is_old and "effects_barrier" not in module.source.text:
        yield from readings if module.package_holds(_CALLBACKS) else ()


@cache
def _implicit(target: Releases, age: Age) -> list[Entry]:
    return [
        entry
        for entry in index.in_namespace(index.PROCESS_WIDE)
        if isinstance(entry, Patch) or (isinstance(entry, Member) and entry.name.startswith("__"))
        if affects(entry, target) and age.predates(entry) and not getattr(entry, "signs", ())
    ]


_EXAMPLE = "import jax.numpy as jnp\n\ndef length(values):\n    return jnp.linalg.norm(values)\n"

RULE = Rule(
    RUN_TIME_CHANGE,
    "A change that only strikes for some values, here a list, is listed with its places. "
    "`migrate --run` finds out whether it does.",
    apply,
    before=_EXAMPLE,
    after=_EXAMPLE,
    as_of="0.3.15",
)
