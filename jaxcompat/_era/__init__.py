"""Works out which JAX some code was written for. Imports neither JAX nor the code."""

from jaxcompat._era.as_of import INSTALLED, installed_jax, parse_as_of
from jaxcompat._era.commands import Subject, subject_of_command, subject_of_tests
from jaxcompat._era.dependencies import dependencies_in, era_of_dependency
from jaxcompat._era.distributions import Distribution, distribution_of
from jaxcompat._era.lookup import Eras, era_of
from jaxcompat._era.model import Contradiction, Era, Evidence
from jaxcompat._era.program import Program

__all__ = [
    "INSTALLED",
    "Contradiction",
    "Distribution",
    "Era",
    "Eras",
    "Evidence",
    "Program",
    "Subject",
    "dependencies_in",
    "distribution_of",
    "era_of",
    "era_of_dependency",
    "installed_jax",
    "parse_as_of",
    "subject_of_command",
    "subject_of_tests",
]
