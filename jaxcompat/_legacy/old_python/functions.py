"""Functions that the standard library has under no other name."""

from __future__ import annotations

import inspect
import unittest
from collections.abc import Callable, Mapping
from importlib.abc import Loader
from importlib.machinery import FileFinder
from typing import Any, NamedTuple


class ArgSpec(NamedTuple):
    args: list[str]
    varargs: str | None
    keywords: str | None
    defaults: tuple[Any, ...] | None


def getargspec(func: Callable[..., Any]) -> ArgSpec:
    spec = inspect.getfullargspec(func)
    if spec.kwonlyargs or spec.annotations:
        raise ValueError("getargspec cannot describe keyword-only parameters or annotations")
    return ArgSpec(spec.args, spec.varargs, spec.varkw, spec.defaults)


def assertDictContainsSubset(
    self: unittest.TestCase,
    subset: Mapping[Any, Any],
    dictionary: Mapping[Any, Any],
    msg: str | None = None,
) -> None:
    shared = {key: dictionary[key] for key in subset if key in dictionary}
    self.assertEqual(dict(subset), shared, msg)


def find_module(self: FileFinder, fullname: str) -> Loader | None:
    spec = self.find_spec(fullname)
    return spec.loader if spec else None
