import errno
import os
import stat
from pathlib import Path

import pytest

from jaxcompat._project.python.source import Edit
from jaxcompat_codemods._model import Outcome


@pytest.mark.parametrize(
    "source",
    [
        b"x = 1\r\ny = old\r\n",
        b"x = 1\ry = old\r",
        b"x = 1\r\ny = 2\nz = old",
        b"\xef\xbb\xbfold = '\xc3\xa9'\n",
        b"# -*- coding: latin-1 -*-\nx = '\xe9', old\n",
        "# coding: shift_jis\nx = '日本語', old\n".encode("shift_jis"),
        b"if x:\n\ty = old  \n\x0c\ntry: pass\nexcept E :\n\tpass\n",
    ],
)
def test_bytes_outside_an_edit_stay(migrated, source):
    assert migrated("a.py", source) == source.replace(b"old", b"new")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"\x7fELF\x00\x00 old", "binary"),
        ("x = old\n".encode("utf-16"), "UTF-16"),
        (b"\n\n\nx = old  # caf\xe9\n", "not valid utf-8"),
        (b"# coding: klingon\nx = old\n", "klingon"),
        (b"# coding: cp932\nx = old  # \xfa\x4a\n", "would change other bytes"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_the_run_goes_on(project, run, contents, cause):
    root = project({"bad.py": contents, "good.py": "old\n"})
    report = run()
    [problem] = report.problems
    assert (problem.path.name, report.exit_code) == ("bad.py", 2)
    assert cause in problem.reason
    assert (root / "bad.py").read_bytes() == contents
    assert (root / "good.py").read_text() == "new\n"


@pytest.mark.parametrize(("name", "megabytes"), [("a.py", 10), ("a.md", 10), ("a.ipynb", 200)])
def test_a_file_past_the_limit_is_refused_unread(project, run, monkeypatch, name, megabytes):
    os.truncate(project({name: ""}) / name, megabytes * 1_000_000 + 1)
    read, read_bytes = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path.name) or read_bytes(path))
    assert f"limit of {megabytes} MB" in run().problems[0].reason
    assert name not in read


def test_a_pipe_is_not_waited_for(project, run):
    os.mkfifo("pipe.py")
    assert "not a regular file" in run().problems[0].reason


def test_modes_and_links_stay(project, run):
    root = project({"real/tool.py": "old\n"})
    (root / "real/tool.py").chmod(0o751)
    (root / "link.py").symlink_to("real/tool.py")
    assert len(run("link.py").changed) == 1
    assert (root / "link.py").is_symlink()
    assert (root / "real/tool.py").read_text() == "new\n"
    assert stat.S_IMODE((root / "real/tool.py").stat().st_mode) == 0o751


def test_a_read_only_file_is_not_replaced(project, run, monkeypatch):
    root = project({"a.py": "old\n"})
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Root may write anything.
    assert run().problems[0].reason == "it is read-only"
    assert (root / "a.py").read_text() == "old\n"


def failing_with(error):
    def fail(*args):
        raise error

    return fail


def test_a_full_disk_leaves_the_file_whole(project, run, monkeypatch):
    root = project({"a.py": "old\n"})
    monkeypatch.setattr(os, "fsync", failing_with(OSError(errno.ENOSPC, "No space left")))
    report = run()
    assert "No space left" in report.problems[0].reason
    assert (report.exit_code, report.fixed) == (2, [])
    assert {path.name: path.read_text() for path in root.iterdir()} == {"a.py": "old\n"}


def test_hard_links_stay_one_file(project, run):
    root = project({"src/a.py": "gone\nold\n"})
    for name in ("src/b.py", "outside.py"):
        (root / name).hardlink_to(root / "src/a.py")
    assert run("src").exit_code == 0
    assert (root / "outside.py").read_text() == "new\n"
    assert (root / "src/b.py").stat().st_nlink == 3


def test_a_full_disk_leaves_a_hard_linked_file_whole(project, run, monkeypatch):
    root = project({"a.py": "split\n"})
    (root / "other").hardlink_to(root / "a.py")
    monkeypatch.setattr(os, "fsync", failing_with(OSError(errno.ENOSPC, "No space left")))
    assert run().exit_code == 2
    assert (root / "a.py").read_text() == "split\n"


def test_an_interrupt_leaves_the_file_whole(project, run, monkeypatch):
    root = project({"a.py": "old\n"})
    monkeypatch.setattr(os, "fsync", failing_with(KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        run()
    assert {path.name: path.read_text() for path in root.iterdir()} == {"a.py": "old\n"}


def test_a_file_saved_during_the_run_is_not_overwritten(project, run, toy):
    root = project({"a.py": "old\n"})

    def while_the_user_saves(unit, options):
        unit.path.write_text("saved\n")
        return toy(unit, options)

    assert "changed it during the run" in run(transform=while_the_user_saves).problems[0].reason
    assert (root / "a.py").read_text() == "saved\n"


def test_nothing_is_written_until_every_file_is_read(project, run, toy):
    root = project({"a.py": "old\n", "b.py": "old\n"})
    seen = []

    def looks_at_a_neighbour(unit, options):
        seen.append((root / "a.py").read_text())
        return toy(unit, options)

    run(transform=looks_at_a_neighbour)
    assert seen == ["old\n", "old\n"]


@pytest.mark.parametrize(
    "transform",
    [lambda unit, options: Outcome(edits=(Edit(0, 0, 0, "("),)), failing_with(KeyError("oops"))],
)
def test_a_faulty_transform_damages_nothing(project, run, transform):
    root = project({"a.py": "old\n"})
    assert "bug in jaxcompat" in run(transform=transform).problems[0].reason
    assert (root / "a.py").read_text() == "old\n"


@pytest.mark.parametrize(("mode", "position"), [("check", (2, 6)), ("write", (4, 6))])
def test_what_is_left_is_placed_in_the_file_as_it_now_is(project, run, mode, position):
    project({"a.py": "split; split\nold; stuck\n"})
    assert run(mode=mode).remaining[-1].place.shown == position
