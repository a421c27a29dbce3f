"""Requirements files, and conda's explicit lists of packages."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from jaxcompat._project.declared.model import (
    Found,
    Included,
    Index,
    Source,
    marked,
    names_jax,
    unreadable,
)
from jaxcompat._project.declared.spellings import from_pip

INDEX_OPTIONS = {"-i": True, "--index-url": True, "--extra-index-url": False}
"""Whether each replaces the default index."""

_INCLUDE = re.compile(r"(-r|--requirement|-c|--constraint)[\s=]*(.+)")
_INDEX = re.compile(r"(?:^|\s)(-i|--index-url|--extra-index-url)[\s=]*[\"']?([^\s\"']+)")


def read_requirements(source: Source) -> Found:
    is_explicit = bool(re.search(r"(?m)^@EXPLICIT", source.text))
    for number, line in joined_lines(source.text):
        if is_explicit:
            # conda-lock writes what pip is to install as comments.
            found = requirement_line(line.removeprefix("# pip "), source.path, number)
            yield from marked(found, is_lock=True, url=None)
        else:
            yield from requirement_line(line, source.path, number)


def requirement_line(line: str, file: Path, number: int) -> Found:
    """Reads one line. The indexes are the only options of the installer that are kept."""
    line = re.sub(r"(^|\s)#.*", "", line).strip()
    if included := _INCLUDE.fullmatch(line):
        if "://" not in included[2]:
            name = included[2].strip("'\"").removeprefix("file:")
            yield Included(file.parent / name, included[1] in ("-c", "--constraint"))
        return
    yield from (Index(url, INDEX_OPTIONS[option]) for option, url in _INDEX.findall(line))
    line = re.sub(r"^((-e|--editable|--upgrade|-U|--pre)[\s=]+)+", "", line)
    if not line.startswith(("-", "@")):
        text, *options = re.split(r"\s(?=--?[a-zA-Z])", line)
        yield from from_pip(text, file, number)
        line = " ".join(options)
    if any(names_jax(word) and re.match(r"[\w\[\],\"']+[=<>~]=", word) for word in line.split()):
        yield unreadable(line, "has a requirement among its options", file, number)


def joined_lines(text: str) -> Iterator[tuple[int, str]]:
    parts: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        continues = line.rstrip().endswith("\\") and not line.lstrip().startswith("#")
        parts.append(line.rstrip().removesuffix("\\"))
        if not continues:
            yield number - len(parts) + 1, " ".join(parts)
            parts = []
