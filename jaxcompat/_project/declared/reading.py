"""Hands each file to the reader of its format, and follows the files that it includes."""

from __future__ import annotations

import os
import warnings
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from jaxcompat._project.declared import files
from jaxcompat._project.declared.files import Role
from jaxcompat._project.declared.markers import only_where
from jaxcompat._project.declared.model import (
    Cutoff,
    Declarations,
    Declared,
    Extra,
    Finding,
    Included,
    Index,
    Pythons,
    Source,
    with_indexes,
)
from jaxcompat._project.declared.readers import reader_for
from jaxcompat._project.files import OnError, Unreadable, decoded
from jaxcompat._project.once import remembered


def _warn(problem: Unreadable) -> None:
    warnings.warn(f"jaxcompat {problem}", stacklevel=2)


def requirements_of(
    root: Path,
    on_error: OnError = _warn,
    scripts: Collection[Path] = (),
    code: Collection[Path] = (),
) -> list[Declared]:
    """All that the project in `root` declares, with what is nearest to the scripts first.

    Args:
        scripts: What will be run. Their own declarations count, and those in their folders. If
            each has a PEP 723 block, all else is optional.
        code: The project's modules and notebooks. A folder that holds half of them counts too,
            and so do the `pip install` lines of notebooks at the top or one folder down.
    """
    own = [file for script in scripts for file in files.own_files(script)]
    roles = dict.fromkeys(own, Role())
    above = [each for script in scripts for each in script.parents if root in each.parents]
    for folder in dict.fromkeys([*above, root]):
        for file in files.declaring_files(folder, on_error):
            roles.setdefault(file, files.role_of(file, folder))
    beside = (files.declaring_files(each) for each in files.folders_with_most(code, root))
    notebooks = (each for each in code if each.suffix == ".ipynb" and root in each.parents[:2])
    only = files.own_files(next(iter(code))) if len(code) == 1 else []
    for file in (*(file for found in beside for file in found), *notebooks, *only):
        roles.setdefault(file, files.role_of(file, root))
    declared = _declarations(roles, on_error).requirements
    if scripts and {each.file for each in declared if each.file.suffix != ".ipynb"} >= {*scripts}:
        return [each if each.file in own else each._replace(is_optional=True) for each in declared]
    return declared


def declarations_in(paths: Iterable[Path], root: Path, on_error: OnError = _warn) -> Declarations:
    """What these files of the project in `root` declare, with the files that they include."""
    return _declarations({path: files.role_of(path, root) for path in paths}, on_error)


def declared_in(path: Path, data: bytes) -> list[Declared | Unreadable]:
    """What one file would declare if it held these bytes, without the files that it includes."""
    found = _read(path, path.suffix == ".py", decoded(data))
    return [each for each in found if isinstance(each, Declared | Unreadable)]


def _declarations(roles: dict[Path, Role], on_error: OnError) -> Declarations:
    read: dict[tuple[str, bool], Path] = {}

    def found_in(path: Path, role: Role) -> Iterator[Finding]:
        if (key := (os.path.realpath(path), role.is_constraint)) in read:
            return
        read[key] = path
        for each in _read_from_disk((path, path in roles)):
            if isinstance(each, Included):
                is_optional = role.is_optional or each.is_optional
                inner = Role(is_optional, role.is_stray, role.is_constraint or each.is_constraint)
                yield from found_in(Path(os.path.normpath(each.file)), inner)
            elif isinstance(each, Declared):
                yield each._replace(
                    is_optional=role.is_optional or each.is_optional,
                    is_extra=each.is_extra and not role.is_optional,
                    is_stray=role.is_stray,
                    is_constraint=role.is_constraint or each.is_constraint,
                )
            elif isinstance(each, Unreadable | Index) or not (role.is_optional or role.is_stray):
                yield each

    # A file that both a required and an optional one include is required.
    ordered = sorted(roles, key=lambda path: (roles[path], bool(files.system_of(path))))
    found = [each for path in ordered for each in with_indexes(found_in(path, roles[path]))]
    for each in found:
        if isinstance(each, Unreadable):
            on_error(each)
    return Declarations(
        _for_their_systems([each for each in found if isinstance(each, Declared)]),
        [each for each in found if isinstance(each, Pythons)],
        [each.name for each in found if isinstance(each, Extra)],
        [each for each in found if isinstance(each, Cutoff)],
        list(read.values()),
    )


def _for_their_systems(declared: list[Declared]) -> list[Declared]:
    """A file that is named for a system is for it alone, unless the project offers no other."""
    systems = {file: files.system_of(file) for file in {each.file for each in declared}}
    offered = {systems[each.file] for each in declared if not (each.is_optional or each.is_stray)}
    return [
        only_where(each, f"sys_platform == '{system}'")
        if (system := systems[each.file]) and offered - {system}
        else each
        for each in declared
    ]


@remembered
def _read_from_disk(path_and_is_given: tuple[Path, bool]) -> list[Finding]:
    return _read(*path_and_is_given)


def _read(path: Path, is_given: bool, text: str | None = None) -> list[Finding]:
    """A file whose name tells nothing is a list if another includes it, and else a script."""
    is_list = not is_given or path.suffix in (".txt", ".in")
    reader = reader_for(files.format_of(path) or ("list" if is_list else "script"))
    try:
        if path.exists() and not path.is_file():
            return [Unreadable(path, "it is not a regular file")]
        source = Source(path, text)
        if source.text.startswith("version https://git-lfs"):
            return [Unreadable(path, "it is a Git LFS pointer; `git lfs pull` fetches the file")]
        return list(reader(source))
    except OSError as error:
        return [Unreadable.from_error(path, error)]
    except (ValueError, SyntaxError, RecursionError) as error:
        return [Unreadable(path, " ".join(str(error).split()))]
    except (AttributeError, LookupError, TypeError):
        return [Unreadable(path, "it does not have the layout that its name calls for")]
