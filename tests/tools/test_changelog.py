from collections import Counter

from click.testing import CliRunner

from jaxcompat._catalog import index
from jaxcompat._catalog.releases import RELEASES, release
from tools.changelog import coverage, reader
from tools.changelog.__main__ import main

CHANGELOG = """\
# Change log

## Unreleased

A remark.

## jax 0.4.30 (June 18, 2024)
* [GitHub commits](https://example.org/compare).
* Breaking changes:
  * {func}`jax.wobble` now
    wobbles:
    * even in 64-bit mode.
* `jax.shake` is gone.

## jaxlib 0.1.40
* Too early to matter.
"""
VERDICTS = coverage.verdicts()


def test_items_are_the_bullets_below_a_caption():
    assert list(reader.read(CHANGELOG)) == [
        ("unreleased", "", "A remark."),
        (
            "jax 0.4.30",
            "Breaking changes",
            "{func}`jax.wobble` now wobbles: even in 64-bit mode.",
        ),
        ("jax 0.4.30", "", "`jax.shake` is gone."),
    ]


def test_a_digest_follows_the_words_alone():
    def digests(text):
        return [item.digest for item in reader.read(text)]

    rewrapped = CHANGELOG.replace("now\n   ", "now").replace("{func}", "").replace("\n", "\r\n")
    assert digests(rewrapped) == digests(CHANGELOG)
    assert digests(CHANGELOG.replace("is gone", "is back"))[2] != digests(CHANGELOG)[2]


def test_the_tool_lists_what_is_not_mapped(tmp_path, monkeypatch):
    remark, wobble, shake = (item.digest for item in reader.read(CHANGELOG))
    rows = f'[reasons]\nnote = "A remark."\n[unreleased]\nnote = "{remark}"\n{wobble} = "jax.jit"\n'
    monkeypatch.setattr(coverage, "FILE", tmp_path / "map.toml")
    coverage.FILE.write_text(rows)
    (tmp_path / "CHANGELOG.md").write_text(CHANGELOG)
    result = CliRunner().invoke(main, [str(tmp_path / "CHANGELOG.md")])
    listed = f"jax 0.4.30  {shake}  `jax.shake` is gone.\n1 of 3 items are not mapped\n"
    assert (result.exit_code, result.output) == (1, listed)


def test_every_entry_that_the_map_names_is_in_the_catalog():
    paths = {entry.path for entry in index.everything()}
    assert [each for each in VERDICTS if not each.reason and not each.entries] == []
    assert {path for each in VERDICTS for path in each.entries} - paths == set()


def test_every_item_has_one_verdict():
    counts = Counter(each.digest for each in VERDICTS)
    assert [key for key, count in counts.items() if count > 1 or len(key) != 8] == []


def test_no_minor_release_was_passed_over():
    sections = {each.section for each in VERDICTS}
    read = {release(name[4:]) for name in sections if name.startswith("jax ")}
    assert {each[:2] for each in RELEASES if each <= max(read)} == {each[:2] for each in read}
