"""The arguments of a call, as a list that rules read and rearrange."""

from __future__ import annotations

import ast
from typing import NamedTuple

from jaxcompat._catalog.paths import unmirrored
from jaxcompat._project.python.tree import FUNCTIONS, start_of, string
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._engine.values import is_inert

_PARTIALS = {
    "functools.partial",
    "jax.partial",
    "jax.api.partial",
    "jax.util.partial",
    "jax.tree_util.Partial",
}


class Argument(NamedTuple):
    value: ast.expr | str
    """A string is the code of an argument that a rule added."""
    keyword: str | None = None
    star: str = ""


class Call(NamedTuple):
    """A use of a function that shows its arguments: a call, a `partial`, or a bare decorator."""

    node: ast.Call | None
    arguments: tuple[Argument, ...]
    is_partial: bool = False
    """More arguments may follow, and the node's first argument is the function itself."""

    @property
    def positional(self) -> list[Argument]:
        """Those whose position is certain."""
        found = []
        for argument in self.arguments:
            if argument.star == "*":
                break
            if not argument.star and argument.keyword is None:
                found.append(argument)
        return found

    def splats(self, star: str) -> list[ast.expr]:
        return [a.value for a in self.arguments if a.star == star and isinstance(a.value, ast.expr)]

    @property
    def has_splats(self) -> bool:
        return any(argument.star for argument in self.arguments)

    def get(self, keyword: str, position: int | None = None) -> Argument | None:
        if position is not None and position < len(self.positional):
            return self.positional[position]
        return next((each for each in self.arguments if each.keyword == keyword), None)

    def value(self, keyword: str, position: int | None = None) -> ast.expr | None:
        argument = self.get(keyword, position)
        return argument.value if argument and isinstance(argument.value, ast.expr) else None

    def may_hide(self, position: int | None) -> bool:
        """Whether a splat may hold the argument that has this position, if it has one."""
        return bool(self.splats("**") or (position is not None and self.splats("*")))

    def bind(self, parameters: list[str]) -> dict[str, ast.expr] | None:
        """The value given for each parameter, if the call visibly fits them."""
        if self.has_splats or self.is_partial or len(self.positional) > len(parameters):
            return None
        names = [each.keyword or parameters[n] for n, each in enumerate(self.arguments)]
        if len(set(names)) < len(names) or not set(names) <= set(parameters):
            return None
        values = (each.value for each in self.arguments)
        return {n: v for n, v in zip(names, values, strict=True) if isinstance(v, ast.expr)}

    def with_keyword(self, argument: Argument, keyword: str) -> Call:
        renamed = argument._replace(keyword=keyword)
        return self._replace(
            arguments=tuple(renamed if a is argument else a for a in self.arguments)
        )

    def with_positional(self, argument: Argument) -> Call:
        """The argument without its keyword, after those that have none."""
        others, place = self.without(argument).arguments, len(self.positional)
        unnamed = argument._replace(keyword=None)
        return self._replace(arguments=(*others[:place], unnamed, *others[place:]))

    def without(self, argument: Argument) -> Call:
        return self._replace(arguments=tuple(a for a in self.arguments if a is not argument))

    def with_added(self, keyword: str, code: str) -> Call:
        return self._replace(arguments=(*self.arguments, Argument(code, keyword)))


def arguments_of(node: ast.Call) -> tuple[Argument, ...]:
    """In the order written."""
    written: list[ast.expr | ast.keyword] = [*node.args, *node.keywords]
    return tuple(map(_argument, sorted(written, key=start_of)))


def _argument(node: ast.expr | ast.keyword) -> Argument:
    if isinstance(node, ast.keyword):
        return Argument(node.value, node.arg, "" if node.arg else "**")
    return Argument(node.value, star="*") if isinstance(node, ast.Starred) else Argument(node)


def call_of(module: Module, function: ast.expr) -> Call | None:
    """None where the function is used as a value."""
    parent = module.tree.parents[function]
    if isinstance(parent, (*FUNCTIONS, ast.ClassDef)) and function in parent.decorator_list:
        return Call(None, (Argument("decorated"),))
    if not isinstance(parent, ast.Call):
        return None
    if parent.func is function:
        return Call(parent, arguments_of(parent))
    is_first = parent.args[:1] == [function]
    if is_first and _is_partial(module, parent.func):
        return Call(parent, arguments_of(parent)[1:], is_partial=True)
    return None


def _is_partial(module: Module, function: ast.expr) -> bool:
    is_bare = isinstance(function, ast.Name) and function.id == "partial"
    if is_bare and not module.scopes.lookup("partial", function):
        return True  # It comes from a star import.
    return unmirrored(module.names.resolve(function) or "") in _PARTIALS


def visible_keys(module: Module, mapping: ast.expr) -> set[str]:
    """The keywords that `**mapping` is seen to hold. It may hold more."""
    value = module.scopes.only_value(mapping)
    if isinstance(value, ast.Dict):
        return {key for node in value.keys if (key := string(node))}
    if isinstance(value, ast.Call) and module.names.is_builtin(value.func, "dict"):
        return {keyword.arg for keyword in value.keywords if keyword.arg}
    return set()


def keeps_effects(before: list[ast.expr], after: list[ast.expr]) -> bool:
    """Whether evaluating `after` runs the same calls as `before`, as often and in that order."""
    if before == after:
        return True
    if any(isinstance(inner, ast.NamedExpr) for node in before for inner in ast.walk(node)):
        return False
    return [n for n in before if not is_inert(n)] == [n for n in after if not is_inert(n)]
