"""Starts with each Python that builds an old release, and has setuptools take what it once took.

It stands alone, since nothing of ours is installed there.
"""

from __future__ import annotations

import configparser
import re
from typing import Any

_LAX_VERSION = re.compile(r"([<>]=?\s*\d+(?:\.\d+)*)\.\*|(?<=\d)\.(?=\s*(?:[,;)]|$))")


def strictly(requirement: str) -> str:
    """Old installers took `>=1.9.*` and `>=3.`."""
    return _LAX_VERSION.sub(lambda found: found[1] or "", requirement)


def _all_strictly(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _all_strictly(each) for key, each in value.items()}
    if isinstance(value, str):
        return "\n".join(map(strictly, value.split("\n")))
    return value and [_all_strictly(str(each)) for each in value]


def _wrap_setup() -> None:
    try:
        import setuptools  # type: ignore[import-untyped, import-not-found, unused-ignore]
    except ImportError:
        return
    real = setuptools.setup

    def setup(**fields: Any) -> Any:
        fields.pop("tests_require", None)
        for name in {"install_requires", "extras_require", "python_requires"} & fields.keys():
            fields[name] = _all_strictly(fields[name])
        return real(**fields)

    setuptools.setup = setup


def _restore_configparser() -> None:
    """Every `versioneer.py` from before 2021 uses these, which Python 3.12 removed."""
    vars(configparser).setdefault("SafeConfigParser", configparser.ConfigParser)
    configparser.RawConfigParser.readfp = configparser.RawConfigParser.read_file  # type: ignore[attr-defined, unused-ignore]


if __name__ == "sitecustomize":
    _restore_configparser()
    _wrap_setup()
