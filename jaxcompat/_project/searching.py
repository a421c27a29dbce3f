"""Searches much text for a regular expression that seldom matches.

`re` tries a pattern at nearly every character unless it starts with plain text. Looking first for
a piece of text that each match must hold is about ten times as fast.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

_TOKEN = re.compile(r"\((?:\w+\|)*\w+\)|\[\^?\]?(?:\\.|[^\]\\])*\]|\{[\d,]*\}|\\.|.", re.DOTALL)
_PLAIN = re.compile(r"[^.^$*+?{\\\[|()]|\\\W")
# Flags, comments and numbered characters change what the rest of the pattern means.
_BEYOND_THIS_READER = re.compile(r"\(\?[a-zA-Z]*[ix#]|\\[xuUN\d]")


@lru_cache(maxsize=1024)
def matcher(pattern: str) -> Callable[[str], bool]:
    """A function that tells whether `re.search` would find the pattern in a text."""
    pieces = _required_pieces(pattern)
    return lambda text: any(map(text.__contains__, pieces)) and bool(re.search(pattern, text))


def _required_pieces(pattern: str) -> list[str]:
    """Every match holds one of these."""
    if _BEYOND_THIS_READER.search(pattern):
        return [""]
    # For each alternative: lists of pieces, of which a match holds one from each list.
    alternatives: list[list[list[str]]] = [[[""]]]
    depth, tokens = 0, _TOKEN.findall(pattern)
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        depth += (token == "(") - (token == ")")
        required = alternatives[-1]
        if depth or following.startswith(("*", "?", "{")):
            required.append([""])
        elif token == "|":
            alternatives.append([[""]])
        elif _PLAIN.fullmatch(token):
            required[-1][0] += token[-1]
        else:
            required += [token[1:-1].split("|"), [""]] if token[0] == "(" else [[""]]
    best = (max(each, key=lambda pieces: min(map(len, pieces))) for each in alternatives)
    return [piece for pieces in best for piece in pieces]
