"""Reads the requirements that a project declares, and never runs any of it."""

from jaxcompat._project.declared.files import (
    declaring_files,
    lists_requirements,
    requirements_in,
    requirements_of,
)
from jaxcompat._project.declared.model import Declared, Unreadable

__all__ = [
    "Declared",
    "Unreadable",
    "declaring_files",
    "lists_requirements",
    "requirements_in",
    "requirements_of",
]
