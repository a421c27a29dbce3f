"""The most that a use of JAX's machinery can be said to need its old behaviour.

Most code only registers rules of its own, in a way that works as it always did.
"""

from __future__ import annotations

import ast
from collections.abc import Callable

from jaxcompat._project.python.tree import FUNCTIONS, is_none, last_name
from jaxcompat_codemods._changes.call_review import Evidence
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._engine.module import Module


def rule_out_debug_info(module: Module, use: ast.expr) -> Evidence:
    call = call_of(module, use)
    if call and call.get("debug_info"):
        return Evidence.NONE
    return Evidence.RUN_TIME if call and call.splats("**") else Evidence.CERTAIN


def rule_out_filling(module: Module, table: ast.expr) -> Evidence:
    return Evidence.NONE if _stored_rule(module, table) else Evidence.CERTAIN


def find_rule_returning_none(module: Module, table: ast.expr) -> Evidence:
    def holds_none(result: ast.AST) -> bool:
        displays = (each for each in ast.walk(result) if isinstance(each, ast.Tuple | ast.List))
        return any(is_none(item) for each in displays for item in each.elts)

    return _in_results(module, table, holds_none)


def find_rule_returning_zero(module: Module, table: ast.expr) -> Evidence:
    def is_zero(result: ast.AST) -> bool:
        choices = (result.body, result.orelse) if isinstance(result, ast.IfExp) else (result,)
        return "Zero" in map(last_name, choices)

    return _in_results(module, table, is_zero)


def _stored_rule(module: Module, table: ast.expr) -> ast.expr | None:
    """The `rule` of `table[primitive] = rule`."""
    item = module.tree.parents[table]
    if isinstance(item, ast.Subscript) and roles.is_filled(module, table):
        return getattr(module.tree.parents[item], "value", None)
    return None


def _in_results(module: Module, table: ast.expr, is_old: Callable[[ast.AST], bool]) -> Evidence:
    """What the rule returns, or assigns to a variable that it may return."""
    rule = _stored_rule(module, table)
    if rule is None:
        return Evidence.CERTAIN
    if isinstance(rule, ast.Call) and last_name(rule.func) == "partial" and rule.args:
        rule = rule.args[0]
    function = module.scopes.only_value(rule)
    if isinstance(function, ast.Lambda):
        return Evidence.CERTAIN if is_old(function.body) else Evidence.NONE
    if not isinstance(function, FUNCTIONS):
        return Evidence.RUN_TIME
    made = (each for each in ast.walk(function) if isinstance(each, ast.Return | ast.Assign))
    return Evidence.CERTAIN if any(e.value and is_old(e.value) for e in made) else Evidence.NONE
