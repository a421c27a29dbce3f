"""Code that watches or reaches NumPy's work from outside: handlers, compilers and `eval`."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

from jaxcompat._catalog.paths import package
from jaxcompat._project.python.tree import FUNCTIONS, last_name, start_of
from jaxcompat_codemods._engine.module import Module
from jaxcompat_codemods._from_numpy.callees import EXPECT_ERRORS, Role, parameters_of
from jaxcompat_codemods._from_numpy.hazards import Hazard, index_parts
from jaxcompat_codemods._from_numpy.program import Program
from jaxcompat_codemods._from_numpy.signatures import words

_UNRELATED_ERRORS = words(
    """FileNotFoundError ImportError IOError KeyboardInterrupt KeyError ModuleNotFoundError OSError
    StopIteration SystemExit"""
)
_WATCHERS = EXPECT_ERRORS | words("assertRaisesRegex catch_warnings errstate suppress")
_COMPILERS = words("cython numba pythran transonic")


def obstacle(module: Module) -> tuple[ast.AST, str] | None:
    """The first code that reaches the file's arrays, or changes NumPy's behaviour, out of sight."""
    sites: list[tuple[ast.AST, str]] = [
        (read, f"`{name}` can reach any variable")
        for name in ("eval", "exec", "globals", "locals")
        for read in module.scopes.reads(name, None)
    ]
    for reference in module.names.references():
        parent = module.tree.parents[reference.node]
        if reference.path == "numpy.seterr":
            sites.append((reference.node, "`numpy.seterr` has no effect on JAX"))
        elif package(reference.path) == "numpy" and reference.node in getattr(parent, "bases", ()):
            sites.append((reference.node, "A subclass of NumPy's types cannot hold JAX arrays"))
    for function in module.tree.all(ast.FunctionDef):
        if function.name.startswith("__array"):
            sites.append((function, f"JAX does not call `{function.name}` as NumPy does"))
    return min(sites, key=lambda pair: start_of(pair[0]), default=None)


def guards(program: Program) -> Iterator[Hazard]:
    seen: set[ast.AST] = set()
    for site, reason, code in _guarded(program):
        yield Hazard(site, reason, _run_by(program, code, seen))


def _guarded(program: Program) -> Iterator[tuple[ast.AST, str, Iterable[ast.AST]]]:
    tree = program.tree
    for file in program.codebase.files:
        if found := obstacle(file.module):
            yield *found, file.module.tree.root.body
    for statement in tree.all(ast.Try):
        for handler in statement.handlers:
            caught = index_parts(handler.type) if handler.type else [handler]
            if not _UNRELATED_ERRORS.issuperset(map(last_name, caught)):
                reason = "This handler may wait for an error that JAX does not raise"
                yield handler, reason, statement.body
    for call in program.flow.callees:
        if last_name(call.func) in _WATCHERS:
            is_manager = isinstance(tree.parents[call], ast.withitem)
            code = tree.statement(call).body if is_manager else [call]  # type: ignore[attr-defined]
            if not _expects_own_error(program, call, code):
                reason = f"{program.quoted(call.func)} watches for errors that JAX does not raise"
                yield call, reason, code
    for function in tree.all(ast.FunctionDef):
        for decorator in function.decorator_list:
            path = program.codebase.resolve(getattr(decorator, "func", decorator)) or ""
            if package(path) in _COMPILERS or path.endswith(("cache", "errstate", "vectorize")):
                yield decorator, f"{program.quoted(decorator)} needs NumPy's values", [function]


def _expects_own_error(program: Program, call: ast.Call, code: Iterable[ast.AST]) -> bool:
    """A test for an error that the code raises itself. If it was NumPy's, the test will say so."""
    if not (call.args and program.codebase.file_of[call].is_test):
        return False
    statements = map(program.tree.statement, _run_by(program, code, set()))
    errors = (each.exc for each in statements if isinstance(each, ast.Raise) and each.exc)
    return last_name(call.args[0]) in (last_name(getattr(each, "func", each)) for each in errors)


def _run_by(program: Program, code: Iterable[ast.AST], seen: set[ast.AST]) -> list[ast.AST]:
    """The expressions in some code, and in the functions that it calls."""
    found: list[ast.AST] = []
    pending = list(code)
    found += [p for each in pending if isinstance(each, FUNCTIONS) for p in parameters_of(each)]
    while pending:
        if (node := pending.pop()) in seen:
            continue
        seen.add(node)
        pending += ast.iter_child_nodes(node)
        if isinstance(node, ast.expr):
            found.append(node)
        if isinstance(node, ast.Call):
            callee = program.flow.callees[node]
            methods = program.flow.methods.get(callee.name, []) * (callee.role is Role.METHOD)
            pending += [*callee.definitions, *methods]
    return found
