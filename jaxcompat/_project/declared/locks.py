"""The lock files of Pipenv, Poetry, PDM and uv."""

from __future__ import annotations

import json
import re

from jaxcompat._project.declared.model import Found, Source
from jaxcompat._project.declared.spellings import from_pip
from jaxcompat._project.declared.tables import by_name, marked

# Tools write these files, a key to a line. A TOML parser would spend long on their hashes.
_PACKAGE = re.compile(r"^\[\[package\]\]\n((?:[\w-]+ = .*\n)+)", re.MULTILINE)


def read_toml_lock(source: Source) -> Found:
    for package in _PACKAGE.finditer(source.text + "\n"):
        keys = dict(line.split(" = ", 1) for line in package[1].rstrip("\n").split("\n"))
        is_folder = re.search(r"\b(editable|virtual|directory) =", keys.get("source", ""))
        if "name" in keys and "version" in keys and not is_folder:
            line = source.line_of(f"[[package]]\n{package[1]}") + 1 + list(keys).index("name")
            text = f"{keys['name']}=={keys['version']}".replace('"', "")
            is_optional = keys.get("category") == '"dev"' or keys.get("optional") == "true"
            found = from_pip(text, source.path, line)
            yield from marked(found, is_lock=True, is_optional=is_optional)


def read_pipfile_lock(source: Source) -> Found:
    document = json.loads(source.text)
    for section in ("default", "develop"):
        found = by_name(document.get(section, {}), source)
        yield from marked(found, is_lock=True, is_optional=section == "develop")
