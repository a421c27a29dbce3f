"""Write the files that are made from the catalog: the mirror, the reference and the rules page."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

from jaxcompat._catalog import index, twins
from jaxcompat._catalog.model import CallForm, OldResult
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tools import mirror_modules, reference_pages, rules_page

ROOT = Path(__file__).parents[1]


def pages() -> dict[Path, str]:
    reference = {ROOT / "docs/reference" / name: t for name, t in reference_pages.render().items()}
    return {**reference, ROOT / "docs/rules.md": rules_page.render()}


def modules() -> dict[Path, str]:
    return {ROOT / "jaxcompat" / name: text for name, text in mirror_modules.render().items()}


def twins_table() -> str:
    names = defaultdict(set)
    for entry in index.everything():
        if isinstance(entry, CallForm | OldResult) and twins.has_twin(entry.owner):
            names[entry.owner].add(entry.name)
    rows = (" ".join([module, *sorted(names[module])]) for module in sorted(names))
    return "\n".join(["# Written by `python -m tools.generate`.", *rows, ""])


def pages_on_disk() -> list[Path]:
    return [*ROOT.glob("docs/reference/*.md"), *ROOT.glob("docs/rules.md")]


def modules_on_disk() -> list[Path]:
    files = ROOT.glob("jaxcompat/**/*.py")
    return [file for file in files if mirror_modules.NOTICE in file.read_text(encoding="utf-8")]


def main() -> None:
    if versions.installed() != NEWEST:
        raise SystemExit(f"The mirror lists the modules of JAX {NEWEST}; install it first.")
    files = {**pages(), **modules(), Path(twins.TABLE): twins_table()}
    for stale in {*pages_on_disk(), *modules_on_disk()} - files.keys():
        stale.unlink()
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
