"""Reads the requirements that a project declares, and never runs any of it."""

from jaxcompat._project.declared.files import (
    declaring_files,
    declaring_names,
    requirements_in,
    requirements_of,
)
from jaxcompat._project.declared.model import Declared
from jaxcompat._project.files import Unreadable

__all__ = [
    "Declared",
    "Unreadable",
    "declaring_files",
    "declaring_names",
    "requirements_in",
    "requirements_of",
]
