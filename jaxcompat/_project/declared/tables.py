"""pyproject.toml, Pipfile, setup.cfg and conda's environment files."""

from __future__ import annotations

import sys
from typing import Any

from jaxcompat._project.declared.model import Declared, Found, Source
from jaxcompat._project.declared.pip_text import requirement_line
from jaxcompat._project.declared.spellings import from_conda, from_pip, in_pep_440


def marked(found: Found, **marks: Any) -> Found:
    for each in found:
        yield each._replace(**marks) if isinstance(each, Declared) else each


def read_pyproject(source: Source) -> Found:
    document = _toml(source)
    project, tools = document.get("project", {}), document.get("tool", {})
    yield from _strings(project.get("dependencies", ()), source)
    for group in (
        *project.get("optional-dependencies", {}).values(),
        *document.get("dependency-groups", {}).values(),
        *tools.get("pdm", {}).get("dev-dependencies", {}).values(),
        tools.get("uv", {}).get("dev-dependencies", ()),
    ):
        yield from marked(_strings(group, source), is_optional=True)
    flit = tools.get("flit", {}).get("metadata", {})
    yield from _strings(flit.get("requires", ()), source)
    for group in flit.get("requires-extra", {}).values():
        yield from marked(_strings(group, source), is_optional=True)
    poetry = tools.get("poetry", {})
    yield from by_name(poetry.get("dependencies", {}), source)
    groups = [group.get("dependencies", {}) for group in poetry.get("group", {}).values()]
    for group in (poetry.get("dev-dependencies", {}), *groups):
        yield from marked(by_name(group, source), is_optional=True)


def read_pipfile(source: Source) -> Found:
    document = _toml(source)
    yield from by_name(document.get("packages", {}), source)
    yield from marked(by_name(document.get("dev-packages", {}), source), is_optional=True)


def read_setup_cfg(source: Source) -> Found:
    import configparser

    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(source.text, source.path.name)
    except configparser.Error as error:
        raise ValueError(error) from error
    yield from _lines(parser.get("options", "install_requires", fallback=""), source)
    optional = [parser.get("options", "tests_require", fallback="")]
    if parser.has_section("options.extras_require"):
        optional += parser["options.extras_require"].values()
    for value in optional:
        yield from marked(_lines(value, source), is_optional=True)


def read_conda_environment(source: Source) -> Found:
    if "dependencies" not in source.text:
        return
    try:
        import yaml
    except ImportError:
        # jaxcompat-runtime comes without it. The file may hold the pin that decides the results.
        advice = "install it, or give `install()` an `as_of`"
        raise RuntimeError(f"jaxcompat needs PyYAML to read {source.path}: {advice}") from None

    try:
        document = yaml.load(source.text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(error) from error
    for item in document.get("dependencies") or ():
        if isinstance(item, str):
            yield from from_conda(item, source.path, source.line_of(f"- {item}", item))
        else:
            for line in item.get("pip") or ():
                yield from requirement_line(line, source.path, source.line_of(f"- {line}", line))


def by_name(table: dict[str, Any], source: Source) -> Found:
    """Poetry's and Pipenv's tables, from a name to versions or to a table of details."""
    for name, value in table.items():
        line = source.line_of(f"\n{name} ", f"\n{name}=", f'"{name}":', f'\n"{name}"', name)
        for choice in value if isinstance(value, list) else [value]:
            details = choice if isinstance(choice, dict) else {"version": choice}
            if name == "python" or "path" in details:
                continue
            text = f"{name}[{','.join(details.get('extras', ()))}]"
            if "git" in details:
                refs = [details[key] for key in ("rev", "tag", "ref", "branch") if key in details]
                text += " @ " + "@".join([f"git+{details['git'].removeprefix('git+')}", *refs[:1]])
            elif url := details.get("url") or details.get("file"):
                text += f" @ {url}"
            else:
                text += in_pep_440(details.get("version", ""))
            if "markers" in details:
                text += f" ; {details['markers']}"
            found = from_pip(text, source.path, line)
            yield from marked(found, is_optional=bool(details.get("optional")))


def _strings(items: list[Any], source: Source) -> Found:
    for item in items:
        if isinstance(item, str):
            yield from from_pip(item, source.path, source.line_of(f'"{item}"', f"'{item}'", item))


def _lines(value: str, source: Source) -> Found:
    if value.startswith("file:"):
        value = "\n".join(f"-r {name.strip()}" for name in value[5:].split(","))
    for line in value.splitlines():
        if line and "%(" not in line:
            yield from requirement_line(line, source.path, source.line_of(f" {line}\n", line))


def _toml(source: Source) -> dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    return tomllib.loads(source.text)
