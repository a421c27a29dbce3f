"""The reader of each format."""

from __future__ import annotations

from collections.abc import Callable

from jaxcompat._project.declared.model import Found, Source


def reader_for(form: str) -> Callable[[Source], Found]:
    """The readers are slow to import, so a common format loads only its own."""
    if form == "list":
        from jaxcompat._project.declared import pip_text

        return pip_text.read_requirements
    if form in ("script", "pyproject"):
        from jaxcompat._project.declared import pyproject

        return pyproject.read_script if form == "script" else pyproject.read_pyproject
    if form == "setup_script":
        from jaxcompat._project.declared import setup_script

        return setup_script.read_setup_script
    if form == "setup_cfg":
        from jaxcompat._project.declared import setup_cfg

        return setup_cfg.read_setup_cfg
    if form in ("dockerfile", "notebook"):
        from jaxcompat._project.declared import commands

        return commands.read_dockerfile if form == "dockerfile" else commands.read_notebook
    from jaxcompat._project.declared import conda, conda_locks, locks, pixi, tables

    return {
        "pipfile": tables.read_pipfile,
        "pixi_manifest": pixi.read_pixi_manifest,
        "pipfile_lock": locks.read_pipfile_lock,
        "toml_lock": locks.read_toml_lock,
        "pylock": locks.read_pylock,
        "pixi_lock": conda_locks.read_pixi_lock,
        "conda_lock": conda_locks.read_conda_lock,
        "environment": conda.read_environment,
    }[form]
