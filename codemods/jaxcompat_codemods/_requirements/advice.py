"""What the user must know or do about requirements, beyond the edits."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from jaxcompat._catalog import dates, libraries, stack
from jaxcompat._catalog.releases import release
from jaxcompat._project.declared import Declarations, Declared
from jaxcompat_codemods._requirements.editing import rewritten
from jaxcompat_codemods._requirements.needs import Goal, Need
from jaxcompat_codemods._results import shown

_OLD_CUDA = re.compile(r"gpu|cuda1[01].*|cuda12[-_](?!local).*")


def spelled(declared: Declared) -> str:
    clauses = sorted(map(str, declared.specifier), key=lambda clause: not clause.startswith(">"))
    return declared.name + ",".join(clauses) + f"+{declared.local}" * bool(declared.local)


def by_hand(declared: Declared, need: Need) -> str:
    was = spelled(declared)
    wanted = declared.name + rewritten(was.removeprefix(declared.name), need)
    return f"In {shown(declared.file)}:{declared.line}, change `{was}` to `{wanted}`."


def after_moving(moved: list[Declared], goal: Goal, declarations: Declarations) -> Iterator[str]:
    """What may still stand in the way, once these requirements have new versions."""
    unfollowed = set(dates.LIBRARIES) - {each.distribution for each in libraries.libraries()}
    for each in moved:
        if "cuda" in each.local or any(map(_OLD_CUDA.fullmatch, each.extras)):
            yield (
                f"The CUDA build that {shown(each.file)}:{each.line} asked for is no longer made. "
                "For a GPU, ask for `jax[cuda12]`."
            )
        if each.name in unfollowed:
            yield f"jaxcompat does not know what changed in {each.name}: read its changelog."
    if not any(each.name in ("jax", "jaxlib") for each in moved):
        return
    oldest = stack.floor_beside(goal.jax, "python")
    files = {each.file for each in moved}
    edited = {each.file for each in moved if each.name == "python"}
    first = release(oldest or "3.0")[1]
    older = [f"3.{minor}.99" for minor in range(first)]
    newer = [f"3.{minor}.{patch}" for minor in range(first, first + 9) for patch in range(20)]
    for allowed, file in declarations.pythons:
        if file in files - edited and oldest and not any(map(allowed.contains, newer)):
            yield (
                f"JAX {goal.jax} cannot be installed on the Pythons that {shown(file)} allows. "
                f"Change `{allowed}` there to `>={oldest}`."
            )
        elif file in files - edited and any(map(allowed.contains, older)):
            yield f"JAX {goal.jax} needs Python {oldest} or newer; {shown(file)} allows older."
    pinned = {each.name for each in declarations.requirements if each.file in files and each.pin}
    if others := sorted(pinned - {each.name for each in moved} - {"python"}):
        more = f" and {len(others) - 3} more" * (len(others) > 3)
        yield f"Other pins stay, and may have to move too: {', '.join(others[:3])}{more}."


def stale_lock(file: Path) -> str:
    return f"{shown(file)} is a lock, which `migrate` never edits: make it again."


def limits(goal: Goal, declared: list[Declared]) -> Iterator[tuple[str, bool]]:
    """Each sentence, and whether the user is left with something that cannot run."""
    names = {each.name for each in declared}
    for each in (each for each in goal.limits if each.substitute not in names):
        if each != goal.cap:
            other = (
                f"Require {each.substitute} in its place, or migrate"
                if each.substitute
                else "Migrate"
            )
            way_out = (
                f"{other} with `--target {each.last_jax}`; `jaxcompat revive` keeps the old one."
            )
            yield f"{each.in_words} {way_out}", True
        elif "jax" in names:
            yield f"{each.in_words} So JAX must stay at {each.last_jax}.", False
        else:
            yield f"{each.in_words} Require `jax<{each.first_failing}`.", False
