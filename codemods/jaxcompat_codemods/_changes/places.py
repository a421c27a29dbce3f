"""Where in the source a change may strike that belongs to no function of JAX's."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.paths import is_library, last_part, package
from jaxcompat._project.python.tree import FUNCTIONS, last_name
from jaxcompat_codemods._changes import particular_places
from jaxcompat_codemods._engine.module import Module

_PICKLING = "pickle cloudpickle dill joblib allow_pickle"
_WORDS_BY_NAME = {
    "pickle": _PICKLING,
    "__reduce__": _PICKLING,
    "__deepcopy__": "deepcopy",
    "__hash__": "static_argnums static_argnames static_broadcasted_argnums nondiff_argnums",
    "__reversed__": "reversed",
    "__class__": "PartitionSpec",
    "keys": "defaultdict",
    "name": "primitive",
}
# How code that handles objects of a class usually calls them, beside the class's own name.
_OTHER_NAMES = {
    "ArgInfo": "args_info",
    "Compiled": "compile",
    "Jaxpr": "jaxpr make_jaxpr",
    "JaxprEqn": "eqn eqns",
    "Lowered": "lower",
    "PyTreeDef": "treedef tree_def tree_structure tree_flatten",
    "ShapedArray": "aval get_aval",
    "Trace": "_trace",
    "Var": "invars outvars",
}
_CACHE = re.compile(r"\w*(?:lru|memoize)\w*|\bcache\b")
_NOT_CLASSES = ("Array", "config", "jax", "numpy")
_DISPLAYS = (ast.List, ast.Tuple, ast.Dict, ast.Set)

_Kinds = tuple[str | None, ...]


class Places:
    def __init__(self, module: Module) -> None:
        self._module, self._tree, self._values = module, module.tree, module.values

    def of(self, entry: Entry) -> Iterable[ast.AST]:
        """For a patch or a special method, which no attribute in the source names."""
        if find := particular_places.finder_of(entry):
            return find(self._module)
        holder = last_part(entry.owner)
        if entry.name == "__getitem__" and entry.changes_results:
            return particular_places.differentiated_indices(self._module)
        if holder == "Array" and entry.name in _OPERATIONS:
            return _OPERATIONS[entry.name](self)
        if entry.name in ("__init__", "__new__", "__call__"):
            return self._calls_of(holder)
        if holder.endswith("_p"):  # Only code that names this primitive can bind it.
            return self._spelling(holder)
        if entry.path == "random.randrange":
            return self._draws_with_float_bounds()
        if holder == "TypedFloat":
            return filter(self._shows_what_jax_gave, self._calls_of("repr"))
        words = _WORDS_BY_NAME.get(entry.name)
        if entry.name == "__hash__" and self._spelling("Tracer"):
            words = f"{words} hash {' '.join(_CACHE.findall(self._tree.words))}"
        if words is None:
            is_special = entry.name.startswith("__") and holder not in _NOT_CLASSES
            words = holder if is_special else entry.name
        return [node for word in words.split() for node in self._spelling(word)]

    def may_hold(self, entry: Entry, receiver: ast.expr) -> bool:
        """Whether the expression may be of the class that has this member."""
        holder = last_part(entry.owner)
        if holder == "at":
            return isinstance(receiver, ast.Subscript) and last_name(receiver.value) == "at"
        words = [holder, *_OTHER_NAMES.get(holder, "").split()]
        is_distinctive = "_" in entry.name.strip("_")
        return holder == "Array" or is_distinctive or any(map(self._spelling, words))

    def _spelling(self, word: str) -> list[ast.AST]:
        tree = self._tree
        return [*tree.names.get(word, ()), *tree.attributes.get(word, ()), *self._others[word]]

    @cached_property
    def _others(self) -> dict[str, list[ast.AST]]:
        """Keywords and definitions, by their names."""
        found = defaultdict[str, list[ast.AST]](list)
        for keyword in self._tree.all(ast.keyword):
            found[keyword.arg or ""].append(keyword)
        for function in self._tree.all(*FUNCTIONS):
            found[function.name].append(function)  # type: ignore[attr-defined]
        return found

    def _is_array(self, node: ast.expr) -> bool:
        return self._values.kind(node) == "array"

    def _may_be_array(self, node: ast.expr) -> bool:
        return self._values.kind(node) in ("array", None)

    def _calls_of(self, name: str) -> Iterator[ast.Call]:
        for function in self._spelling(name):
            call = self._tree.parents[function]
            if isinstance(call, ast.Call) and call.func is function:
                yield call

    def _shows_what_jax_gave(self, call: ast.Call) -> bool:
        sources = (each for value in call.args for each in self._values.candidates(value))
        made = (each for each in sources if isinstance(each, ast.Call) and not self._is_array(each))
        return any(package(self._module.names.resolve(each.func) or "") == "jax" for each in made)

    def _draws_with_float_bounds(self) -> Iterator[ast.AST]:
        for call in (*self._calls_of("randint"), *self._calls_of("randrange")):
            is_pythons = not is_library(self._module.names.resolve(call.func) or "")
            if is_pythons and "float" in map(self._values.kind, call.args):
                yield call

    def _conversions(self, name: str) -> Iterator[ast.AST]:
        return (c for c in self._calls_of(name) if any(map(self._may_be_array, c.args[:1])))

    def _truth_tests(self) -> Iterator[ast.AST]:
        tests = (each.test for each in self._tree.all(ast.If) + self._tree.all(ast.IfExp))
        return filter(self._is_array, tests)

    def _loops(self) -> Iterator[ast.AST]:
        statements = [each.iter for each in self._tree.all(ast.For)]
        clauses = [each.iter for each in self._tree.all(ast.comprehension)]
        return filter(self._is_array, statements + clauses)

    def _list_indices(self) -> Iterator[ast.AST]:
        for each in self._tree.all(ast.Subscript):
            if isinstance(each.slice, ast.Name | ast.List) and self._may_be_array(each.value):
                indices = self._values.candidates(each.slice)
                if any(isinstance(index, ast.List | ast.ListComp) for index in indices):
                    yield each

    def _comparisons_with_containers(self, operator: type) -> Iterator[ast.AST]:
        for each in self._tree.all(ast.Compare):
            sides = (each.left, each.comparators[0])
            has_display = any(isinstance(side, _DISPLAYS) for side in sides)
            if (
                isinstance(each.ops[0], operator)
                and has_display
                and any(map(self._is_array, sides))
            ):
                yield each

    def _divisions(self) -> Iterator[ast.AST]:
        """A quotient of integers shows its weak type beside half precision."""
        has_halves = "float16" in self._module.source.text
        return self._operations(ast.Div, ("array", None) if has_halves else _ARRAY, _INTEGRAL)

    def _operations(self, operator: type, left: _Kinds, right: _Kinds) -> Iterator[ast.AST]:
        """Those whose operands have one of these kinds each."""
        kind = self._values.kind
        for each in self._tree.all(ast.BinOp):
            if (
                isinstance(each.op, operator)
                and kind(each.left) in left
                and kind(each.right) in right
            ):
                yield each


_ARRAY, _INTEGRAL = ("array",), ("array", "int", None)
_OPERATIONS: dict[str, Callable[[Places], Iterable[ast.AST]]] = {
    "__float__": lambda places: places._conversions("float"),
    "__int__": lambda places: places._conversions("int"),
    "__complex__": lambda places: places._conversions("complex"),
    "__copy__": lambda places: places._conversions("copy"),
    "__bool__": Places._truth_tests,
    "__iter__": Places._loops,
    "__getitem__": Places._list_indices,
    "__eq__": lambda places: places._comparisons_with_containers(ast.Eq),
    "__ne__": lambda places: places._comparisons_with_containers(ast.NotEq),
    "__truediv__": Places._divisions,
    "__rtruediv__": lambda places: places._operations(ast.Div, ("int",), _ARRAY),
    "__pow__": lambda places: places._operations(ast.Pow, _ARRAY, ("array", "float", None)),
    "__rmul__": lambda places: places._operations(ast.Mult, ("sequence", "str"), ("array", None)),
}
