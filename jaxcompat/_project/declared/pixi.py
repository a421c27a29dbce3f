"""pixi.toml, and the same tables under `[tool.pixi]`."""

from __future__ import annotations

from typing import Any

from jaxcompat._project.declared.conda_platforms import marker_of_platform
from jaxcompat._project.declared.extras import as_extra
from jaxcompat._project.declared.markers import all_only_where
from jaxcompat._project.declared.model import Declared, Found, Index, Pythons, Source
from jaxcompat._project.declared.spellings import from_conda
from jaxcompat._project.declared.tables import by_name
from jaxcompat._project.toml import parse_toml


def read_pixi_manifest(source: Source) -> Found:
    return from_pixi(parse_toml(source.text), source)


def from_pixi(manifest: dict[str, Any], source: Source) -> Found:
    """A feature is optional unless the default environment has it."""
    default = manifest.get("environments", {}).get("default", [])
    required = default.get("features", []) if isinstance(default, dict) else default
    yield from _feature(manifest, source)
    for name, feature in manifest.get("feature", {}).items():
        found = _feature(feature, source)
        yield from found if name in required else as_extra(name, found)


def _feature(feature: dict[str, Any], source: Source) -> Found:
    options = feature.get("pypi-options", {})
    if "index-url" in options:
        yield Index(options["index-url"], True)
    yield from (Index(url, False) for url in options.get("extra-index-urls", ()))
    general = list(_dependencies(feature, source))
    targeted = [
        each
        for platform, target in feature.get("target", {}).items()
        for each in all_only_where(_dependencies(target, source), marker_of_platform(platform))
    ]
    # What a target says of a package replaces what is said for all platforms.
    replaced = {
        each.name
        for each in targeted
        if isinstance(each, Declared) and each.marker and each.marker.evaluate()
    }
    yield from (e for e in general if not (isinstance(e, Declared) and e.name in replaced))
    yield from targeted


def _dependencies(table: dict[str, Any], source: Source) -> Found:
    for name, value in table.get("dependencies", {}).items():
        versions = value.get("version", "") if isinstance(value, dict) else value
        line = source.line_of(f"\n{name} ", f"\n{name}=", name)
        found = from_conda(f"{name} {versions}", source.path, line)
        # The Python of an environment is no limit on the package.
        yield from (each for each in found if not isinstance(each, Pythons))
    yield from by_name(table.get("pypi-dependencies", {}), source, {})
