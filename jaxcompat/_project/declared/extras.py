"""The optional parts of a project: its extras, and pixi's features."""

from __future__ import annotations

from jaxcompat._project.declared.files import is_for_developers, system_named
from jaxcompat._project.declared.markers import all_only_where
from jaxcompat._project.declared.model import Found, marked


def as_extra(name: str, found: Found) -> Found:
    """What an extra of this name asks for. setuptools allows a marker after a colon."""
    name, _, marker = name.partition(":")
    if system := system_named(name):
        found = all_only_where(found, f"sys_platform == '{system}'")
    found = all_only_where(found, marker)
    return marked(found, is_optional=True, is_extra=not is_for_developers(name)) if name else found
