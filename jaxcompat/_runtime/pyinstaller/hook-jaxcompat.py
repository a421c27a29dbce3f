"""Tells PyInstaller about the code that jaxcompat finds by name at run time."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_FOUND_BY_NAME = ("_backports", "_catalog", "_jax", "_legacy", "_runtime")

hiddenimports = [
    ".".join(file.relative_to(_PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for folder in _FOUND_BY_NAME
    for file in sorted((_PACKAGE / folder).rglob("*.py"))
    if file.parent.name not in ("pyinstaller", "startup") and file.stem != "pytest_plugin"
]
# The catalog lists its own folders, which an archive does not allow.
module_collection_mode = "py"
