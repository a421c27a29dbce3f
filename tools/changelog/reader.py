"""Splits one of JAX's changelogs into items, each named by a digest of its words."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from jaxcompat._catalog.releases import OLDEST_KNOWN, release

UNRELEASED = "unreleased"

_HEADING = re.compile(r"(jax(?:lib)?) \(?(\d+(?:\.\d+)+)", re.IGNORECASE)
_FIRST_JAXLIB = release("0.1.56")  # The first to come out after JAX 0.2.0.
_LONGEST_CAPTION = 4


class Item(NamedTuple):
    section: str
    """Such as `jax 0.4.13`, `jaxlib 0.4.13` or `unreleased`."""
    caption: str
    text: str

    @property
    def digest(self) -> str:
        """The same however the item is wrapped, marked up or filed under a release."""
        words = re.findall(r"\w+", re.sub(r"\{[\w:-]+\}", "", self.text).lower())
        return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]


def read(markdown: str) -> Iterator[Item]:
    """The items of the releases that came after JAX 0.2.0."""
    section = None
    for node in SyntaxTreeNode(MarkdownIt().parse(markdown)).children:
        if node.type == "heading":
            section = _section(_text(node)) if node.tag == "h2" else section
        elif section and node.type != "html_block":
            yield from (Item(section, *each) for each in _items(node, ""))


def _section(heading: str) -> str | None:
    match = _HEADING.search(heading)
    if match is None:
        return UNRELEASED if UNRELEASED in heading.lower() else None
    package, version = match[1].lower(), release(match[2])
    is_known = version >= _FIRST_JAXLIB if package == "jaxlib" else version > OLDEST_KNOWN
    return f"{package} {version}" if is_known else None


def _items(node: SyntaxTreeNode, caption: str) -> Iterator[tuple[str, str]]:
    if node.type.endswith("_list"):
        for child in node.children:
            yield from _items(child, caption)
    elif _is_caption(node):
        for child in node.children[1:]:
            yield from _items(child, _text(node.children[0]).rstrip(":"))
    elif (text := _text(node)) and not text.startswith("[GitHub commits]"):
        yield caption, text


def _is_caption(node: SyntaxTreeNode) -> bool:
    """A bullet such as "Breaking changes", which only gathers the bullets below it."""
    if node.type != "list_item" or not node.children:
        return False
    words = _text(node.children[0])
    return len(words.split()) <= _LONGEST_CAPTION and not re.search(r"[`\[]", words)


def _text(node: SyntaxTreeNode) -> str:
    if node.type == "inline" or not node.children:
        return " ".join(node.content.split())
    return " ".join(map(_text, node.children))
