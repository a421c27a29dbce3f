"""Where the changes may strike whose names are no guide to the source.

An entry's `places` names a function here or in `operator_places`.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable

from jaxcompat._catalog.model import Entry
from jaxcompat._catalog.paths import is_library, package
from jaxcompat._project.python.tree import FUNCTIONS, is_none, items_of, last_name, start_of, string
from jaxcompat_codemods._engine.mentions import calls_of, mentions, uses
from jaxcompat_codemods._engine.module import Module

_CACHE = re.compile(r"\w*(?:lru|memoize)\w*|\bcache\b")
_STATIC = "static_argnums static_argnames static_broadcasted_argnums nondiff_argnums"

Finder = Callable[[Module, Entry], Iterable[ast.AST]]


def _words(words: str, beside: str = "") -> Finder:
    """Uses of `words`, in a module that also uses one of `beside`."""
    return lambda module, entry: uses(module, words) if uses(module, beside or words) else ()


def assigned_fields(module: Module, entry: Entry) -> Iterable[ast.AST]:
    for node in uses(module, "constvars invars outvars eqns"):
        is_assigned = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_assigned and last_name(node.value) != "self":  # type: ignore[attr-defined]
            yield node


def tests_for_conversion(module: Module, entry: Entry) -> Iterable[ast.AST]:
    for use in uses(module, "hasattr"):
        call = module.tree.parents[use]
        if isinstance(call, ast.Call) and entry.name in map(string, call.args[1:]):
            yield call


def arrays_as_dtypes(module: Module, entry: Entry) -> Iterable[ast.AST]:
    for call in module.tree.all(ast.Call):
        place = {"astype": 0, "zeros": 1, "ones": 1, "empty": 1}.get(last_name(call.func))
        given = [] if place is None else call.args[place : place + 1]
        given += [each.value for each in call.keywords if each.arg == "dtype"]
        yield from (value for value in given if module.values.kind(value) == "array")


def _texts(part: str) -> Finder:
    def find(module: Module, entry: Entry) -> Iterable[ast.AST]:
        constants = module.tree.strings if part in module.source.text else ()
        return (node for node in constants if part in (string(node) or ""))

    return find


def tests_for_tracers(module: Module, entry: Entry) -> Iterable[ast.AST]:
    yield from uses(module, "JVPTracer BatchTracer")
    for use in uses(module, "hasattr getattr"):
        call = module.tree.parents[use]
        asked = call.args[1:2] if isinstance(call, ast.Call) else []
        yield from (name for name in asked if string(name) in ("primal", "tangent", "batch_dim"))


def abstract_evaluation(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """A subclass of `Primitive` may define the method, and never call it."""
    yield from mentions(module, entry.name)
    if entry.name in module.source.text:
        methods = (each for owner in module.tree.all(ast.ClassDef) for each in owner.body)
        yield from (e for e in methods if isinstance(e, FUNCTIONS) and e.name == entry.name)


def derived_keys(module: Module, entry: Entry) -> Iterable[ast.AST]:
    keys = uses(module, "DictKey FlattenedIndexKey GetAttrKey SequenceKey")
    return (node for node in keys if isinstance(module.tree.parents[node], ast.ClassDef))


def rules_inside_functions(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """Only these can close over the values of a jitted function."""
    for use in _words("custom_jvp custom_vjp custom_gradient", beside="jit")(module, entry):
        around = [each for each, _ in module.tree.ancestors(use) if isinstance(each, FUNCTIONS)]
        # A decorator counts as a part of the function that it decorates.
        if any(each.lineno <= use.lineno for each in around):  # type: ignore[attr-defined]
            yield use


def names_of_devices(module: Module, entry: Entry) -> Iterable[ast.AST]:
    yield from _texts("TFRT")(module, entry)
    for use in uses(module, "str"):
        call = module.tree.parents[use]
        if isinstance(call, ast.Call) and any("device" in last_name(each) for each in call.args):
            yield call


def defaults_of_fields(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """Those that may be unhashable: an instance of some class, or what a caller passes."""
    for field in module.tree.all(ast.AnnAssign) if uses(module, "dataclass") else ():
        if field.value and isinstance(module.tree.parents[field], ast.ClassDef):
            value = module.scopes.only_value(field.value)
            is_made = isinstance(value, ast.Call) and last_name(value.func)[:1].isupper()
            bindings = module.scopes.reaching(value) if isinstance(value, ast.Name) else []
            if is_made or any(isinstance(each.node, ast.arg) for each in bindings):
                yield field.value


def floats_of_none(module: Module, entry: Entry) -> Iterable[ast.AST]:
    for use in uses(module, "bfloat16 float16 float32 float64 float_"):
        call = module.tree.parents[use]
        given = call.args[:1] if isinstance(call, ast.Call) and call.func is use else []
        values = [each for value in given for each in module.values.candidates(value)]
        if any(map(is_none, [*values, *(item for each in values for item in items_of(each))])):
            yield call


def hashing(module: Module, entry: Entry) -> Iterable[ast.AST]:
    words = _STATIC
    if mentions(module, "Tracer"):
        words += f" hash {' '.join(_CACHE.findall(module.tree.words))}"
    return mentions(module, words)


def reprs_of_results(module: Module, entry: Entry) -> Iterable[ast.AST]:
    values = module.values
    for call in calls_of(module, "repr"):
        sources = (each for value in call.args for each in values.candidates(value))
        made = (e for e in sources if isinstance(e, ast.Call) and values.kind(e) != "array")
        if any(package(module.names.resolve(each.func) or "") == "jax" for each in made):
            yield call


def draws_with_float_bounds(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """`randrange` that is passed on as a value may get any bounds."""
    for function in uses(module, "randint randrange"):
        call = module.tree.parents[function]
        if not (isinstance(call, ast.Call) and call.func is function):
            yield from [function] * (last_name(function) == "randrange")
        elif not is_library(module.names.resolve(function) or ""):
            bounds = [*call.args, *(each.value for each in call.keywords)]
            yield from [call] * ("float" in map(module.values.kind, bounds))


def _first_arguments(module: Module, names: str) -> Iterable[tuple[ast.Call, ast.expr]]:
    """The calls of these functions of `random`, each with what its first argument may be."""
    has_random = any(package(each.loads) == "random" for each in module.names.imports.values())
    for call in calls_of(module, names) if has_random else ():
        is_pythons = not is_library(module.names.resolve(call.func) or "")
        for given in call.args[:1] if is_pythons else ():
            bindings = module.scopes.reaching(given) if isinstance(given, ast.Name) else []
            loops = (module.tree.parents[each.node] for each in bindings)
            items = (e for loop in loops if isinstance(loop, ast.For) for e in items_of(loop.iter))
            yield from ((call, each) for each in (*module.values.candidates(given), *items))


def seeds_that_were_hashed(module: Module, entry: Entry) -> Iterable[ast.AST]:
    for call, seed in _first_arguments(module, "seed Random"):
        is_numpys = package(module.names.resolve(getattr(seed, "func", seed)) or "") == "numpy"
        if isinstance(seed, ast.Tuple) or module.values.kind(seed) == "array" or is_numpys:
            yield call


def samples_of_sets(module: Module, entry: Entry) -> Iterable[ast.AST]:
    for call, population in _first_arguments(module, "sample"):
        maker = last_name(population.func) if isinstance(population, ast.Call) else None
        if isinstance(population, ast.Set | ast.SetComp) or maker in ("set", "keys", "items"):
            yield call


def rbg_keys(module: Module, entry: Entry) -> Iterable[ast.AST]:
    yield from uses(module, "rng_bit_generator rbg_key unsafe_rbg_key")
    yield from _texts("rbg")(module, entry)


def annotations_in_namespaces(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """As a string, the name is a key of a class's namespace, unless `getattr` gets it."""
    for text in _texts("__annotations__")(module, entry):
        user = module.tree.parents[text]
        is_attribute = last_name(getattr(user, "func", user)) in ("getattr", "hasattr")
        if string(text) == "__annotations__" and not is_attribute:
            yield text


def products(module: Module, entry: Entry) -> Iterable[ast.AST]:
    """The first one stands for the file, since a single flag settles them all."""
    operations = (each for each in module.tree.all(ast.BinOp) if isinstance(each.op, ast.MatMult))
    calls = calls_of(module, "Conv Conv2D Dense Linear conv_general_dilated dot einsum matmul")
    return sorted([*operations, *calls], key=start_of)[:1]


def pickling(module: Module, entry: Entry) -> Iterable[ast.AST]:
    return mentions(module, "pickle cloudpickle dill joblib allow_pickle")


def left_to_its_own_rule(module: Module, entry: Entry) -> Iterable[ast.AST]:
    return ()


compiling_without_jit = _words("disable_jit", beside="compile")
default_dicts = _words("defaultdict")
dispatch_on_arrays = _words(
    "singledispatch singledispatchmethod issubclass", beside="Array ndarray"
)
doubles_in_custom_rules = _words("float64", beside="custom_vjp custom_jvp")
errors_of_callbacks = _words("JaxRuntimeError XlaRuntimeError RuntimeError", beside="pure_callback")
masked_arrays = _words("ma MaskedArray masked_array netCDF4")
splits_under_jit = _words("split array_split", beside="jit")
wrapped_array_methods = _words("wraps update_wrapper", beside="DeviceArray ArrayImpl is_deleted")
name_stacks = _words("name_stack NameStack")
partition_specs = _words("PartitionSpec")
partitioning_rules = _words("def_partition")
primitives = _words("primitive")
# A pytree sorts the keys of its dictionaries.
sorting_of_variables = _words("sort sorted tree_flatten tree_leaves", beside="Var invars outvars")
stages_of_wrappers = _words("lower trace eval_shape", beside="wraps update_wrapper")
