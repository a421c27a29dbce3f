"""Whole verifications of small scripts."""

import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat._matrix import conda
from jaxcompat._verify.model import Side
from jaxcompat._verify.running import Manner, Runner


@pytest.mark.parametrize(
    ("code", "status", "message"),
    [
        ("print('loss', 0.25)", 0, "the text and 1 number agree"),
        ("print('loss', 0.25 + TODAY * 1e-7)", 0, "Verdict: the same to rounding"),
        ("print(1, 0.25 + TODAY)", 1, "Standard output differs in line 1"),
        ("print(1, 'dog' if TODAY else 'cat')", 1, "Standard output differs"),
        ("print(1); print(TODAY, file=sys.stderr)", 1, "Standard error differs"),
        ("print(1); sys.exit(3 + TODAY)", 1, "The exit status differs"),
        ("print('done'); print('luck', TODAY); sys.exit(3)", 0, "status and the text agree"),
        ("pass", 2, "prints nothing"),
        ("1 / 0", 2, "itself: ZeroDivisionError"),
    ],
)
def test_a_script_is_compared_on_a_given_interpreter(verify, code, status, message):
    result = verify(code, "--ignore", "^luck", form="text")
    assert message in result.output
    assert result.exit_code == status


def test_clocks_chance_and_temporary_paths_are_no_difference(verify):
    report = verify(
        "import os, random, tempfile, time, numpy as np\n"
        "start = time.time(); time.sleep(0.2 * TODAY)\n"
        "print('loss', 0.5, round(time.time() - start, 1), os.getpid(), tempfile.mkdtemp())\n"
        "print(random.random(), np.random.rand(), np.random.default_rng().random())\n"
        "print(int.from_bytes(os.urandom(4), 'big') / 7)\n"
    )
    assert report["verdict"] == "same"
    assert report["compared"]["numbers"] == 5


def test_a_program_that_cannot_be_seeded_gets_no_verdict(verify):
    report = verify("import os\nx = int.from_bytes(os.urandom(16), 'big') / 2**128\nprint(x)")
    assert report["verdict"] == "cannot_tell"
    assert "two runs of the original" in report["why"]


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("x = np.ones(3)\ny = np.full(3, 1.5 + TODAY)\nz = x + y\nprint(z.sum())", 4),
        ("x = np.ones(3, 'f4' if TODAY else 'f8')\nprint(x.dtype, 0.5)", 3),
        ("x = np.ones(2)\ntry:\n  x = x * [2][TODAY]\nexcept IndexError:\n  pass\nprint(x)", 5),
        ("print(0.5)\nx = np.ones(2)\nx.reshape(2 + TODAY)", 5),
        ("print(0.5)\nx = np.arange(4.0) ** [2, 3][TODAY]\nnp.savez('out', x=x)", 4),
    ],
    ids=["value", "dtype", "swallowed", "crash", "saved"],
)
def test_the_first_line_that_parts_is_named(verify, code, line):
    report = verify(f"import numpy as np\n{code}")
    assert report["verdict"] == "different"
    assert (report["cause"]["file"], report["cause"]["line"]) == ("s.py", line)


def test_an_endless_run_is_compared_as_far_as_it_got(verify):
    loop = "import time\nfor i in range(10**9):\n  print('step', i, 0.5); time.sleep(0.05)"
    report = verify(loop, "--seconds", "6")
    assert report["verdict"] == "same"
    assert report["original"]["was_stopped"]
    assert report["compared"]["lines"] > 0


def test_a_slow_original_gets_longer_once_todays_side_has_finished(verify):
    report = verify("import time\nif not TODAY: time.sleep(5)\nprint(0.12345)", "--seconds", "4")
    assert (report["verdict"], report["original"]["was_stopped"]) == ("same", False)


def test_settings_that_are_printed_before_a_stop_are_no_result(verify):
    report = verify("import time\nprint('rate', 2.5e-4, 0.99); time.sleep(600)", "--seconds", "2")
    assert report["verdict"] == "cannot_tell"
    assert "raise --seconds" in report["why"]


def test_a_result_that_is_never_printed_is_still_compared(verify):
    report = verify("import jax.numpy as jnp\nprint('rate', 0.5)\njnp.full(2, 1.0) * 2")
    assert (report["verdict"], report["compared"]["values"]) == ("same", 2)
    report = verify("import jax.numpy as jnp\nprint('rate', 0.5)\njnp.full(2, float(TODAY))")
    assert (report["verdict"], report["cause"]["line"]) == ("different", 4)


def test_numpys_generator_starts_alike_whatever_jax_draws_on_import(verify):
    code = "import numpy as np\nif TODAY: import jax\nprint(np.random.rand())"
    assert verify(code)["verdict"] == "same"


def test_other_rounding_reaches_a_program_that_sets_its_own_xla_flags(project, tmp_path):
    (project / "s.py").write_text(
        "import os; os.environ['XLA_FLAGS'] = '--own'; os.system('echo $XLA_FLAGS')\n"
        "print(os.environ['XLA_FLAGS'], os.environ['JAX_ENABLE_COMPILATION_CACHE'])"
    )
    runner = Runner(tmp_path / "work", project, project, ["python", "s.py"], set())
    side = Side("here", Path(sys.executable), "", {}, project)
    run = runner.run(side, "run", Manner(xla_flags="--ours"), None)
    assert run.output == "--ours --own\n--own false\n"


def test_no_run_sees_anothers_writes_and_the_users_files_stay(verify, project, tmp_path):
    outside = tmp_path / "elsewhere/log.txt"
    outside.parent.mkdir()
    for file in (outside, project / "log.txt", project / "doomed.txt"):
        file.write_text("1.5\n")
    report = verify(
        "import os, pathlib\n"
        f"for name in ('log.txt', {str(outside)!r}):\n"
        "  with open(name, 'a') as file: file.write('2.5\\n')\n"
        "  print(pathlib.Path(name).read_text())\n"
        "os.remove('doomed.txt'); os.mkdir('new'); pathlib.Path('../new.txt').write_text('3.5')\n"
    )
    assert (report["verdict"], report["compared"]["files"]) == ("same", 3)
    assert {each.read_text() for each in (outside, *project.glob("*.txt"))} == {"1.5\n"}
    assert sorted(each.name for each in project.iterdir()) == [
        *(".git", "doomed.txt", "log.txt", "s.py")
    ]
    assert not (tmp_path / "new.txt").exists()


def test_tests_are_compared_by_their_outcomes(verify, project):
    (project / "test_it.py").write_text(
        "import sys\n"
        "def test_same(): pass\n"
        "def test_never(): assert False\n"
        "def test_broken(): assert not sys.modules['__main__'].TODAY\n"
    )
    start = "import pytest; sys.exit(pytest.main(['-p', 'no:jaxcompat', {!r}]))"
    same = verify(start.format("-k not broken"))
    assert (same["verdict"], same["compared"]["tests"]) == ("same", 1)
    assert "test_never fails on the original itself" in same["notes"][0]
    broken = verify(start.format("-q"))
    assert broken["difference"]["where"] == "the test test_it.py::test_broken"
    assert (broken["cause"]["file"], broken["cause"]["line"]) == ("test_it.py", 4)


def test_a_given_interpreter_must_have_the_projects_release(project):
    def said(*words):
        return CliRunner().invoke(main, ["verify", *words, "s.py"]).output

    (project / "s.py").write_text("import jax")
    assert "Name an older release with --as-of" in said("--python", sys.executable)
    (project / "requirements.txt").write_text("jax==0.3.15")
    assert "not 0.3.15" in said("--python", sys.executable)


def test_the_lack_of_conda_is_named(project, monkeypatch):
    monkeypatch.setattr(conda, "program", lambda: None)
    monkeypatch.setattr("jaxcompat._verify.stacks._python_for", lambda *_: None)
    (project / "s.py").touch()
    result = CliRunner().invoke(main, ["verify", "--as-of", "0.3.15", "s.py"])
    assert "only conda-forge still has" in result.output
    assert result.exit_code == 2
