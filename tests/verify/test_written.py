"""What counts as a difference between the files that two runs wrote."""

import numpy as np
import pytest

from jaxcompat._verify.model import Comparison, Run, Tolerance
from jaxcompat._verify.written import compare_files


@pytest.fixture
def compared(tmp_path):
    def compare(old, new, status=0):
        runs = []
        for side, files in (("old", old), ("new", new)):
            run = Run(None, tmp_path / side, status, 1)
            run.folder.mkdir()
            for name, contents in files.items():
                path = run.files[name] = run.folder / name
                path.write_text(contents) if isinstance(contents, str) else np.save(path, contents)
            runs.append(run)
        found = Comparison()
        compare_files(*runs, Tolerance(1e-4, 1e-6), found)
        return [(e.where, e.old, e.new) for e in found.gaps if not e.is_tolerated], found.notes

    return compare


@pytest.mark.parametrize(
    ("name", "old", "new", "gap"),
    [
        ("a.npy", [1.0, np.nan], [1.00001, np.nan], None),
        ("a.npy", np.eye(2), np.tri(2), ("a.npy, element [1, 0]", "0.0", "1.0")),
        ("a.npy", [1.0], [np.nan], ("a.npy, element [0]", "1.0", "nan")),
        ("a.npy", [10**9], [10**9 + 1], ("a.npy, element [0]", "1000000000", "1000000001")),
        ("a.npy", np.ones(2, "f4"), np.ones(2), ("a.npy", "float32[2]", "float64[2]")),
        ("a.json", '{"a": 1.0, "b": [2]}', '{"b": [2],\n"a": 1.00001}', None),
        ("a.json", '{"a": {"b": 1.5}}', '{"a": {"b": 2.5}}', ("a.json", "a b: 1.5", "a b: 2.5")),
        ("a.log", '{"e": [1.5]}', '{"e": [2.5]}', ("a.log", "e []: 1.5", "e []: 2.5")),
        ("a.csv", "x,y\n1,0.5\n", "x,y\n1,0.75\n", ("a.csv, line 2", "1,0.5", "1,0.75")),
    ],
)
def test_contents(compared, name, old, new, gap):
    assert compared({name: old}, {name: new}) == ([gap] if gap else [], [])


def test_a_time_in_a_name_does_not_keep_two_files_apart(compared):
    gaps, _ = compared({"run-20210304.txt": "0.5"}, {"run-20270102.txt": "0.75"})
    assert [gap[1:] for gap in gaps] == [("0.5", "0.75")]


def test_a_file_that_one_side_lacks_differs(compared):
    assert compared({"a.npy": [1.0]}, {})[0] == [("a.npy", "written", "not written")]


def test_a_stopped_run_may_not_have_written_it_yet(compared):
    assert compared({"a.npy": [1.0]}, {}, status=None)[0] == []


def test_pickled_objects_are_never_loaded_and_the_report_says_so(compared):
    old, new = ({"a.npy": np.array([{"w": each}])} for each in (1, 2))
    assert compared(old, new) == ([], ["these files were not compared: a.npy"])
