"""Requirements that put the running jaxcompat into an environment. No package index has it."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from jaxcompat._project.declared import Declared
from jaxcompat._project.files import code_below

_TOOL, _RUNTIME = "jaxcompat", "jaxcompat-runtime"
_IMPORT = re.compile(rb"(?:^|[\s;:])(?:import|from)[ \t]+jaxcompat\b")


def needed(folder: Path, command: Sequence[str], declared: Sequence[Declared]) -> list[str]:
    """A project that says where to get one of the two distributions gets it from there."""
    ours = [each for each in declared if each.name in (_TOOL, _RUNTIME)]
    names = {each.name for each in ours}
    if any(word.lstrip("-").startswith("jaxcompat") for word in command):
        names.add(_TOOL)
    if all(each.is_optional for each in ours) and _TOOL not in names and _imports_us(folder):
        names.add(_RUNTIME)
    names -= {each.name for each in ours if each.url}
    return list(dict.fromkeys(map(_requirement, sorted(names))))


def _imports_us(root: Path) -> bool:
    modules = (file for file in code_below(root) if file.suffix == ".py")
    return any(_IMPORT.search(file.read_bytes()) for file in modules)


def _requirement(name: str) -> str:
    installed = next(iter(distributions(name=_TOOL)), None)
    origin: dict[str, Any] = {"url": Path(__file__).parents[2].as_uri()}
    if installed is not None:
        origin = json.loads(installed.read_text("direct_url.json") or "{}")
        if not origin:
            return f"{name}=={installed.version}"
    url = origin["url"]
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    elif url.endswith(".whl"):
        return f"{_TOOL} @ {url}"  # Nothing can build the runtime from that.
    elif name == _RUNTIME and "archive_info" not in origin:
        return f"{name} @ {url}/runtime"
    return f"{name} @ {url}" + "#subdirectory=runtime" * (name == _RUNTIME)
