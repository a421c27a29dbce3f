"""Finds words in a module, whatever they stand for. `words` are separated by spaces."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat_codemods._engine.module import Module


def uses(module: Module, words: str) -> list[ast.AST]:
    """The variables and attributes of these names."""
    tables = module.tree.names, module.tree.attributes
    return [node for word in words.split() for table in tables for node in table.get(word, ())]


def mentions(module: Module, words: str) -> list[ast.AST]:
    """The uses, and also the keywords and functions of these names."""
    labelled = (node for word in words.split() for node in module.labels.get(word, ()))
    return [*uses(module, words), *labelled]


def calls_of(module: Module, words: str) -> Iterator[ast.Call]:
    for function in uses(module, words):
        call = module.tree.parents[function]
        if isinstance(call, ast.Call) and call.func is function:
            yield call
