"""Starts the watch in each process of a run, and then any `sitecustomize` that this hides."""

import os
import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

_FOLDER = os.path.dirname(__file__)

if sys.version_info >= (3, 8):  # noqa: UP036
    import_module("_jaxcompat_watch.start").start()

_hidden = PathFinder.find_spec("sitecustomize", [each for each in sys.path if each != _FOLDER])
if _hidden and _hidden.loader:
    _hidden.loader.exec_module(module_from_spec(_hidden))
