"""Reads what a release requires from its wheel, where uv's resolver cannot tell us."""

from __future__ import annotations

import importlib.metadata
from contextlib import suppress

from packaging.requirements import InvalidRequirement, Requirement

from jaxcompat._revive.index import Upload
from jaxcompat._revive.installer import Uv, UvError
from jaxcompat._revive.old_builds.sitecustomize import strictly
from jaxcompat._revive.python import Python


def requirements_of_release(uv: Uv, name: str, upload: Upload) -> list[Requirement] | None:
    """None if no Python has a wheel of it on this platform."""
    pythons = (Python((3, minor)) for minor in range(13, 5, -1))
    tagged = {tag.interpreter for tag in upload.tags}
    python = next((p for p in pythons if f"cp3{p.version[1]}" in tagged), None)
    options = [f"--python-version={python}"] if python else []
    try:
        folder = uv.unpack(f"{name}=={upload.version}", "--only-binary=:all:", *options)
    except UvError:
        return None
    found = importlib.metadata.distributions(name=name, path=[str(folder)])
    return [each for distribution in found for each in requirements_in(distribution)]


def requirements_in(distribution: importlib.metadata.Distribution) -> list[Requirement]:
    found = []
    for text in distribution.requires or ():
        with suppress(InvalidRequirement):
            found.append(Requirement(strictly(text)))
    return found
