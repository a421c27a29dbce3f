"""What a call calls, as far as the names in it tell."""

from __future__ import annotations

import ast
import builtins
import sys
from enum import Enum, auto
from typing import Any, NamedTuple

from jaxcompat._catalog.paths import is_within, package
from jaxcompat._project.python.scopes import Binding
from jaxcompat._project.python.tree import FUNCTIONS, items_of, last_name
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._from_numpy.codebase import Codebase
from jaxcompat_codemods._from_numpy.signatures import SIGNATURES, Signature, words

EXPECT_ERRORS = words("assertRaises assertWarns assert_raises assert_warns raises warns")
_ONLY_READ = words(
    "cmath copy itertools logging math matplotlib os pylab scipy seaborn sys time warnings"
)


class Role(Enum):
    NUMPY = auto()
    JAX_NUMPY = auto()
    BUILTIN = auto()
    LOCAL = auto()
    """A function or class of these files."""
    METHOD = auto()
    CALLBACK = auto()
    """A function that arrives as a value."""
    READER = auto()
    """From a library that only reads arrays, and takes JAX's as well."""
    STANDARD = auto()
    """From the rest of the standard library, which may mind the type but writes to no array."""
    PROJECT = auto()
    THIRD_PARTY = auto()


class Callee(NamedTuple):
    role: Role
    name: str = ""
    """A full path for what is imported, except that NumPy's and `jax.numpy`'s are relative."""
    definitions: tuple[ast.AST, ...] = ()
    """Those that it may be. Unless the role is LOCAL, it may also be something else."""

    @property
    def is_array_library(self) -> bool:
        return self.role in (Role.NUMPY, Role.JAX_NUMPY)

    @property
    def signature(self) -> Signature | None:
        return SIGNATURES.get(self.name) if self.is_array_library else None


def arguments(call: ast.Call) -> list[ast.expr]:
    return [*call.args, *(keyword.value for keyword in call.keywords)]


def receiver(call: ast.Call) -> ast.expr:
    assert isinstance(call.func, ast.Attribute)
    return call.func.value


def updated_array(call: ast.AST) -> ast.expr | None:
    """`x` in `x.at[i].set(v)`."""
    match call:
        case ast.Call(ast.Attribute(ast.Subscript(ast.Attribute(array, "at")))):
            return array
    return None


def expects_error_from(call: ast.Call) -> ast.expr | None:
    """`f` in `assert_raises(Error, f, x)`, which calls it with the remaining arguments."""
    return call.args[1] if last_name(call.func) in EXPECT_ERRORS and call.args[1:] else None


def callee_of(codebase: Codebase, call: ast.Call) -> Callee:
    function = expects_error_from(call) or call.func
    if path := codebase.resolve(function):
        return _imported(codebase.module(call), path)
    bindings, name = codebase.reaching(function), last_name(function)
    if not bindings and isinstance(function, ast.Name):
        return Callee(Role.BUILTIN if hasattr(builtins, name) else Role.PROJECT, name)
    if not bindings:
        is_method = isinstance(function, ast.Attribute) and function is call.func
        return Callee(Role.METHOD if is_method else Role.CALLBACK, name)
    values = tuple(value for binding in bindings for value in _values(codebase, binding))
    definitions = tuple(v for v in values if isinstance(v, (*FUNCTIONS, ast.Lambda, ast.ClassDef)))
    if definitions == values:
        return Callee(Role.LOCAL, name, definitions)
    if all(is_within(codebase.resolve(value) or "", "numpy.random") for value in values):
        return _imported(codebase.module(call), str(codebase.resolve(values[0])))
    is_imported = any(isinstance(value, ast.alias) for value in values)
    return Callee(Role.PROJECT if is_imported else Role.CALLBACK, name, definitions)


def _values(codebase: Codebase, binding: Binding) -> list[ast.AST]:
    """The variable of a loop over names that are written out stands for each of them."""
    loop = codebase.tree.parents[binding.node]
    items = items_of(loop.iter) if isinstance(loop, ast.For) else []
    if items and all(map(codebase.reaching, items)):
        return [codebase.value_of(each) for item in items for each in codebase.reaching(item)]
    return [codebase.value_of(binding)]


def _imported(module: Module, path: str) -> Callee:
    for role, library in ((Role.NUMPY, "numpy"), (Role.JAX_NUMPY, "jax.numpy")):
        if is_within(path, library):
            return Callee(role, path[len(library) + 1 :])
    if module.project.is_local(path) or path.startswith("."):
        return Callee(Role.PROJECT, path)
    if package(path) in _ONLY_READ and not is_within(path, "scipy.sparse"):
        return Callee(Role.READER, path)
    is_standard = package(path) in sys.stdlib_module_names or path == "pytest.approx"
    return Callee(Role.STANDARD if is_standard else Role.THIRD_PARTY, path)


def parameters_of(function: Any) -> list[ast.arg]:
    listed = function.args
    extra = filter(None, (listed.vararg, listed.kwarg))
    return [*listed.posonlyargs, *listed.args, *listed.kwonlyargs, *extra]


def defaults_of(function: Any) -> dict[ast.arg, ast.expr]:
    listed = function.args
    positional = [*listed.posonlyargs, *listed.args]
    pairs = [*zip(positional[::-1], listed.defaults[::-1], strict=False)]
    pairs += zip(listed.kwonlyargs, listed.kw_defaults, strict=True)
    return {parameter: default for parameter, default in pairs if default}
