"""conda's environment files."""

from __future__ import annotations

import re
from typing import Any

from jaxcompat._catalog.dates import LIBRARIES
from jaxcompat._project.declared.conda_platforms import marker_of_selector
from jaxcompat._project.declared.markers import all_only_where
from jaxcompat._project.declared.model import Found, Source, marked, unreadable
from jaxcompat._project.declared.pip_text import requirement_line
from jaxcompat._project.declared.spellings import from_conda

_SELECTOR = re.compile(r"#\s*\[([^][]+)\]\s*$")
_MAY_DATE = rf"({'|'.join(['jax', 'haiku', *LIBRARIES])}).*\d"


def read_environment(source: Source) -> Found:
    """Also reads conda-lock's `# [osx]` and `category`, and micromamba's `sel(osx):`."""
    if "dependencies" not in source.text:
        return
    lines = source.text.split("\n")

    def found_in(node: Any, key: str) -> Found:
        number = node.start_mark.line + 1
        comment = _SELECTOR.search(lines[number - 1])
        if node.id == "scalar":
            read = requirement_line if key == "pip" else from_conda
            selector = key[4:-1] if key.startswith("sel(") else comment and comment[1]
            found = read(node.value, source.path, number)
            yield from all_only_where(found, selector and marker_of_selector(selector))
        elif node.id == "sequence":
            for item in node.value:
                yield from found_in(item, key)
        else:
            for name, value in node.value:
                if name.value == "pip" or name.value.startswith("sel("):
                    yield from all_only_where(
                        found_in(value, name.value), comment and marker_of_selector(comment[1])
                    )
                else:
                    line = lines[name.start_mark.line].strip()
                    yield unreadable(line, "is not a requirement", source.path, number)

    document = _composed(source)
    top = {key.value: value for key, value in document.value} if document else {}
    if "dependencies" in top:
        found = found_in(top["dependencies"], "")
        is_main = "category" not in top or top["category"].value == "main"
        yield from found if is_main else marked(found, is_optional=True)


def _composed(source: Source) -> Any:
    """Nodes know their lines."""
    try:
        import yaml
    except ImportError:
        # jaxcompat-runtime comes without it. The file may hold the pin that decides the results.
        if not re.search(_MAY_DATE, source.text):
            return None
        advice = "install it, or give `install()` an `as_of`"
        raise RuntimeError(f"jaxcompat needs PyYAML to read {source.path}: {advice}") from None
    try:
        return yaml.compose(source.text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(error) from error
