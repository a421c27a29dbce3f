"""Reads the requirements that a project declares, and never runs any of it.

A run with a warm cache only looks for the files, so the rest is imported on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from jaxcompat._project.declared.files import declaring_files, declaring_names
from jaxcompat._project.files import Unreadable

if TYPE_CHECKING:
    from jaxcompat._project.declared.markers import in_force
    from jaxcompat._project.declared.model import Declarations, Declared
    from jaxcompat._project.declared.reading import declarations_in, declared_in, requirements_of

__all__ = [
    "Declarations",
    "Declared",
    "Unreadable",
    "declarations_in",
    "declared_in",
    "declaring_files",
    "declaring_names",
    "in_force",
    "requirements_of",
]
_HOMES = {
    "Declarations": "model",
    "Declared": "model",
    "declarations_in": "reading",
    "declared_in": "reading",
    "in_force": "markers",
    "requirements_of": "reading",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
