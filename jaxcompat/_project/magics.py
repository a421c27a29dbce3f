"""Turns what IPython accepts into Python of the same length."""

from __future__ import annotations

import keyword
import re

from jaxcompat._project.declared.python_source import parse_python
from jaxcompat._project.once import remembered

LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")

_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#[^\r\n]*)?[\r\n]+)*[ \t]*%%(\w+)")
_RUNS_ITS_BODY = frozenset({"time", "timeit", "capture", "prun", "debug", "memit"})

_TARGETS = r"(?:[\w.]+(?:[ \t]*,[ \t]*[\w.]+)*[ \t]*=[ \t]*)?"
_REST = r"(?:\\\r?\n|[^\r\n])*"
_MAGIC = re.compile(
    rf"""[ \t]*(?:
        {_TARGETS}(?P<escaped>[%!]{_REST})
        | (?P<help>\?{_REST} | [\w.*]+\?\??(?=[ \t]*(?:[\r\n]|\Z)))
        | (?P<automagic>(?:pip|conda|cd|ls|cat|mkdir|rm|cp|mv)[ \t]+(?:[\w~/]|[-.]\S){_REST})
    )""",
    re.VERBOSE,
)
_TIMER = re.compile(r"%(?:time|timeit|prun|memit)(?:[ \t]+-(?:[nrp][ \t]*\d+|[tcqo]+))*[ \t]")
_TOKEN = re.compile(
    r"""\"\"\"(?:\\.|[^\\])*?\"\"\" | '''(?:\\.|[^\\])*?'''
    | "(?:\\.|[^\\"\r\n])*" | '(?:\\.|[^\\'\r\n])*'
    | \#[^\r\n]* | \\\r?\n
    | (?P<open>[(\[{]) | (?P<close>[)\]}]) | (?P<end>\r\n|\r|\n)""",
    re.VERBOSE | re.DOTALL,
)
_DOTTED_NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*", re.ASCII)


@remembered
def as_python(code: str) -> tuple[str, str]:
    """The cell as Python and, if an outline has to stand in for it, the reason."""
    cell_magic = _CELL_MAGIC.match(code)
    if cell_magic and cell_magic[1] not in _RUNS_ITS_BODY:
        return "", f"it belongs to %%{cell_magic[1]}"
    if not syntax_error(code):
        return code, ""
    masked = _masked(code)
    error = syntax_error(masked)
    return (_outline(masked), error) if error else (masked, "")


def syntax_error(code: str) -> str:
    """Why `code` does not parse; empty if it does."""
    try:
        parse_python(code)
    except SyntaxError as error:
        return f"{error.msg}, on its line {error.lineno or 1}"
    except ValueError as error:
        return f"{error}, on its line 1"
    except (RecursionError, MemoryError):
        return "the code is nested too deeply, on its line 1"
    return ""


def _masked(code: str) -> str:
    parts, done, start = [], 0, 0
    while start < len(code):
        magic = _MAGIC.match(code, start)
        if magic and magic.lastgroup:
            parts += [code[done : magic.start(magic.lastgroup)], _mask(magic[magic.lastgroup])]
            done = start = magic.end()
        start = _next_statement(code, start)
    return "".join([*parts, code[done:]])


def _mask(magic: str) -> str:
    """A name as long as the magic. The statement that a timer runs stays, to be migrated."""
    timer = _TIMER.match(magic)
    if timer:
        kept = "_" * (timer.end() - 1) + ";" + magic[timer.end() :]
        if not syntax_error(kept):
            return kept
    first, *continued = LINE.findall(magic)
    return re.sub(r"[^\r\n]", "_", first) + re.sub(r"[^\r\n]", " ", "".join(continued))


def _next_statement(code: str, start: int) -> int:
    """Inside brackets and strings, a line that begins with `%` or `!` is no magic."""
    depth = 0
    for token in _TOKEN.finditer(code, start):
        depth += (token.lastgroup == "open") - (token.lastgroup == "close")
        if token.lastgroup == "end" and depth <= 0:
            return token.end()
    return len(code)


def _outline(code: str) -> str:
    """The imports and names of code that does not parse, so that they still count as used."""
    outline = []
    for line in LINE.findall(code):
        statement = line.partition("#")[0].strip()
        if syntax_error(statement):
            names = _DOTTED_NAME.findall(statement)
            statement = "; ".join(n for n in names if not any(map(keyword.iskeyword, n.split("."))))
        outline.append(statement + "\n")
    return "".join(outline)
