"""Where the changes may strike whose names are no guide to the source."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable
from functools import partial

from jaxcompat._catalog.model import Entry
from jaxcompat._project.python.tree import FUNCTIONS, is_none, items_of, last_name, string
from jaxcompat_codemods._engine.module import Module

_WIDE = re.compile(r"(2 ?\*\*|1 ?<<) ?(3[1-9]|[4-9]\d)|10 ?\*\* ?\d\d|\d{10,}")

Finder = Callable[[Module], Iterable[ast.AST]]


def _uses(module: Module, words: str) -> list[ast.AST]:
    tables = module.tree.names, module.tree.attributes
    return [node for word in words.split() for table in tables for node in table.get(word, ())]


def _words(words: str, beside: str = "") -> Finder:
    """Uses of `words`, in a module that also uses one of `beside`."""
    return lambda module: _uses(module, words) if _uses(module, beside or words) else ()


def _assigned_fields(module: Module) -> Iterable[ast.AST]:
    for node in _uses(module, "constvars invars outvars eqns"):
        is_assigned = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_assigned and last_name(node.value) != "self":  # type: ignore[attr-defined]
            yield node


def _arrays_as_dtypes(module: Module) -> Iterable[ast.AST]:
    for call in module.tree.all(ast.Call):
        place = {"astype": 0, "zeros": 1, "ones": 1, "empty": 1}.get(last_name(call.func))
        given = [] if place is None else call.args[place : place + 1]
        given += [each.value for each in call.keywords if each.arg == "dtype"]
        yield from (value for value in given if module.values.kind(value) == "array")


def _texts(part: str) -> Finder:
    def find(module: Module) -> Iterable[ast.AST]:
        constants = module.tree.strings if part in module.source.text else ()
        return (node for node in constants if part in (string(node) or ""))

    return find


def _repeated_sequences(module: Module) -> Iterable[ast.AST]:
    for each in module.tree.all(ast.BinOp):
        kinds = (module.values.kind(side) for side in (each.left, each.right))
        if isinstance(each.op, ast.Mult) and tuple(kinds) == ("array", "sequence"):
            yield each


def _tests_for_tracers(module: Module) -> Iterable[ast.AST]:
    yield from _uses(module, "JVPTracer BatchTracer")
    for use in _uses(module, "hasattr getattr"):
        call = module.tree.parents[use]
        asked = call.args[1:2] if isinstance(call, ast.Call) else []
        yield from (name for name in asked if string(name) in ("primal", "tangent", "batch_dim"))


def _derived_keys(module: Module) -> Iterable[ast.AST]:
    keys = _uses(module, "DictKey FlattenedIndexKey GetAttrKey SequenceKey")
    return (node for node in keys if isinstance(module.tree.parents[node], ast.ClassDef))


def _rules_inside_functions(module: Module) -> Iterable[ast.AST]:
    """Only these can close over the values of a jitted function."""
    for use in _words("custom_jvp custom_vjp custom_gradient", beside="jit")(module):
        around = [each for each, _ in module.tree.ancestors(use) if isinstance(each, FUNCTIONS)]
        # A decorator counts as a part of the function that it decorates.
        if any(each.lineno <= use.lineno for each in around):  # type: ignore[attr-defined]
            yield use


def differentiated_indices(module: Module) -> Iterable[ast.AST]:
    """Items that a function which this module differentiates takes of its first parameter."""
    for use in _uses(module, "grad value_and_grad jvp vjp jacfwd jacrev"):
        call = module.tree.parents[use]
        given = call.args[:1] if isinstance(call, ast.Call) and call.func is use else []
        for function in map(module.scopes.only_value, given):
            if isinstance(function, ast.Lambda | ast.FunctionDef) and function.args.args:
                reads = module.scopes.reads(function.args.args[0].arg, function)
                yield from filter(partial(_has_computed_index, module), reads)


def _has_computed_index(module: Module, read: ast.Name) -> bool:
    item = module.tree.parents[read]
    if not isinstance(item, ast.Subscript) or item.value is not read:
        return False
    parts = items_of(item.slice) or [item.slice]
    return any(isinstance(part, ast.Name | ast.BinOp) for part in parts)


def _names_of_devices(module: Module) -> Iterable[ast.AST]:
    yield from _texts("TFRT")(module)
    for use in _uses(module, "str"):
        call = module.tree.parents[use]
        if isinstance(call, ast.Call) and any("device" in last_name(each) for each in call.args):
            yield call


def _defaults_of_fields(module: Module) -> Iterable[ast.AST]:
    """Those that may be unhashable: an instance of some class, or what a caller passes."""
    for field in module.tree.all(ast.AnnAssign) if _uses(module, "dataclass") else ():
        if field.value and isinstance(module.tree.parents[field], ast.ClassDef):
            value = module.scopes.only_value(field.value)
            is_made = isinstance(value, ast.Call) and last_name(value.func)[:1].isupper()
            bindings = module.scopes.reaching(value) if isinstance(value, ast.Name) else []
            if is_made or any(isinstance(each.node, ast.arg) for each in bindings):
                yield field.value


def _wide_integers(module: Module) -> Iterable[ast.AST]:
    for each in module.tree.all(ast.BinOp):
        sides = (module.scopes.only_value(side) or side for side in (each.left, each.right))
        # What is assigned as a part of a tuple cannot be followed to its uses.
        is_packed = isinstance(module.tree.parents[each], ast.Tuple)
        if any(_WIDE.fullmatch(module.source.of(side)) for side in (*sides, *[each] * is_packed)):
            yield each


def _floats_of_none(module: Module) -> Iterable[ast.AST]:
    for use in _uses(module, "bfloat16 float16 float32 float64 float_"):
        call = module.tree.parents[use]
        given = call.args[:1] if isinstance(call, ast.Call) and call.func is use else []
        values = [each for value in given for each in module.values.candidates(value)]
        if any(map(is_none, [*values, *(item for each in values for item in items_of(each))])):
            yield call


def finder_of(entry: Entry) -> Finder | None:
    is_about_width = getattr(entry, "handler", "").endswith(".wide_integer_operand")
    return _wide_integers if is_about_width else BY_PATH.get(entry.path)


BY_PATH: dict[str, Finder] = {
    "jax.Array.__mul__": _repeated_sequences,
    "jax.Array.__subclasscheck__": _words(
        "singledispatch singledispatchmethod issubclass", beside="Array ndarray"
    ),
    "jax.Array.dataclass_default": _defaults_of_fields,
    "jax.Array.masked": _words("ma MaskedArray masked_array netCDF4"),
    "jax.Device.__str__": _names_of_devices,
    "jax.config.XLA_FLAGS": lambda module: (),  # It has a rule of its own.
    "jax.core.Jaxpr.__setattr__": _assigned_fields,
    "jax.custom_jvp.closure": _rules_inside_functions,
    "jax.errors.JaxRuntimeError": _words(
        "JaxRuntimeError XlaRuntimeError RuntimeError", beside="pure_callback"
    ),
    "jax.experimental.custom_partitioning.custom_partitioning.__call__": _words("def_partition"),
    "jax.jit.__wrapped__": _words("lower trace eval_shape", beside="wraps update_wrapper"),
    "jax.lax.rng_bit_generator": lambda module: [
        *_words("rng_bit_generator rbg_key unsafe_rbg_key")(module),
        *_texts("rbg")(module),
    ],
    "jax.jit.tracers": _tests_for_tracers,
    "jax.numpy.dtype.__numpy_dtype__": _arrays_as_dtypes,
    "jax.numpy.float64.__call__": _floats_of_none,
    "jax.stages.Compiled.__call__": _words("disable_jit", beside="compile"),
    "jax.tree_util.GetAttrKey.__init_subclass__": _derived_keys,
    "jax.vjp.primals": _words("float64", beside="custom_vjp custom_jvp"),
}
