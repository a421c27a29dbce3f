"""Finds PyTorch's builds for the CPU and for each CUDA, which PyPI does not carry."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any
from urllib.parse import unquote, urlsplit

from packaging.utils import parse_wheel_filename

from jaxcompat._project.toml import parse_toml
from jaxcompat._revive.installer import Uv, UvError
from jaxcompat._revive.python import Python

VARIABLE = "JAXCOMPAT_TORCH_INDEX"
PYTORCH = "https://download.pytorch.org/whl"
PYPI = "https://pypi.org/simple"


class TorchWheels:
    def __init__(self, uv: Uv, python: Python) -> None:
        self._uv, self._python = uv, python
        self._answers: dict[tuple[str, ...], list[str] | None] = {}
        self._is_unreachable = False

    @cached_property
    def _home(self) -> str:
        """Who has set uv to use a mirror may have no other way out, or may be allowed none."""
        if VARIABLE in os.environ:
            return os.environ[VARIABLE].rstrip("/")
        return PYTORCH if PYPI in (each.rstrip("/") for each in self._uv.indexes()) else ""

    @property
    def why_none(self) -> str:
        if not self._home:
            return f"your index has none, and {VARIABLE} names no other, such as {PYTORCH}"
        return f"{self._home} {'cannot be reached' if self._is_unreachable else 'has none'}"

    def requirements(
        self, releases: Iterable[str], build: str, may_look_elsewhere: bool
    ) -> list[str] | None:
        """For that build, such as `cpu`, of each `name==version`. None unless all can be had."""
        pins = tuple(f"{each}+{build}" for each in releases)
        if pins not in self._answers:
            self._answers[pins] = self._find(pins, build, may_look_elsewhere)
        return self._answers[pins]

    def _find(
        self, pins: tuple[str, ...], build: str, may_look_elsewhere: bool
    ) -> list[str] | None:
        with suppress(UvError):
            self._uv.describe(pins, "--only-binary", ":all:")
            return list(pins)
        if not may_look_elsewhere or not self._home or self._is_unreachable:
            return None
        # Only these wheels are taken from there, by address. That index has stale copies of others.
        try:
            listed = self._uv.describe(
                pins, "--only-binary", ":all:", f"--index={self._home}/{build}"
            )
        except UvError as error:
            self._is_unreachable = not error.is_unsatisfiable
            return None
        found = [self._address(package) for package in parse_toml(listed)["packages"]]
        return list(filter(None, found)) if all(found) else None

    def _address(self, package: dict[str, Any]) -> str | None:
        for wheel in package["wheels"]:
            url = wheel.get("url") or (self._uv.scratch / wheel["path"]).resolve().as_uri()
            tags = parse_wheel_filename(unquote(urlsplit(url).path).rpartition("/")[2])[3]
            if not tags.isdisjoint(self._python.tags):
                digest = wheel.get("hashes", {}).get("sha256")
                return f"{package['name']} @ {url}" + f"#sha256={digest}" * bool(digest)
        return None
