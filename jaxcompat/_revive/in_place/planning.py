"""Chooses the newest JAX that an environment can have while its other libraries stay."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from jaxcompat._catalog.releases import NEWEST, OLDEST_KNOWN, OLDEST_SUPPORTED, Release, release
from jaxcompat._revive import RevivalError, accelerator, known
from jaxcompat._revive.accelerator import Demand, Served
from jaxcompat._revive.in_place.contents import Contents, Package
from jaxcompat._revive.installer import Resolved, Uv, UvError

_OLDEST_PYTHON = Version("3.10")
_OF_JAXCOMPAT = ("packaging>=22", "tomli>=2; python_version < '3.11'")
_MAY_STAY = ("numpy", "scipy", "ml-dtypes", "opt-einsum", "packaging", "tomli")
_METAL = "jax-metal"
_FOR_ONE_CUDA = re.compile(r"(nvidia-.+?)(?:-cu(\d+))?")
_REVIVE = "`jaxcompat revive` builds a new environment for a project"

Resolution = dict[str, Resolved]


class Change(NamedTuple):
    name: str
    old: str | None
    new: str | None
    reason: str


class Plan(NamedTuple):
    changes: list[Change]
    plugin: str | None
    notes: list[str]


class _Limit(NamedTuple):
    requirement: str
    reason: str


def _belongs_to_jax(name: str) -> bool:
    return name in known.STACK or name == _METAL or accelerator.is_for_a_device(name)


def plan_for(contents: Contents, uv: Uv, jax: Release | None, extra: str | None) -> Plan:
    """`jax` and `extra` are the user's choices."""
    _refuse_the_unfit(contents)
    others = [each for each in contents.packages.values() if not _belongs_to_jax(each.name)]
    on_cuda = _cuda_libraries_of(others, contents)
    demand = _demand(contents, extra, on_cuda)
    limits = _limits(contents, others)
    served = _resolve(contents, uv, demand, jax, [] if jax else limits)
    resolved = _nearest(contents, uv, served, demand, [] if jax else limits)
    versions = {name: found.version for name, found in resolved.items() if found.version}
    notes = list(served.notes)
    if not served.extra and not demand.is_forced and (had := _plugin_of(contents)):
        raise RevivalError(
            f"this environment's JAX is built for {had}, and the new one would not be"
            f"{''.join(f': {note}' for note in notes)}. `--extra cpu` accepts that."
        )
    _refuse_a_second_cuda(contents, versions, on_cuda)
    reason = "as --jax asks" if jax else "the newest"
    if not jax and release(str(versions["jax"])) < NEWEST:
        reason, notes = _why_not_the_newest(contents, uv, demand, versions["jax"], limits, notes)
    if served.extra:
        reason += f", with [{served.extra}] {demand.reason}"
    changes = _changes(contents, resolved, reason) + _leaving(contents, versions)
    if not any(each.name == "jax" or accelerator.is_plugin(each.name) for each in changes):
        raise RevivalError(". ".join([f"JAX {versions['jax']} is already {reason}", *notes]))
    if hidden := [each.name for each in changes if contents.is_hidden(each.name)]:
        place = contents.packages[hidden[0]].info.parent
        raise RevivalError(f"{place} has {', '.join(hidden)}, which hides the environment's own")
    notes += _broken(contents, others, versions, limits)
    return Plan(changes, accelerator.plugin_in(versions), notes)


def _refuse_the_unfit(contents: Contents) -> None:
    if "jax" not in contents.packages:
        raise RevivalError(f"{contents.prefix} has no JAX. {_REVIVE}.")
    if Version(contents.python_version.rstrip("+")) < _OLDEST_PYTHON:
        raise RevivalError(
            f"{contents.prefix} has Python {contents.python_version}, and jaxcompat needs "
            f"{_OLDEST_PYTHON} or later. {_REVIVE}."
        )
    if not OLDEST_KNOWN <= (had := release(str(contents.packages["jax"].release))) <= NEWEST:
        raise RevivalError(f"jaxcompat knows JAX {OLDEST_KNOWN} to {NEWEST}, and not {had}")


def _plugin_of(contents: Contents) -> str | None:
    """Before there were plugins, jaxlib itself was built for a device."""
    jaxlib = contents.packages.get("jaxlib")
    build = re.search(r"\+(cuda|rocm)", jaxlib.version if jaxlib else "")
    return (
        accelerator.plugin_in(contents.packages)
        or (build[1] if build else None)
        or ("cuda" if contents.has_conda_build_for_cuda() else None)
        or ("metal" if _METAL in contents.packages else None)
    )


def _cuda_libraries_of(others: list[Package], contents: Contents) -> dict[str, Package]:
    """Each of NVIDIA's installed libraries that something other than JAX needs, and what does."""
    found = {}
    for package in others:
        needs = _names(contents.needs_of(package))
        # TensorFlow asks in an extra, which has cuRAND too, unlike JAX's.
        optional = set(filter(accelerator.is_cuda_library, _names(package.requirements)))
        if package.name == "tensorflow" and optional <= contents.packages.keys():
            needs |= optional
        for name in filter(accelerator.is_cuda_library, needs & contents.packages.keys()):
            found[name] = package
    return found


def _names(requirements: Iterable[Requirement]) -> set[str]:
    return {canonicalize_name(each.name) for each in requirements}


def _demand(contents: Contents, extra: str | None, on_cuda: dict[str, Package]) -> Demand:
    """Where the GPU runs two CUDAs, JAX takes the one that the other libraries have."""
    names = list(contents.packages)
    if (had := _plugin_of(contents)) in ("cuda", "rocm"):
        names.append("jax-cuda12-plugin" if had == "cuda" else "jax-rocm7-plugin")
    demand = accelerator.demand_of([extra] if extra else [], installed=names)
    theirs = {found[1] for name in on_cuda if (found := re.search(r"-cu(\d+)$", name))}
    shared = tuple(each for each in demand.extras if str(accelerator.cuda_of(each)) in theirs)
    notes = tuple(re.sub(r"--with 'jax\[(\w+)\]'", r"--extra \1", each) for each in demand.notes)
    return demand._replace(extras=shared or demand.extras, notes=notes)


def _limits(contents: Contents, others: list[Package]) -> list[_Limit]:
    """On NumPy and SciPy. A library that is built on JAX gets their old behaviour from us."""
    limits = []
    if (numpy := contents.packages.get("numpy")) and numpy.release.major < 2:
        reason = "NumPy 2 would change the arithmetic of every program here"
        limits.append(_Limit("numpy<2", reason))
    for package in others:
        needs = contents.needs_of(package)
        for need in needs if _names(needs).isdisjoint({"jax", "jaxlib"}) else ():
            name = canonicalize_name(need.name)
            has = contents.packages.get(name) if name in ("numpy", "scipy") else None
            if has and need.specifier.contains(has.release):
                line = f"{name}{need.specifier}"
                limits.append(_Limit(line, f"{package} needs {line}"))
    return limits


def _resolver(
    contents: Contents,
    uv: Uv,
    lines: Iterable[str],
    is_lowest: bool = False,
    keeps: bool = True,
) -> Callable[[str], Resolution]:
    """With `keeps`, what is installed may stay. NVIDIA's libraries move, for a new GPU's sake."""
    had = {n: contents.packages[n].release for n in _MAY_STAY if n in contents.packages}
    pins = [f"{name}=={version}" for name, version in had.items() if keeps]
    floors = [f"{name}>={version}" for name, version in had.items() if name in known.STACK]
    options = ("--only-binary", ":all:")
    wanted = [*lines, *floors, *_OF_JAXCOMPAT]
    return lambda jax: uv.resolve(
        [jax, *wanted], preferences=pins, options=options, is_lowest=is_lowest
    )


def _resolve(
    contents: Contents, uv: Uv, demand: Demand, jax: Release | None, limits: list[_Limit]
) -> Served:
    had = release(str(contents.packages["jax"].release))
    if jax and jax < (oldest := max(had, OLDEST_SUPPORTED)):
        raise RevivalError(f"--jax takes {oldest} or later in this environment")
    wanted = f"jax=={jax}" if jax else f"jax>={max(had, OLDEST_SUPPORTED)}"
    lines = [wanted, "jaxlib", *(each.requirement for each in limits)]
    try:
        # To keep a NumPy that it was told to prefer, uv would take an earlier JAX.
        return accelerator.serve(demand, _resolver(contents, uv, lines, keeps=False))
    except UvError as error:
        raise RevivalError(
            f"cannot install JAX for Python {contents.python_version}:\n{error}"
        ) from None
    except RevivalError as error:
        raise RevivalError(str(error).replace("--with 'jax[cpu]'", "--extra cpu")) from None


def _nearest(
    contents: Contents, uv: Uv, served: Served, demand: Demand, limits: list[_Limit]
) -> Resolution:
    """What has to move with JAX goes to the last release of the first series that JAX takes."""
    jax = f"{accelerator.requirement_for(demand, served.extra)}=={served.resolved['jax'].version}"
    lines = [f"jaxlib=={served.resolved['jaxlib'].version}", *(e.requirement for e in limits)]
    resolved = _resolver(contents, uv, lines)(jax)
    moved = [
        name
        for name in ("numpy", "scipy")
        if name in contents.packages and resolved[name].version != contents.packages[name].release
    ]
    if not moved:
        return resolved
    lowest = _resolver(contents, uv, lines, is_lowest=True)(jax)
    series = {name: lowest[name].version for name in moved}
    lines += [f"{name}=={each.major}.{each.minor}.*" for name, each in series.items() if each]
    return _resolver(contents, uv, lines)(jax)


def _why_not_the_newest(
    contents: Contents,
    uv: Uv,
    demand: Demand,
    jax: Version,
    limits: list[_Limit],
    notes: list[str],
) -> tuple[str, list[str]]:
    extra, free, its_notes = _resolve(contents, uv, demand, None, [])
    if free["jax"].version == jax and extra and its_notes != demand.notes:
        # The note names the JAX whose plugin is missing.
        return "the newest", notes
    if free["jax"].version == jax:
        return f"the newest for Python {contents.python_version.rpartition('.')[0]}", notes
    causes = _broken_limits(limits, {n: e.version for n, e in free.items() if e.version})
    note = f"{'; '.join(causes[:3])}. `--jax {free['jax'].version}` moves NumPy and SciPy anyway"
    return "the newest that suits this NumPy and SciPy", [*notes, note]


def _broken_limits(limits: list[_Limit], versions: dict[str, Version]) -> list[str]:
    needs = ((Requirement(each.requirement), each.reason) for each in limits)
    return [reason for need, reason in needs if not need.specifier.contains(versions[need.name])]


def _broken(
    contents: Contents, others: list[Package], versions: dict[str, Version], limits: list[_Limit]
) -> list[str]:
    """What `pip check` will say."""
    notes = _broken_limits(limits, versions)
    for package in others:
        names = [
            name
            for need in contents.needs_of(package)
            if (name := canonicalize_name(need.name)) in versions.keys() - {"numpy", "scipy"}
            and not need.specifier.contains(versions[name])
        ]
        notes += [f"{package} asks for another {', '.join(names)}, and stays"] * bool(names)
    return notes


def _changes(contents: Contents, resolved: Resolution, of_jax: str) -> list[Change]:
    changes = []
    for name, found in resolved.items():
        old = contents.packages.get(name)
        # A jaxlib that has a device built in does not go with a plugin.
        is_same = old and (old.release == found.version or old.version == str(found.version))
        if old and is_same and not (name == "jaxlib" and "+" in old.version):
            continue
        reason = "goes with this JAX" if _belongs_to_jax(name) else "jaxcompat needs it"
        if name in known.STACK - {"jaxlib"} or (found.parents and not _belongs_to_jax(name)):
            reason = "this JAX needs it"
        reason = of_jax if name == "jax" else reason
        changes.append(Change(name, old.version if old else None, str(found.version), reason))
    return sorted(changes, key=lambda each: (not each.name.startswith("jax"), each.name))


def _library_of(name: str) -> str | None:
    """The same for each CUDA's build of one of NVIDIA's libraries, which all have its files."""
    found = _FOR_ONE_CUDA.fullmatch(name)
    return found[1] if found and accelerator.is_cuda_library(name) else None


def _leaving(contents: Contents, versions: dict[str, Version]) -> list[Change]:
    coming = set(filter(None, map(_library_of, versions)))
    changes = []
    for name in sorted({each.name for each in contents.own()} - versions.keys()):
        if accelerator.is_plugin(name) or name == _METAL:
            reason = "is made for the old JAX"
        elif _library_of(name) in coming:
            reason = "is of another CUDA"
        else:
            continue
        changes.append(Change(name, contents.packages[name].version, None, reason))
    return changes


def _refuse_a_second_cuda(
    contents: Contents, versions: dict[str, Version], on_cuda: dict[str, Package]
) -> None:
    """A later minor release of each of NVIDIA's libraries serves in place of an earlier one."""
    coming = {_library_of(name): name for name in versions if _library_of(name)}
    for name, user in sorted(on_cuda.items(), key=lambda each: "cudnn" not in each[0]):
        has, new = contents.packages[name], coming.get(_library_of(name))
        if new and (new != name or versions[new].major != has.release.major):
            raise RevivalError(
                f"{user} needs {has}, and JAX {versions['jax']} needs {new} {versions[new]} in its "
                f"place. First install a {user.name} that is built for that, or for the CPU. "
                f"Otherwise, {_REVIVE}."
            )
