import pytest

from jaxcompat._catalog.libraries import library
from jaxcompat._catalog.releases import release
from jaxcompat_codemods._libraries.versions import with_libraries, written_for
from jaxcompat_codemods._model import Options
from tests.codemods.migrating import assert_migrates, assert_unchanged

FLAX = library("flax")


@pytest.mark.parametrize(
    ("requirement", "as_of", "expected"),
    [
        ("flax==0.6.11", None, "0.6.11"),
        ("flax==0.4.2", "0.4.13", "0.4.2"),
        ("flax", "0.4.13", "0.6.11"),
        ("flax>=0.7.2", "0.4.13", "0.7.2"),
        ("flax<0.6", "0.4.13", "0.5.3"),
        ("flax>=0.12", "0.4.13", "0.6.11"),
        ("flax>=0.5", None, str(FLAX.newest)),
        ("numpy", None, str(FLAX.newest)),
    ],
)
def test_the_release_that_code_was_written_for(tmp_path, requirement, as_of, expected):
    (tmp_path / "requirements.txt").write_text(f"{requirement}\n")
    file = tmp_path / "train.py"
    options = with_libraries({file: Options(as_of=as_of and release(as_of))})[file]
    assert str(written_for(FLAX, options)) == expected


def test_a_copy_of_a_library_among_the_files_keeps_its_release(tmp_path):
    files = dict.fromkeys([tmp_path / "a.py", tmp_path / "old" / FLAX.landmark], Options())
    copied = with_libraries(files)[tmp_path / "a.py"].copied_libraries
    assert_unchanged("import flax\nflax.optim.Adam()\n", copied_libraries=copied)


def test_a_library_beside_the_file_is_the_projects_own(tmp_path):
    (tmp_path / "flax").mkdir()
    (tmp_path / FLAX.landmark).touch()
    assert_unchanged("import flax\nflax.nn.Dense\n", path=tmp_path / "a.py")


def test_a_library_is_followed_through_the_projects_modules(tmp_path):
    (tmp_path / "common.py").write_text("import optax as ox\n")
    before = "from common import ox\nox.additive_weight_decay(1)\n"
    after = before.replace("additive_weight_decay", "add_decayed_weights")
    assert_migrates(before, after, path=tmp_path / "a.py")


def test_no_pin_dates_code_that_is_said_to_be_current(tmp_path):
    (tmp_path / "requirements.txt").write_text("flax==0.5.3\n")
    file = tmp_path / "train.py"
    assert written_for(FLAX, with_libraries({file: Options()}, [file])[file]) == FLAX.newest
