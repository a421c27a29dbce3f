"""Reads the requirements that a project declares, and never runs any of it."""

from jaxcompat._project.declared.files import declaring_files, declaring_names
from jaxcompat._project.declared.markers import in_force
from jaxcompat._project.declared.model import Declarations, Declared
from jaxcompat._project.declared.reading import declarations_in, declared_in, requirements_of
from jaxcompat._project.files import Unreadable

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
