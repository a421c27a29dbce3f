"""Write what is made from the catalog: the mirror, the table of changed names and the pages."""

from __future__ import annotations

from pathlib import Path

from jaxcompat._catalog import changed_names, index
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tools import mirror_modules, reference_pages, rules_page

ROOT = Path(__file__).parents[1]


def pages() -> dict[Path, str]:
    reference = {ROOT / "docs/reference" / name: t for name, t in reference_pages.render().items()}
    return {**reference, ROOT / "docs/rules.md": rules_page.render()}


def modules() -> dict[Path, str]:
    return {ROOT / "jaxcompat" / name: text for name, text in mirror_modules.render().items()}


def table_of_changed_names() -> str:
    namespaces = index.namespaces() - {index.PROCESS_WIDE}
    rows = changed_names.rows_for(e for each in namespaces for e in index.in_namespace(each))
    return "\n".join(["# Written by `python -m tools.generate`.", *map(" ".join, rows.items()), ""])


def pages_on_disk() -> list[Path]:
    return [*ROOT.glob("docs/reference/*.md"), *ROOT.glob("docs/rules.md")]


def modules_on_disk() -> list[Path]:
    files = ROOT.glob("jaxcompat/**/*.py")
    return [file for file in files if mirror_modules.NOTICE in file.read_text(encoding="utf-8")]


def main() -> None:
    if versions.installed() != NEWEST:
        raise SystemExit(f"The mirror lists the modules of JAX {NEWEST}; install it first.")
    files = {**pages(), **modules(), Path(changed_names.TABLE): table_of_changed_names()}
    for stale in {*pages_on_disk(), *modules_on_disk()} - files.keys():
        stale.unlink()
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
