"""JAX's version compared as text, by which 0.10 comes before 0.4."""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog.paths import unmirrored
from jaxcompat._catalog.releases import release
from jaxcompat._project.python.tree import string
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.spelling import Symbol

_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_VERSIONS = ("jax.__version__", "jax.version.__version__")
_NUMBERS = re.compile(r"\d{1,9}(\.\d{1,9})*", re.ASCII)


def apply(context: Context) -> None:
    module = context.module
    for test in module.tree.all(ast.Compare) if "__version__" in module.source.text else ():
        if len(test.ops) == 1 and isinstance(test.ops[0], _ORDERINGS):
            left, right = test.left, test.comparators[0]
            for version, bound in ((left, right), (right, left)):
                if unmirrored(module.names.resolve(version) or "") in _VERSIONS:
                    _review(context, version, bound)


def _review(context: Context, version: ast.expr, bound: ast.expr) -> None:
    text = string(context.module.scopes.only_value(bound)) or ""
    if not _NUMBERS.fullmatch(text) or not context.is_enabled(RULE, version):
        return
    releases = context.guards.at(version).releases
    wrong = [each for each in releases if (str(each) < text) != (each < release(text))]
    if not wrong:
        return
    change = f"As text, JAX {wrong[-1]} is on the wrong side of {text}."
    numbers = repr(tuple(map(int, text.split("."))))
    how = f"Compare `jax.__version_info__` with `{numbers}`."
    if string(bound) and context.is_placed(version):
        context.rewriter.release(version)
        context.rewriter.replace(version, Symbol("jax.__version_info__", version))
        context.rewriter.replace(bound, numbers)
        context.fixed(RULE, version, change, how)
    else:
        context.report(RULE, version, change, how)


RULE = Rule(
    "version-string",
    "A comparison of JAX's version as text, which goes wrong from 0.10 on, compares numbers.",
    apply,
    before='import jax\n\nhas_typed_keys = jax.__version__ >= "0.4.16"\n',
    after="import jax\n\nhas_typed_keys = jax.__version_info__ >= (0, 4, 16)\n",
    effect="result",
)
