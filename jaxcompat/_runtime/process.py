"""The part of `install()` that no module owns: members of JAX's classes, flags and patches."""

from __future__ import annotations

from functools import cache

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Member, Patch
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import compilation, flags, frames, members, scope

_applied: dict[object, object] = {}


def patch_process(is_late: bool) -> None:
    """Applies each member and patch that the code served so far needs, and applies it once.

    `is_late` unless JAX has only this moment been imported.
    """
    versions.installed("jax")
    versions.installed("jaxlib")
    frames.hide_from_jax()
    flags.watch(is_late)
    flags.follow(scope.program())
    compilation.speed_up()
    views = scope.registered()
    for entry in due():
        if _key(entry) not in _applied and any(view.wants(entry) for view in views):
            _apply_once(entry)


@cache
def due() -> list[Member | Patch]:
    """Lists the members and patches whose change the installed release has made."""
    entries = index.in_namespace(index.PROCESS_WIDE)
    return [e for e in entries if isinstance(e, Member | Patch) and versions.has_changed(e)]


def _key(entry: Member | Patch) -> object:
    return entry.apply if isinstance(entry, Patch) else entry


def _apply_once(entry: Member | Patch) -> None:
    key, claim = _key(entry), object()
    # Not a lock, which could deadlock with those of the modules that a patch imports.
    if _applied.setdefault(key, claim) is not claim:
        return
    try:
        if isinstance(entry, Patch):
            homes.load(entry.apply)()
        else:
            members.patch(entry)
    except Exception as error:
        is_misfit = homes.is_misfit(error)
        is_needed = entry.changes_results and not getattr(entry, "raises_without", False)
        # A program cannot have instances of a class whose module it cannot import.
        if homes.lacks_optional_package(error) and (isinstance(entry, Member) or not is_needed):
            return
        if is_misfit and not is_needed and versions.is_ahead_of_catalog():
            return
        del _applied[key]
        if not is_misfit:
            raise
        raise ImportError(*homes.missing(f"the old {entry.path}", error).args) from error
