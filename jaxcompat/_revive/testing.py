"""What pytest needs before it will start on a project."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from packaging.specifiers import SpecifierSet

from jaxcompat._project.declared import Declared
from jaxcompat._project.files import is_regular, text_of
from jaxcompat._revive import known
from jaxcompat._revive.needs import Needs

_SETTINGS = ("pytest.ini", ".pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg")
# INI continues a value on indented lines, and TOML mostly indents the items of a list.
_ADDED_OPTIONS = re.compile(r"^addopts\b.*(?:\n[ \t\"'].*)*", re.MULTILINE)
_REMOVED_BY = {
    # The methods that nose called, a way to record warnings, and what a plugin needs.
    "8": re.compile(
        rb"(?m)^def (setup|teardown)\(\)|pytest\.(warns\(None|lazy_fixture)"
        rb"|^class Test\w*(\(\w*\))?:\s*\n(?:(?: {4}.*)?\n)*? {4}def (setup|teardown)\(self\)"
    ),
    # The hooks' older paths, a mark on a fixture, and a plugin that uses pytest's internals.
    "9": re.compile(
        rb"def pytest_\w+\([^)]*\b(path|startdir)\b|@pytest\.mark\..*\n\s*@pytest\.fixture"
        rb"|@pytest\.fixture.*\n\s*@pytest\.mark\.|pytest_cases"
    ),
}
_TYPE_CHECKERS = {"beartype", "typeguard"}
_A_TEST = re.compile(rb"^(def test|class Test|class \w+\([\w.]*TestCase\))", re.MULTILINE)


def defines_tests(file: Path) -> bool:
    """pytest runs a file of any name, if it is told to."""
    return file.suffix == ".py" and is_regular(file) and bool(_A_TEST.search(file.read_bytes()))


def add_pytest(needs: Needs, root: Path, declared: Iterable[Declared], files: list[Path]) -> None:
    """`files` are the tests and their `conftest.py`, which may need an earlier release."""
    for name in _needs_of_pytest(root, declared):
        needs.add(name, "the project has tests")
    needs.try_the_tool("pytest")
    if "pytest" in needs.wanted.keys() - needs.forced.keys():
        codes = {file: file.read_bytes() for file in files if is_regular(file)}
        for (release, removed), file in product(_REMOVED_BY.items(), codes):
            if removed.search(codes[file]):
                needs.forced["pytest"] = SpecifierSet(f"<{release}")
                needs.wanted["pytest"].origin = file.relative_to(root).as_posix()
                break


def _needs_of_pytest(root: Path, declared: Iterable[Declared]) -> list[str]:
    """The plugins that the project lists or whose options it sets, and the libraries those name."""
    files = filter(is_regular, (root / name for name in _SETTINGS))
    options = " ".join(found for file in files for found in _ADDED_OPTIONS.findall(text_of(file)))
    words = {*re.findall(r"(?<![\w-])(?:-n|-{0,2}[a-z]+)", options)}
    listed = {each.name for each in declared if not each.is_lock}
    plugins = known.PYTEST_PLUGINS
    wanted = {name for name, option in plugins.items() if option in words or name in listed}
    named = words & (_TYPE_CHECKERS | (listed & known.DISTRIBUTIONS))
    return ["pytest", *sorted(wanted | named)]
