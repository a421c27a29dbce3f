"""setup.cfg."""

from __future__ import annotations

import configparser

from jaxcompat._project.declared.extras import as_extra
from jaxcompat._project.declared.model import Extra, Found, Included, Source, marked
from jaxcompat._project.declared.pip_text import requirement_line
from jaxcompat._project.declared.spellings import python_versions


def read_setup_cfg(source: Source) -> Found:
    parser = configparser.ConfigParser(
        interpolation=None, strict=False, inline_comment_prefixes="#"
    )
    try:
        parser.read_string(source.text, source.path.name)
    except configparser.Error as error:
        raise ValueError(error) from error
    section = parser["options"].items() if parser.has_section("options") else ()
    options = {key.replace("-", "_"): value for key, value in section}
    yield from python_versions(options.get("python_requires", "").strip("'\""), source.path)
    yield from _lines(options.get("install_requires", ""), False, source)
    yield from _lines(options.get("tests_require", ""), True, source)
    if parser.has_section("options.extras_require"):
        for name, value in parser["options.extras_require"].items():
            yield Extra(name)
            yield from as_extra(name, _lines(value, True, source))


def _lines(value: str, is_optional: bool, source: Source) -> Found:
    if value.startswith("file:"):
        for name in value[5:].split(","):
            yield Included(source.path.parent / name.strip(), is_optional=is_optional)
        return
    # setuptools parts a value of one line at its semicolons, so that it can have no marker.
    is_list = "\n" not in value and not any(quote in value for quote in "'\"")
    for line in value.split(";") if is_list else value.splitlines():
        if line and "%(" not in line:
            found = requirement_line(line, source.path, source.line_of(f" {line}\n", line))
            yield from marked(found, is_optional=is_optional)
