"""Keeps the passwords and tokens in URLs out of what is printed, stored or digested."""

from __future__ import annotations

import hashlib
import re

# A name with no password is a token, except in ssh's `git@`.
_USER = re.compile(r"(?<=ssh://)[^\s/:@]*:[^\s/]*@|(?<!ssh://)(?<=://)[^\s/]*@")
_PARAMETER = re.compile(
    r"(?<=[?&])[\w-]*(token|sig|signature|key|secret|password|credential|auth)=[^\s&#`'\"]*&?",
    re.IGNORECASE,
)


def without_credentials(text: str) -> str:
    return _PARAMETER.sub("", _USER.sub("", text))


def digest(*values: object) -> str:
    text = without_credentials(repr(values))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
