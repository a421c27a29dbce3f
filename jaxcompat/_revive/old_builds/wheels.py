"""Packs an installed release into a wheel again, with metadata that uv can read."""

from __future__ import annotations

import re
import zipfile
from pathlib import Path

from jaxcompat._revive.old_builds.sitecustomize import strictly

_THE_INSTALLERS = re.compile(r"\.lock|bin/.*|[^/]*\.dist-info/(INSTALLER|REQUESTED|RECORD|uv_.*)")


def repack(installed: Path, folder: Path) -> None:
    """`installed` holds that release alone."""
    info = next(installed.glob("*.dist-info"))
    tags = re.findall(r"^Tag: (\S+)", (info / "WHEEL").read_text("utf-8"), re.MULTILINE)
    parts = zip(*(tag.split("-") for tag in tags), strict=True)
    tag = "-".join(".".join(sorted(set(each))) for each in parts)
    paths = (path.relative_to(installed).as_posix() for path in installed.rglob("*"))
    names = [n for n in paths if (installed / n).is_file() and not _THE_INSTALLERS.fullmatch(n)]
    name, _, version = info.stem.rpartition("-")
    folder.mkdir(exist_ok=True)
    # The build number makes uv prefer it to the index's own wheel.
    file = folder / f"{name.replace('-', '_')}-{version}-1-{tag}.whl"
    with zipfile.ZipFile(file, "w", strict_timestamps=False) as wheel:
        for each in names:
            if installed / each == info / "METADATA":
                wheel.writestr(each, _readable((installed / each).read_text("utf-8", "replace")))
            else:
                wheel.write(installed / each, each)
        record = f"{info.name}/RECORD"
        wheel.writestr(record, "".join(f'"{each}",,\n' for each in [*names, record]))


def _readable(metadata: str) -> str:
    return re.sub(r"(?m)^Requires-(Dist|Python): .*", lambda line: strictly(line[0]), metadata)
