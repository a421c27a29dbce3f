"""Requirements files, and the `pip install` commands of Dockerfiles and notebooks."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from jaxcompat._project.declared.model import Declared, Found, Included, Source
from jaxcompat._project.declared.spellings import from_conda, from_pip
from jaxcompat._project.notebooks import parse_notebook

_INCLUDE = re.compile(r"(-r|--requirement|-c|--constraint)[\s=]*(.+)")
_INSTALL = re.compile(r"\b(pip[\d.]*|conda|mamba|micromamba)\s+(?:-\S+\s+)*install\s")
_INCLUDES = ("-r", "--requirement", "--constraint", "--file")
_TAKES_A_VALUE = re.compile(
    r"-[fitcnp]|-\w*f|--(find-links|(extra-)?index-url|target|prefix|root|src|channel|name|python"
    r"|trusted-host|(no|only)-binary|upgrade-strategy|(default-)?timeout|retries|cache-dir|proxy"
    r"|platform|progress-bar|use-(feature|deprecated)|(global|install)-option|config-settings)"
)


def read_requirements(source: Source) -> Found:
    for number, line in _joined_lines(source.text):
        yield from requirement_line(line, source.path, number)


def requirement_line(line: str, file: Path, number: int) -> Found:
    """Installer options are dropped, so none can reach an installer from here."""
    line = re.sub(r"(^|\s)#.*", "", line).strip()
    if included := _INCLUDE.fullmatch(line):
        if "://" not in included[2]:
            name = included[2].strip("'\"").removeprefix("file:")
            yield Included(file.parent / name, included[1] in ("-c", "--constraint"))
        return
    line = re.sub(r"^(-e|--editable|--upgrade|-U|--pre)[\s=]+", "", line)
    if not line.startswith(("-", "@")):
        yield from from_pip(re.split(r"\s--?[a-zA-Z]", line)[0], file, number)


def read_dockerfile(source: Source) -> Found:
    variables: dict[str, str] = {}
    for number, line in _joined_lines(re.sub(r"(?m)^[ \t]*#.*", r"\\", source.text)):
        line = re.sub(r"\$\{?(\w+)\}?", lambda name: variables.get(name[1], name[0]), line)
        if re.match(r"\s*(ARG|ENV)\s", line, re.IGNORECASE):
            variables.update(re.findall(r"""(\w+)=["']?([^\s"']+)""", line))
        else:
            yield from _commands(line, source.path, number)


def read_notebook(source: Source) -> Found:
    if not _INSTALL.search(source.text):
        return
    for cell in parse_notebook(source.text).cells:
        for _, line in _joined_lines(cell.source):
            if _INSTALL.search(line) and cell.runs_in_a_shell(line):
                start = json.dumps(line.strip().partition("  ")[0][:40])[1:-1]
                yield from _commands(line, source.path, source.line_of(start))


def _joined_lines(text: str) -> Iterator[tuple[int, str]]:
    parts: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        continues = line.rstrip().endswith("\\") and not line.lstrip().startswith("#")
        parts.append(line.rstrip().removesuffix("\\"))
        if not continues:
            yield number - len(parts) + 1, " ".join(parts)
            parts = []


def _commands(line: str, file: Path, number: int) -> Found:
    for command in re.split(r"&&|\|\||;\s+(?![\w.]+\s*[<>=!]=?\s*['\"])", line):
        if not (install := _INSTALL.search(command)):
            continue
        is_pip = install[1].startswith("pip")
        try:
            words = iter(shlex.split(re.sub(r"\s#.*", "", command[install.end() :])))
        except ValueError:
            continue
        for word in words:
            if re.match(r"\d?[>|&]", word):
                break
            if word in _INCLUDES or (is_pip and word == "-c"):
                included = file.parent / next(words, "")
                # The command runs in another folder, or another machine's.
                if included.is_file() and included.resolve().is_relative_to(file.parent.resolve()):
                    yield Included(included, word in ("-c", "--constraint"))
            elif _TAKES_A_VALUE.fullmatch(word):
                next(words, None)
            elif not word.startswith("-") and not re.search(r"[${`]", word):
                found = (from_pip if is_pip else from_conda)(word.rstrip(";"), file, number)
                yield from (each for each in found if isinstance(each, Declared))
