"""Write the files that are made from the catalog: the stubs, the reference and the rules page."""

from __future__ import annotations

from pathlib import Path

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tools import mirror_stubs, reference_pages, rules_page

ROOT = Path(__file__).parents[1]


def pages() -> dict[Path, str]:
    reference = {ROOT / "docs/reference" / name: t for name, t in reference_pages.render().items()}
    return {**reference, ROOT / "docs/rules.md": rules_page.render()}


def stubs() -> dict[Path, str]:
    return {ROOT / "jaxcompat" / name: text for name, text in mirror_stubs.render().items()}


def pages_on_disk() -> list[Path]:
    return [*ROOT.glob("docs/reference/*.md"), *ROOT.glob("docs/rules.md")]


def stubs_on_disk() -> list[Path]:
    return list(ROOT.glob("jaxcompat/**/*.pyi"))


def main() -> None:
    if versions.installed() != NEWEST:
        raise SystemExit(f"The stubs list the modules of JAX {NEWEST}; install it first.")
    files = {**pages(), **stubs()}
    for stale in {*pages_on_disk(), *stubs_on_disk()} - files.keys():
        stale.unlink()
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
