"""The `pip install` and `conda install` commands of Dockerfiles and notebooks."""

from __future__ import annotations

import json
import re
import shlex
from pathlib import Path

from jaxcompat._project.declared.model import (
    Declared,
    Found,
    Included,
    Index,
    Source,
    names_jax,
    unreadable,
    with_indexes,
)
from jaxcompat._project.declared.pip_text import INDEX_OPTIONS, joined_lines
from jaxcompat._project.declared.spellings import from_conda, from_pip
from jaxcompat._project.files import is_regular
from jaxcompat._project.notebooks import parse_notebook

_INSTALL = re.compile(r"\b(pip[\d.]*|conda|mamba|micromamba)\s+(?:-\S+\s+)*install\s")
_INCLUDES = ("-r", "--requirement", "--constraint", "--file")
_TAKES_A_VALUE = re.compile(
    r"-[fitcnp]|-\w*f|--(find-links|target|prefix|root|src|channel|name|python"
    r"|trusted-host|(no|only)-binary|upgrade-strategy|(default-)?timeout|retries|cache-dir|proxy"
    r"|platform|progress-bar|use-(feature|deprecated)|(global|install)-option|config-settings)"
)
_VARIABLE = re.compile(r"\$(\w+)|\$\{(\w+)(?::?-([^}]*))?\}")


def read_dockerfile(source: Source) -> Found:
    variables: dict[str, str] = {}

    def value_of(use: re.Match[str]) -> str:
        return variables.get(use[1] or use[2], use[0] if use[3] is None else use[3])

    for number, line in joined_lines(re.sub(r"(?m)^[ \t]*#.*", r"\\", source.text)):
        line = _VARIABLE.sub(value_of, line)
        if setting := re.match(r"\s*(?:ARG|ENV)\s+(\w+)[ =]\s*(.*)", line, re.IGNORECASE):
            variables.update(re.findall(r"""(\w+)=["']?([^\s"']+)""", "=".join(setting.groups())))
        else:
            if re.match(r"\s*RUN\s*\[", line):
                line = re.sub(r'"\s*,\s*"|\[\s*"|"\s*\]\s*$', " ", line)
            yield from _commands(line, source.path, number)


def read_notebook(source: Source) -> Found:
    if "install" not in source.text:
        return
    for cell in parse_notebook(source.text).cells:
        for _, line in joined_lines(cell.source):
            if _INSTALL.search(line) and cell.runs_in_a_shell(line):
                start = json.dumps(line.strip().partition("  ")[0][:40])[1:-1]
                yield from _commands(line, source.path, source.line_of(start))


def _commands(line: str, file: Path, number: int) -> Found:
    for command in re.split(r"&&|\|\||;\s+(?![\w.]+\s*[<>=!]=?\s*['\"])", line):
        if install := _INSTALL.search(command):
            arguments = re.sub(r"\s#.*", "", command[install.end() :]).strip()
            # A command that is given to `sh -c` ends at the quote that closes it.
            opened = [quote for quote in "\"'" if arguments.count(quote) % 2]
            if opened and arguments.endswith(opened[0]):
                arguments = arguments[:-1]
            try:
                words = shlex.split(arguments)
            except ValueError as error:
                if names_jax(arguments):
                    yield unreadable(arguments, f"cannot be split: {error}".lower(), file, number)
            else:
                yield from with_indexes(_asked(words, install[1].startswith("pip"), file, number))


def _asked(arguments: list[str], is_pip: bool, file: Path, number: int) -> Found:
    parted = (word.split("=", 1) if word.startswith("--") else [word] for word in arguments)
    words = (part for parts in parted for part in _kept(parts))
    for word in words:
        if re.match(r"\d?[>|&]", word):
            break
        if word in _INCLUDES or (is_pip and word == "-c"):
            included = file.parent / next(words, "")
            # The command runs in another folder, or another machine's.
            if is_regular(included) and included.resolve().is_relative_to(file.parent.resolve()):
                yield Included(included, word in ("-c", "--constraint"))
        elif is_pip and word in INDEX_OPTIONS:
            yield Index(next(words, ""), INDEX_OPTIONS[word])
        elif _TAKES_A_VALUE.fullmatch(word):
            next(words, None)
        elif re.search(r"[${`]", word):
            if names_jax(word):
                yield unreadable(word, "depends on a variable", file, number)
        elif not word.startswith(("-", ".", "/", "~")) or word.endswith(".whl"):
            found = (from_pip if is_pip else from_conda)(word.rstrip(";"), file, number)
            yield from (each for each in found if isinstance(each, Declared) or names_jax(word))


def _kept(parts: list[str]) -> list[str]:
    """The value in `--option=value` is kept only for the options that are read later."""
    is_read = parts[0] in (*_INCLUDES, *INDEX_OPTIONS) or _TAKES_A_VALUE.fullmatch(parts[0])
    return parts if is_read else parts[:1]
