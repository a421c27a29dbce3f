"""Reads the requirements that a project declares, and never runs any of it."""

from jaxcompat._declared.files import (
    declaring_files,
    lists_requirements,
    requirements_in,
    requirements_of,
)
from jaxcompat._declared.model import Declared, Unreadable

__all__ = [
    "Declared",
    "Unreadable",
    "declaring_files",
    "lists_requirements",
    "requirements_in",
    "requirements_of",
]
