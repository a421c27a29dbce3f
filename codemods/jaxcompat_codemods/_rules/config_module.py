"""`jax.config` and `jax.memory` as modules. Objects of those names stay, so only imports change."""

from __future__ import annotations

from jaxcompat._catalog.moves import CONFIG_OBJECT, affects, former_module, move_of
from jaxcompat._catalog.paths import last_part
from jaxcompat_codemods._changes.context import Context, Rule


def apply(context: Context) -> None:
    for imported in context.imports:
        entry = former_module(imported.module)
        if entry is None:
            continue
        reach = context.guards.at(imported.alias)
        move = move_of(imported.loads, reach.releases) if reach.releases else None
        is_gone = affects(entry, reach.releases) or (move and not move.is_deprecated)
        modern = f"`from jax import {last_part(entry.path)}`"
        is_wanted = is_gone or (move and not reach.is_guarded)
        if not is_wanted or not context.is_enabled(RULE, imported.alias):
            context.rewriter.freeze(imported)
        elif imported.loads in (entry.path, CONFIG_OBJECT) and imported.name != "*":
            context.rewriter.retarget(imported, entry.path)
            context.fixed(RULE, imported.alias, entry, f"Use {modern}.")
        elif not move:
            way_out = f"Import the object with {modern}, and use its attributes."
            context.report(RULE, imported.alias, entry, way_out)


RULE = Rule(
    "config-module",
    "`jax.config` is imported as the object that it still is, not as a module.",
    apply,
    before='from jax.config import config\n\nconfig.update("jax_enable_x64", True)\n',
    after='from jax import config\n\nconfig.update("jax_enable_x64", True)\n',
)
