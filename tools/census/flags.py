"""The defaults that each flag had before JAX removed it."""

from __future__ import annotations

import ast

from tools.census.timeline import Timeline

DEPENDS_ON_JAXLIB = "depends on jaxlib"
_CONVERSIONS = {"bool": bool, "int": int}


def removed_defaults(timeline: Timeline) -> dict[str, dict[str, object]]:
    """By flag, its default from each release on. The last release has None: it is gone."""
    found: dict[str, dict[str, object]] = {}
    for path in sorted(timeline.changes):
        if timeline.last_fact(path).kind == "flag" and not timeline.at(path, timeline.releases[-1]):
            found[path.rpartition(".")[2]] = {
                str(version): fact and _value(ast.parse(fact.signature, mode="eval").body)
                for version, _, fact in timeline.steps(path)
            }
    return found


def _value(node: ast.expr) -> object:
    """With no variable of the environment set."""
    match node:
        case ast.Call(ast.Name(name), [argument]) if name in _CONVERSIONS:
            return _CONVERSIONS[name](_value(argument))
        case ast.Call(function, [_, default]) if ast.unparse(function).endswith("env"):
            return _value(default)
        case ast.BinOp(ast.Constant(int(left)), ast.Mult(), ast.Constant(float(right))):
            return left * right
        case ast.Compare():
            return DEPENDS_ON_JAXLIB
    return ast.literal_eval(node)
