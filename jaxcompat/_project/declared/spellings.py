"""One requirement, as pip, conda or Poetry spells it."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from jaxcompat._project.declared.model import (
    Declared,
    Found,
    Pythons,
    marked,
    names_jax,
    unreadable,
)

_URL = re.compile(r"(?:\w+\+)?(?:https?|git|ssh|file)://")
_PATH = re.compile(r"[./~\\]|[A-Za-z]:\\|[\w.-]+/")
_LOCAL = re.compile(r"(?<=\d)\+([\w.]+)")
_ARCHIVE = re.compile(r"([A-Za-z][\w.-]*?)-(\d[\w.+!]*?)(?:-.*\.whl|\.tar\.gz|\.zip)")
_TAG = re.compile(r"(?:.*-)?v?(\d+(?:\.\d+)+)")
_CONDA = re.compile(r"(?:\S+::)?(\w[\w.-]*)(\[[\w,-]*\])?\s*(.*)")
_CONDA_ARCHIVE = re.compile(r"\S*/([\w.-]+)-([^-/]+)-[^-/]+\.(?:conda|tar\.bz2)(?:#\S*)?")
_CLAUSE = re.compile(r"([<>=!~^]*)\s*v?(\d[\w.*+!-]*)")
_CONDA_EXPORT = re.compile(r"\w[\w.-]*=\d")


def from_pip(text: str, file: Path, line: int) -> Found:
    text = re.sub(r"git\+(git@[\w.-]+):", r"git+ssh://\1/", text.strip())
    if archive := _CONDA_ARCHIVE.fullmatch(text):
        text = f"{archive[1]}={archive[2]}=0"
    if archive or _CONDA_EXPORT.match(text):
        yield from from_conda(text, file, line)
        return
    try:
        if odd := [each for each in text if not (each.isprintable() or each == "\t")]:
            raise InvalidRequirement(f"it has the character U+{ord(odd[0]):04X}")
        if _URL.match(text) or (text.endswith(".whl") and " " not in text and "@" not in text):
            yield from _from_url(text, file, line)
        elif _PATH.match(text):
            yield from _from_folder(text, file, line)
        elif text:
            yield _from_pep_508(text, file, line)
    except ValueError as error:
        cause = str(error).partition("\n")[0].partition(" (")[0].partition(": ")[0]
        yield unreadable(text, f"is not a requirement: {cause[:1].lower()}{cause[1:]}", file, line)


def from_conda(text: str, file: Path, line: int) -> Found:
    text = re.sub(r"""\[.*version=["']?([^]"']+).*\]""", r" \1", text.strip())
    parts = _CONDA.fullmatch(text)
    if not parts or parts[1].startswith("_"):
        if names_jax(text):
            yield unreadable(text, "is not a requirement", file, line)
        return
    name, extras, rest = parts.groups("")
    versions, *build = re.split(r"(?<=[\w*])[= ](?![<>=!,|])", rest)
    if build and versions[:1] == "=":
        versions = versions.lstrip("=")
    if name == "python":
        yield from python_versions(versions, file)
    yield from marked(versioned(name + extras, versions, file, line), is_conda=build != ["pypi_0"])


def versioned(name: str, versions: str, file: Path, line: int) -> Found:
    """Reads versions as conda or Poetry spells them. If pip has no such range, any will do."""
    with suppress(ValueError):
        yield _from_pep_508(name + in_pep_440(versions), file, line)
        return
    # Versions such as `9e` and `1.1.1_2` are conda's alone, and no fault.
    if names_jax(name):
        text = f"{name.removesuffix('[]')} {versions}"
        yield unreadable(text, "does not give one range of versions", file, line)
    yield from from_pip(name, file, line)


def python_versions(versions: str, file: Path) -> Found:
    with suppress(ValueError):
        if specifier := SpecifierSet(in_pep_440(versions)):
            yield Pythons(specifier, file)


def in_pep_440(versions: str) -> str:
    """Translates conda's and Poetry's syntax. Raises ValueError for alternatives or other text."""
    if _CLAUSE.sub("", versions).strip("=*,() \t"):
        raise ValueError(f"{versions!r} is not a range of versions")
    return ",".join(_clause(operator, version) for operator, version in _CLAUSE.findall(versions))


def _clause(operator: str, version: str) -> str:
    numbers = version.split(".")
    if operator == "^":
        fixed = next((i for i, number in enumerate(numbers, 1) if number != "0"), len(numbers))
        return f">={version},=={'.'.join(numbers[:fixed])}.*"
    if operator == "~":
        return f">={version},=={'.'.join(numbers[:2])}.*"
    if "*" in version or (operator == "=" and len(numbers) < 3):
        return f"{'==' if operator in ('', '=') else operator}{version.rstrip('.*')}.*"
    return ("==" if operator in ("", "=") else operator) + version


def _from_pep_508(text: str, file: Path, line: int) -> Declared:
    local = None
    if "@" not in text:
        versions, semicolon, marker = text.partition(";")
        local = _LOCAL.search(versions)
        # Old pip took `>=1.2.*`, and clauses with no comma between them.
        versions = re.sub(r"([<>]=?\s*[\d.]+)\.\*", r"\1", _LOCAL.sub("", versions))
        text = re.sub(r"([<>=]\s*[\d.]+)\s*(?=[<>]|!=)", r"\1,", versions) + semicolon + marker
    parsed = Requirement(text)
    declared = Declared(
        canonicalize_name(parsed.name),
        parsed.specifier,
        file,
        line,
        frozenset(parsed.extras),
        parsed.marker,
        local=local[1] if local else "",
    )
    if not parsed.url:
        return declared
    versioned = _from_pep_508(parsed.name + _version_at(parsed.url), file, line)
    return declared._replace(specifier=versioned.specifier, local=versioned.local, url=parsed.url)


def _from_folder(text: str, file: Path, line: int) -> Found:
    """The folder's name stands for the package's, which is only known once it is built."""
    folder = Path(os.path.normpath(file.absolute().parent / re.split(r"[\[;]", text)[0].strip()))
    if os.path.isdir(folder) and folder not in file.absolute().parents:  # noqa: PTH112
        yield _from_pep_508(f"{folder.name} @ {folder.as_uri()}", file, line)


def _from_url(text: str, file: Path, line: int) -> Found:
    url, _, marker = text.partition("; ")
    url, _, fragment = url.strip().partition("#")
    egg = re.search(r"egg=([\w.-]+(?:\[[\w,-]*\])?)", fragment)
    subdirectory = re.search(r"subdirectory=[^&]+", fragment)
    path = unquote(urlsplit(url).path).rstrip("/")
    archive = _ARCHIVE.fullmatch(path.rpartition("/")[2])
    repository = re.split(r"\.git\b|@|/archive/", path)[0].rpartition("/")[2]
    name = egg[1] if egg else archive[1] if archive else repository
    if egg or archive or not url.startswith("file:"):
        url += f"#{subdirectory[0]}" if subdirectory else ""
        yield _from_pep_508(f"{name} @ {url}" + (f" ; {marker}" if marker else ""), file, line)


def _version_at(url: str) -> str:
    """The pin that an archive's name or a git tag amounts to."""
    last = unquote(url.partition("#")[0]).rpartition("/")[2]
    if archive := _ARCHIVE.fullmatch(last):
        return f"=={archive[2]}"
    tag = _TAG.fullmatch(re.sub(r"\.(zip|tar\.gz)$", "", last.rpartition("@")[2]))
    return f"=={tag[1]}" if tag else ""
