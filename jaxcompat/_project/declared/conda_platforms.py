"""conda's names of platforms, and the selectors that are built from them."""

from __future__ import annotations

import ast
import platform
import re
import sys
from collections.abc import Collection

from jaxcompat._project.declared.conditions import marker_of

_SYSTEMS = {"linux": "linux", "osx": "darwin", "win": "win32"}
_MACHINES = {"64": "x86_64 AMD64", "arm64": "arm64 ARM64", "32": "i686 x86"}
_SELECTORS = {
    "linux64": "linux-64",
    "osx64": "osx-64",
    "win64": "win-64",
    "x86_64": "-64",
    "x86": "-64",
    **{machine: f"-{machine}" for machine in ("arm64", "aarch64", "ppc64le", "s390x")},
    **{system: system for system in ("unix", *_SYSTEMS)},
}


def marker_of_platform(name: str) -> str | None:
    """The marker for a platform of conda's, such as `linux-64`, `osx` or `unix`."""
    return marker_of(ast.parse(_test_of(name), mode="eval").body)


def marker_of_selector(selector: str) -> str | None:
    """The marker for a selector such as `osx and arm64`, or None if it names no platform."""
    words = set(re.findall(r"\w+", selector)) - {"and", "or", "not"}
    if not words or not words <= _SELECTORS.keys():
        return None
    test = re.sub(r"\w+", lambda w: _test_of(_SELECTORS[w[0]]) if w[0] in words else w[0], selector)
    try:
        return marker_of(ast.parse(test.strip(), mode="eval").body)
    except SyntaxError:
        return None


def nearest_platform(offered: Collection[str]) -> str | None:
    """This one if a lock has it. If not, the lock still shows what its author ran."""
    system = next((name for name, ours in _SYSTEMS.items() if ours == sys.platform), "")
    machine = platform.machine()
    machine = next((name for name, ours in _MACHINES.items() if machine in ours.split()), machine)
    alike = (name for name in offered if name.startswith(f"{system}-"))
    choices = (f"{system}-{machine}", *alike, "linux-64", *offered)
    return next((name for name in choices if name in offered), None)


def _test_of(name: str) -> str:
    """The test that Python code would make for this name."""
    system, _, machine = name.partition("-")
    tests = []
    if system:
        is_unix = system == "unix"
        ours = "win32" if is_unix else _SYSTEMS.get(system, system)
        tests.append(f"sys.platform {'!=' if is_unix else '=='} {ours!r}")
    if machine:
        tests.append(f"platform.machine() in {_MACHINES.get(machine, machine).split()}")
    return f"({' and '.join(tests) or True})"
