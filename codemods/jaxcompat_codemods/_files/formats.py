"""The kinds of file, their size limits and their encodings."""

from __future__ import annotations

import codecs
import io
import tokenize
from pathlib import PurePath

from jaxcompat_codemods._files.document import Cell, Document, FileError, Kind, Place, Position

KINDS: dict[str, Kind] = {
    ".py": "module",
    ".pyw": "module",
    ".pyi": "stub",
    ".ipynb": "notebook",
    ".md": "markdown",
    ".markdown": "markdown",
    ".rst": "rst",
}
MEGABYTE = 1_000_000
SOURCE_LIMIT = 10 * MEGABYTE
NOTEBOOK_LIMIT = 200 * MEGABYTE


def kind_of(path: PurePath) -> Kind:
    """A file with an unknown suffix, such as a script, was named by the user and is Python."""
    return KINDS.get(path.suffix.lower(), "module")


def size_limit(kind: Kind) -> int:
    return NOTEBOOK_LIMIT if kind == "notebook" else SOURCE_LIMIT


def check_size(size: int, limit: int, what: str = "it") -> None:
    if size > limit:
        raise FileError(f"{what} is larger than the limit of {limit // MEGABYTE} MB")


def decode(data: bytes, kind: Kind) -> tuple[str, str]:
    """The text, and the encoding that turns it back into the same bytes."""
    if b"\0" in data:
        raise FileError("it has null bytes, so it is binary or UTF-16; save it as UTF-8")
    encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    try:
        if kind in ("module", "stub"):
            encoding = tokenize.detect_encoding(io.BytesIO(data).readline)[0]
        # A page declares no encoding, and what is not UTF-8 in its prose does no harm.
        errors = "surrogateescape" if kind in ("markdown", "rst") else "strict"
        return data.decode(encoding, errors), encoding
    except UnicodeDecodeError as error:
        place = Place(Position(data.count(b"\n", 0, error.start) + 1, 1))
        raise FileError(f"it is not valid {error.encoding}; save it as UTF-8", place) from None
    except (SyntaxError, LookupError) as error:
        raise FileError(f"its encoding cannot be read: {error}") from None


def encode(text: str, encoding: str) -> bytes:
    return text.encode(encoding, "surrogateescape")


def parse(text: str, kind: Kind) -> Document:
    if kind == "notebook":
        from jaxcompat_codemods._files.notebook import code_cells

        return Document(kind, text, code_cells(text))
    if kind == "markdown":
        from jaxcompat_codemods._files.markdown import python_blocks

        return Document(kind, text, tuple(python_blocks(text)))
    if kind == "rst":
        from jaxcompat_codemods._files import restructured_text

        return Document(kind, text, tuple(restructured_text.python_blocks(text)))
    return Document(kind, text, (Cell(text, text),))
