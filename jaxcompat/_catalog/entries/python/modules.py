"""Modules that Python and setuptools removed."""

from jaxcompat._catalog.model import APPROXIMATE, Removed


def _in_part(module: str, release: str, kept: str, advice: str) -> Removed:
    return Removed(
        module,
        release,
        f"jaxcompat._legacy.old_python.{module}",
        module=True,
        fidelity=APPROXIMATE,
        difference=f"It has only {kept}.",
        advice=advice,
    )


ENTRIES = [
    _in_part(
        "distutils",
        "3.12",
        "`version`, `util.strtobool`, `spawn.find_executable` and `dir_util.copy_tree`",
        "Install setuptools, which has all of it.",
    ),
    _in_part(
        "imp",
        "3.12",
        "`find_module`, `load_module`, `load_source`, `new_module` and `reload`",
        "Use `importlib`.",
    ),
    _in_part(
        "pkg_resources",
        "82.0.0",
        "`get_distribution`, `require`, `parse_version`, `iter_entry_points` and the functions "
        "that read resources",
        "Use `importlib.metadata` and `importlib.resources`, or install 'setuptools<82'.",
    ),
    Removed(
        "pipes",
        "3.13",
        "shlex",
        module=True,
        fidelity=APPROXIMATE,
        difference="It lacks `Template`.",
    ),
    *(
        Removed(
            f"typing.{name}",
            "3.13",
            "typing",
            module=True,
            fidelity=APPROXIMATE,
            difference="Names can be imported from it, but it is not an attribute of `typing`.",
        )
        for name in ("io", "re")
    ),
]
