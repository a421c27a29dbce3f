"""With `--no-shim`, a file gets its own copy of each small helper that JAX removed."""

from __future__ import annotations

import ast
from itertools import count, takewhile

from jaxcompat._catalog.moves import Move, move_of
from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.names import Import
from jaxcompat_codemods._changes.context import Context
from jaxcompat_codemods._rules.names import rule_for

# Files bind these helpers to the names `map` and `zip`, so no body may use either builtin.
_SAME_LENGTH = """
    columns = [list(each) for each in iterables]
    if any(len(each) != len(columns[0]) for each in columns):
        raise ValueError("the arguments differ in length")"""
_DEFINITIONS = {
    "safe_map": f"""(f, *iterables):{_SAME_LENGTH}
    return [f(*(each[i] for each in columns)) for i in range(len(columns[0]))]""",
    "safe_zip": f"""(*iterables):{_SAME_LENGTH}
    return [tuple(each[i] for each in columns) for i in range(len(columns[0]))]""",
    "unzip2": """(pairs):
    pairs = [(x, y) for x, y in pairs]
    return tuple(x for x, _ in pairs), tuple(y for _, y in pairs)""",
    "unzip3": """(triples):
    triples = [(x, y, z) for x, y, z in triples]
    return tuple(tuple(each[i] for each in triples) for i in range(3))""",
    "split_list": """(args, ns):
    rest, parts = list(args), []
    for size in ns:
        parts.append(rest[:size])
        rest = rest[size:]
    return [*parts, rest]""",
    "subvals": """(lst, replace):
    items = list(lst)
    for position, value in replace:
        items[position] = value
    return tuple(items)""",
    "concatenate": """(xs):
    return [item for each in xs for item in each]""",
    "tuple_insert": """(t, idx, val):
    return (*t[:idx], val, *t[idx:])""",
    "tuple_delete": """(t, idx):
    return (*t[:idx], *t[idx + 1 :])""",
}
_ADVICE = "Define it in this file."
_MODULES = ("jax.util", "jax.core", "jax.flatten_util")
PATHS = {f"{module}.{name}" for module in _MODULES for name in _DEFINITIONS}


def apply(context: Context) -> None:
    if not context.options.no_shim or context.module.unit.kind not in ("module", "notebook"):
        return
    written: dict[str, str] = {}
    uses = list(context.references(PATHS.__contains__))
    for reference in (each for each in uses if each.spells(each.path)):
        move = _move(context, reference.path, reference.node, reference.origin.source)
        if move and not context.obstacle(reference):
            if reference.path not in written:
                written[reference.path] = _free_name(
                    context, f"_{last_part(reference.path)}", written
                )
                _define(context, reference.origin.source, written[reference.path], move)
            context.claimed.add(reference)
            context.rewriter.release(reference.node)
            context.rewriter.replace(reference.node, written[reference.path])
            context.fixed(rule_for(move), reference.node, move.entry, _ADVICE)
    for imported in (each for each in context.imports if each.loads in PATHS):
        scopes, root = context.module.scopes, context.module.tree.root
        move = _move(context, imported.loads, imported.alias, imported)
        if move and len(scopes.in_scope(imported.name, root)) == 1:
            _define(context, imported, imported.name, move)
            context.claimed.update(each for each in uses if each.origin.source is imported)
            context.claimed.add(imported.alias)
            for read in scopes.reads(imported.name, root):
                context.rewriter.release(read)
            context.rewriter.retarget(imported, None)
            context.fixed(rule_for(move), imported.alias, move.entry, _ADVICE)


def _move(context: Context, path: str, node: ast.AST, source: Import) -> Move | None:
    """None unless the name is gone, and a definition can follow its import."""
    module, reach = context.module, context.guards.at(node)
    move = move_of(path, reach.releases) if reach.releases else None
    if not move or move.is_deprecated or not context.is_enabled(rule_for(move), node):
        return None
    if module.tree.parents[source.statement] is not module.tree.root:
        return None
    return (
        move
        if module.source.has_lines_to_itself(module.source.span(_last(context, source)))
        else None
    )


def _last(context: Context, source: Import) -> ast.stmt:
    """The end of the run of imports, in the same cell."""
    body, place = context.module.tree.root.body, context.module.source.place_of
    cell = place(source.statement)[0]

    def belongs(each: ast.stmt) -> bool:
        return isinstance(each, ast.Import | ast.ImportFrom) and place(each)[0] == cell

    return list(takewhile(belongs, body[body.index(source.statement) :]))[-1]


def _free_name(context: Context, wanted: str, written: dict[str, str]) -> str:
    names = (wanted + "_" * size for size in count())
    return next(
        n for n in names if n not in context.module.source.text and n not in written.values()
    )


def _define(context: Context, source: Import, name: str, move: Move) -> None:
    code = f"def {name}{_DEFINITIONS[last_part(move.old)]}".replace(
        '"', context.module.source.quote
    )
    context.rewriter.add_definition(_last(context, source), code)
