"""Rewrites the versions of requirements where they stand, and proves it by reading them back."""

from __future__ import annotations

import codecs
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from jaxcompat._catalog.releases import release
from jaxcompat._project.declared import Declared, Unreadable, declared_in
from jaxcompat_codemods._files.document import Splice
from jaxcompat_codemods._files.storage import Change
from jaxcompat_codemods._requirements.needs import Need

_LINE_END = re.compile(r"\r\n?|\n")
_COMMENT = re.compile(r"(?:^|\s)#")
_CLAUSE = re.compile(r"(?P<sign>[<>=!~^]*)(?P<gap>[ \t]*)v?(?P<number>\d[\w.*+!-]*)")
_ONE = r"(?:[<>=!~^]+[ \t]*)?v?\d[\w.*+!-]*"
_VERSIONS = rf"(?P<versions>(?:{_ONE}(?:[ \t]*,[ \t]*{_ONE}|[ \t]+(?=[<>!]){_ONE})*)?)"
_IN_A_STRING = (
    rf"(?:[ \t]*\[[^][]*\])?(?:[ \t]*\(?[ \t]*(?=[<>=!~\d]))?{_VERSIONS}"
    r"""(?P<build>(?<=[\w*])[= ][\w*][\w*.+]*)?(?=[ \t]*(?:$|["'](?!:)|[];)#\\,]|-))"""
)
_IN_A_TABLE = (
    r"""["']?[ \t]*=[ \t]*(?:\{[^{}]*?\bversion[ \t]*=[ \t]*)?["']"""
    rf"""{_VERSIONS}(?P<build>\*)?(?=["'])"""
)
_EXACT = ("", "=", "==", "===")
_SERIES = ("~=", "^", "~")
_MARKED_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Edited(NamedTuple):
    text: str
    change: Change
    pairs: list[tuple[Declared, Declared]]
    """Each requirement that changes, before and after."""


def edited(path: Path, data: bytes, need_of: Callable[[Declared], Need | None]) -> Edited | None:
    """None unless all the file's needs are then met, and all else in it reads as it did."""
    encoding = _MARKED_ENCODINGS.get(data[:2]) or json.detect_encoding(data)
    before = declared_in(path, data)
    needs = [need_of(each) if isinstance(each, Declared) else None for each in before]
    try:
        text = data.decode(encoding, "surrogateescape")
    except UnicodeError:
        return None
    places = defaultdict(list)
    for each, need in zip(before, needs, strict=True):
        if isinstance(each, Declared):
            places[each.line, each.name].append(need)
    starts = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
    splices: list[Splice] = []
    for (line, name), own in places.items():
        if any(own) and line < len(starts):
            start = starts[line - 1]
            written = text[start : starts[line]].rstrip("\r\n")
            # A script declares its requirements in comments.
            written = re.sub("^#", " ", written) if path.suffix == ".py" else written
            found = list(_spellings(name, written))
            if len(found) > len(own):
                return None  # The name stands on the line as something else too.
            splices += (_splice(m, start, n) for m, n in zip(found, own, strict=False) if n)
    change = Change(zlib.crc32(data), encoding, tuple(sorted(splices)))
    after = declared_in(path, change.applied_to(data))
    if len(before) != len(after) or not all(map(_is_as_meant, before, after, needs)):
        return None
    changed = ((old, new) for old, new in zip(before, after, strict=True) if old != new)
    pairs = [(a, b) for a, b in changed if isinstance(a, Declared) and isinstance(b, Declared)]
    return Edited(text, change, list(dict.fromkeys(pairs)))


def _is_as_meant(old: Declared | Unreadable, new: Declared | Unreadable, need: Need | None) -> bool:
    if not isinstance(old, Declared) or not isinstance(new, Declared):
        return str(old) == str(new)
    if need is None:
        return old == new
    is_the_same = new == old._replace(specifier=new.specifier, local=new.local)
    is_capped = need.cap is None or need.cap not in new.specifier
    return is_the_same and is_capped and old != new and need.version in new.specifier


def _spellings(name: str, line: str) -> Iterator[re.Match[str]]:
    named = r"(?<![\w./=@-])" + "[-_.]+".join(map(re.escape, name.split("-"))) + r"(?![\w.-])"
    code = _COMMENT.split(line, maxsplit=1)[0]
    for found in re.finditer(named, code, re.IGNORECASE):
        forms = (re.compile(form).match(code, found.end()) for form in (_IN_A_TABLE, _IN_A_STRING))
        if spelled := next(filter(None, forms), None):
            yield spelled


def _splice(spelled: re.Match[str], offset: int, need: Need) -> Splice:
    start = offset + spelled.start("versions")
    versions = rewritten(spelled["versions"], need)
    # conda's build string goes with the old version, unless it is a pattern or stands for PyPI.
    is_general = re.fullmatch(r"[= ](pypi_0|.*\*.*)", spelled["build"] or "")
    drops_build = spelled["build"] and not (is_general and versions[0] not in "<>")
    return Splice(start, offset + spelled.end("build" if drops_build else "versions"), versions)


def rewritten(versions: str, need: Need) -> str:
    """In the same syntax, be it pip's, Poetry's or conda's, with the clauses that do no harm."""
    clauses = list(_CLAUSE.finditer(versions))
    gap = clauses[0]["gap"] if clauses else ""
    if len(clauses) == 1 and need.keeps_pin:
        sign, number = clauses[0]["sign"], clauses[0]["number"]
        is_series = sign in _SERIES or (sign in _EXACT and "*" in number)
        if is_series and "*" in number and not need.cap:
            return f"{sign}{gap}{'.'.join(need.version.split('.')[:2])}.*"
        if (is_series and not need.cap) or (sign in _EXACT and not is_series):
            return f"{sign}{gap}{need.version}"
    kept = [each for clause in clauses if (each := _kept(clause, need))]
    if clauses and not any(each.startswith(">") for each in kept):
        kept.insert(0, f">={gap}{need.floor}")
    if need.cap:
        kept.append(f"<{gap}{need.cap}")
    comma = re.search(r"[ \t]*,[ \t]*", versions)
    return (comma[0] if comma else ",").join(dict.fromkeys(kept))


def _kept(clause: re.Match[str], need: Need) -> str | None:
    sign, number, version = clause["sign"], release(clause["number"]), release(need.version)
    if sign in (">", ">="):
        is_right = release(need.floor) <= number and (number, sign) <= (version, ">=")
        return clause[0] if is_right else f">={clause['gap']}{need.floor}"
    if sign == "!=":
        width = clause["number"].count(".") if "*" in clause["number"] else None
        return clause[0] if number[:width] != version[:width] else None
    is_above = sign in ("<", "<=") and (number, sign) >= (version, "<=")
    return clause[0] if is_above and not need.cap else None
