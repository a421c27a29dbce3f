"""Finds the changes behind an error message or a traceback."""

from __future__ import annotations

import re
from collections.abc import Iterator

from jaxcompat._catalog import index, search
from jaxcompat._catalog.model import (
    Backport,
    CallChange,
    CallForm,
    Entry,
    Member,
    NewForm,
    Removed,
    RemovedFlag,
    as_homes,
)
from jaxcompat._catalog.symptoms import SYMPTOMS

# pytest puts an `E` before each line of the error.
_ERROR_LINE = re.compile(r"^(?:E +)?[\w.]*(?:Error|Exception|Warning)\b", re.MULTILINE)
_MISSING = (
    r"module '(?P<owner>[\w.]+)' has no attribute '(?P<name>\w+)'",
    r"cannot import name '(?P<name>\w+)' from [a-z ]{0,30}'(?P<owner>[\w.]+)'",
    r"Can't get attribute '(?P<name>\w+)' on <module '(?P<owner>[\w.]+)'",
    r"No module named '(?P<owner>[\w.]+)\.(?P<name>\w+)'",
    r"(?<![\w.])(?P<owner>(?:jax|jnp|np|numpy)(?:\.\w+)*)\.(?P<name>\w+)`?(?:\(\))? "
    r"(?:(?:module|APIs?|submodule) )?(?:is|are|was|were|ha(?:s|ve) been) (?:deprecated|removed)",
)
_MISSING_MEMBER = re.compile(
    r"(?<![\w.])(?:([\w.]+)'?(?: object)? has no attribute '?(\w+)|(arr)\.(\w+)\S* has been dep)"
)
_MISSING_FLAG = re.compile(r"Unrecognized config option: (\w+)|'Config' object has no \w+ '(\w+)")
_BAD_CALL = re.compile(
    r"(?<![\w.])(?P<function>[\w.]+)(?:"
    r"\(\) got an unexpected keyword argument '(?P<keyword>\w+)'"
    r"|\(\) (?P<named>got some positional-only arguments)"
    r"|\(\) (?P<positional>takes .{0,20} positional arguments? but)"
    r"|\(\) (?P<missing>missing \d+ required)"
    r"| (?P<sequence>requires ndarray or scalar arguments, got <class '(?:list|tuple|range)'>))"
)
_ARRAY_CLASS = re.compile(r"ArrayImpl$|Tracer$|^(?:arr|Array|ShapedArray)$")
_FRAME = re.compile(r'^ *File "([^"\n]+)", line \d+.*\n((?:    .*\n)+)', re.MULTILINE)
_LONGEST_LINE = 1000
_MOST_ERRORS = 50
_CALLED = re.compile(r"(?<![\w.])(\w*\.[\w.]+)\(")


def changes_behind(text: str) -> list[Entry]:
    """The changes that cause this message. Of several errors, the last that has a cause counts."""
    starts = [0, *(match.start() for match in _ERROR_LINE.finditer(text))]
    spans = list(zip(starts, [*starts[1:], None], strict=True))
    for start, end in reversed(spans[-_MOST_ERRORS:]):
        message = " ".join(re.sub(r"(?m)^E ", "", text[start:end]).split())
        for reader in (_missing_names, _missing_flags, _missing_members, _symptoms, _bad_calls):
            if entries := list(dict.fromkeys(reader(message))):
                return entries
    return []


def changes_to_failing_line(traceback: str) -> list[Entry]:
    """The changes to what the last line outside JAX calls, which may or may not be the cause."""
    own = [code for file, code in _FRAME.findall(traceback) if not re.search(r"\bjax[/\\]", file)]
    found: list[Entry] = []
    for called in dict.fromkeys(_CALLED.findall(own[-1][:_LONGEST_LINE] if own else "")):
        name = called.rpartition(".")[2]
        functions = [each for each in search.find(called) if isinstance(each, CallForm)]
        found += functions or (e for e in _members() if e.name == name and not e.restore)
    return list(dict.fromkeys(found))


def _members() -> Iterator[Member]:
    return (each for each in index.in_namespace(index.PROCESS_WIDE) if isinstance(each, Member))


def missing_paths(message: str) -> Iterator[str]:
    """The names of JAX and NumPy that the message says are gone or deprecated."""
    paths = paths_said_to_be_missing(message)
    return (path for path in paths if path.startswith(("jax.", "jaxlib.", "numpy.")))


def paths_said_to_be_missing(message: str) -> Iterator[str]:
    for match in filter(None, (re.search(form, message) for form in _MISSING)):
        yield search.spelled_out(f"{match['owner']}.{match['name']}")


def _missing_names(message: str) -> Iterator[Entry]:
    for path in missing_paths(message):
        entries = [each for each in search.find(path) if each.path == path]
        yield from (each for each in entries if isinstance(each, Removed | Backport))


def _missing_flags(message: str) -> Iterator[Entry]:
    if match := _MISSING_FLAG.search(message):
        entries = search.find(f"jax.config.{match[1] or match[2]}")
        yield from (each for each in entries if isinstance(each, RemovedFlag | Removed | Member))


def _missing_members(message: str) -> Iterator[Entry]:
    for match in _MISSING_MEMBER.finditer(message):
        kind, name = (match[1] or match[3]).rpartition(".")[2], match[2] or match[4]
        kinds = (kind, "Array") if _ARRAY_CLASS.search(kind) else (kind,)
        for each in _members():
            if each.name == name and each.restore and not _class_names(each).isdisjoint(kinds):
                yield each


def _class_names(member: Member) -> set[str]:
    paths = [member.owner, *(home.path for home in as_homes(member.classes))]
    return {path.rpartition(".")[2] for path in paths}


def _symptoms(message: str) -> Iterator[Entry]:
    for pattern, causes in SYMPTOMS.items():
        if re.search(pattern, message):
            for cause in causes.split():
                yield from entries_named(cause)


def entries_named(cause: str) -> list[Entry]:
    path, _, release = cause.partition("@")
    entries = (*index.at(path), *index.process_wide(path))
    return [each for each in entries if release in ("", each.release)]


def _bad_calls(message: str) -> Iterator[Entry]:
    if (match := _BAD_CALL.search(message)) is None:
        return
    *classes, name = match["function"].split(".")
    if classes and not match["sequence"]:
        members = (each for each in _members() if each.name == name and each.handler)
        yield from (each for each in members if classes[-1] in _class_names(each))
    name = classes[-1] if classes and name in ("__init__", "__new__") else name
    for each in index.everything():
        if isinstance(each, CallForm | NewForm) and each.name == name and _fits(each, match):
            yield each


def _fits(entry: CallChange, error: re.Match[str]) -> bool:
    said = entry.summary
    if keyword := error["keyword"]:
        return keyword in (*entry.renamed, *entry.dropped) or f"`{keyword}`" in said
    if error["named"]:
        return bool(entry.positional_only) or "must be named" in said
    if error["positional"]:
        return bool(entry.positional) or bool(re.search("must be named|lost|no longer takes", said))
    if error["missing"]:
        return bool(entry.renamed or re.search("gained|needs|takes", said))
    return bool(entry.sequences) or "list" in said
