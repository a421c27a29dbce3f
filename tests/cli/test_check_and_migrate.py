import json
import os
import pty
import select
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from jaxcompat._cli import main
from jaxcompat_codemods import _workers

OLD = "import jax\nleaves = jax.tree_leaves(params)\n"
NEW = "import jax\nleaves = jax.tree_util.tree_leaves(params)\n"
UNFIXABLE = "from jax.experimental.loops import Scope\nScope()\n"


@pytest.fixture
def invoke(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*words, files=(), **options):
        for name, text in dict(files).items():
            Path(name).write_text(text)
        return CliRunner().invoke(main, words, catch_exceptions=False, **options)

    return invoke


def test_check_then_migrate_then_check(invoke):
    checked = invoke("check", ".", files={"a.py": OLD})
    assert checked.stdout.startswith("a.py:2:10: removed-name [*] `jax.tree_leaves` was removed")
    assert (checked.exit_code, Path("a.py").read_text()) == (1, OLD)
    migrated = invoke("migrate", ".")
    assert (migrated.exit_code, Path("a.py").read_text()) == (0, NEW)
    assert "Fixed 1 finding in 1 of 1 file" in migrated.stdout
    assert invoke("check", ".").exit_code == 0


def test_what_breaks_comes_first_and_the_mirror_is_a_setting(invoke):
    source = "import jax\njax.random.gamma(key, 0.5)\njax.jit(f, shardings)\n"
    options = ("--as-of", "0.4.13", "--ignore", "flag-default", ".")
    lines = invoke("migrate", *options, files={"a.py": source}).stdout.splitlines()
    starts = ["These fail:", "a.py:3:1: call-form", "These behave", "a.py:2:1: old-result"]
    assert all(map(str.startswith, lines, starts)), lines
    kept = invoke(
        "migrate", *options, files={"pyproject.toml": "[tool.jaxcompat]\nmirror = true\n"}
    )
    assert (kept.exit_code, "imports jaxcompat" in kept.stdout) == (0, True)


def test_unlikely_changes_are_counted_and_set_no_status(invoke):
    source = "import jax.numpy as jnp\njnp.array(x)\njnp.arange(0, 1, 0.1)\n"
    done = invoke("migrate", "--as-of", "0.5.3", ".", files={"a.py": source})
    assert done.exit_code == 0
    assert "rounded otherwise in 1 place" in done.stdout
    assert "Unusual run-time values" in done.stdout


def test_a_script_settles_the_flag_for_its_modules_and_a_test_does_not(invoke):
    files = {"model.py": "import jax\ndef draw(key):\n    return jax.random.bits(key)\n"}
    files["test_model.py"] = "import model\ndef test_draw():\n    model.draw(0)\n"
    assert "model.py:3" in invoke("migrate", "--as-of", "0.4.38", ".", files=files).stdout
    script = {"train.py": "import model\nmodel.draw(0)\n"}
    assert invoke("migrate", "--as-of", "0.4.38", ".", files=script).exit_code == 0


def test_changes_that_depend_on_values_are_left_to_do_for_migrate_only(invoke):
    source = "import jax.numpy as jnp\n" + "jnp.linalg.norm(x)\n" * 5
    migrated = invoke("migrate", "--as-of", "0.2.20", ".", files={"a.py": source})
    assert (migrated.exit_code, "a.py" in migrated.stdout) == (1, False)
    assert "may meet a change in 5 places" in migrated.stdout
    migrated = invoke("migrate", "-v", "--as-of", "0.2.20", ".")
    assert "a.py:2:1: run-time-change `jax.numpy.linalg.norm`" in migrated.stdout
    assert "Also at a.py:3:1, a.py:4:1, 2 more." in migrated.stdout
    assert invoke("migrate", "--as-of", "0.2.20", "--ignore", "run-time-change", ".").exit_code == 0
    checked = invoke("check", "--as-of", "0.2.20", "--format", "json", ".")
    report = json.loads(checked.stdout)
    assert (checked.exit_code, report["findings"]) == (0, [])
    assert {each["line"] for each in report["run_time_places"]} == {2, 3, 4, 5, 6}
    assert {each["message"] for each in report["run_time_places"]} == {*report["run_time_changes"]}


@pytest.mark.parametrize("output_format", ["text", "github"])
@pytest.mark.parametrize("name", ["::warning::a.py", " ::stop-commands::a.py", "a##[error]b.py"])
def test_a_file_name_is_never_a_workflow_command(invoke, name, output_format):
    files = {name: OLD + "float(x)\n"}
    done = invoke("check", "--as-of", "0.4.13", "--format", output_format, ".", files=files)
    lines = [line.lstrip() for line in done.output.splitlines()]
    assert [line for line in lines if line.startswith("::") and "title=jaxcompat" not in line] == []
    assert "##[" not in done.output
    assert "b.py" in done.output or "a.py" in done.output


def test_the_summary_says_which_lower_bound_the_result_needs(invoke):
    files = {"a.py": "import jax\njax.core.Literal\n", "requirements.txt": "jax>=0.2.10\n"}
    output = invoke("migrate", ".", files=files).stdout
    assert "needs JAX 0.4.27 or newer, for `jax.extend.core.Literal` at a.py:" in output
    assert "In requirements.txt:1, changed `jax>=0.2.10` to `jax>=0.4.27`." in output


def test_the_summary_names_the_dependency_and_the_pins(invoke):
    files = {"a.py": UNFIXABLE, "requirements.txt": "jax<0.3\n"}
    assert invoke("migrate", "--no-shim", ".", files=files).exit_code == 1
    output = invoke("migrate", ".").stdout
    assert ": note: now through jaxcompat" in output
    assert "imports jaxcompat: add it as a dependency" in output
    assert "In requirements.txt:1, changed `jax<0.3` to" in output


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('import jax\nprint "a"\n', "Python 2"),
        ("import jax\nx = a ?? b\n", "bad.py:2:7: error: Python 3."),
        ("import jax\nx = " + "(" * 5000 + ")" * 5000, "nested"),
        ("import jax\nx = " + "1+" * 300_000 + "jax.tree_map", "nested too deeply"),
    ],
    ids=["python 2", "newer syntax", "parentheses", "operators"],
)
def test_code_that_does_not_parse_is_named_and_the_run_goes_on(invoke, source, cause):
    result = invoke("migrate", ".", files={"bad.py": source, "good.py": OLD})
    assert (result.exit_code, Path("bad.py").read_text(), Path("good.py").read_text()) == (
        2,
        source,
        NEW,
    )
    assert cause in result.stderr


def test_a_syntax_error_in_an_unrelated_file_is_not_named(invoke):
    assert invoke("check", ".", files={"tool.py": "import os\nprint 'a'\n"}).exit_code == 0


def test_check_works_out_doubtful_places_only_when_asked(invoke):
    files = {"a.py": "import jax.numpy as jnp\njnp.linalg.norm(x)\n"}
    brief = invoke("check", "--as-of", "0.3.15", ".", files=files).stdout
    assert "`--verbose` lists such places" in brief and "a.py:2:1" not in brief
    assert "a.py:2:1: run-time-change" in invoke("check", "--as-of", "0.3.15", "-v", ".").stdout


@pytest.mark.parametrize(
    "words",
    ["", "missing.py", "- .", "--select nonsense .", "--target 0.2.0 .", "--stdin-filename a.py ."],
)
def test_a_wrong_call_exits_with_2(invoke, words):
    assert invoke("check", *words.split()).exit_code == 2


def test_options_override_settings(invoke):
    files = {"a.py": OLD, "pyproject.toml": "[tool.jaxcompat]\nignore = ['removed-name']"}
    assert invoke("check", ".", files=files).exit_code == 0
    assert invoke("check", "--ignore", "call-form,old-result", ".").exit_code == 1
    assert invoke("check", "--ignore", "", "--exclude", "a.py", ".").exit_code == 0


@pytest.mark.parametrize(
    ("given", "result", "code"),
    [(OLD, NEW, 0), (NEW, NEW, 0), (f"{OLD}print 1\n", f"{OLD}print 1\n", 2)],
)
def test_standard_input_always_comes_out_again(invoke, given, result, code):
    done = invoke("migrate", "-", input=given)
    assert (done.stdout, done.exit_code) == (result, code)


def test_a_notebook_on_standard_input(invoke):
    def notebook(code):
        cells = [{"cell_type": "code", "source": line} for line in code.splitlines()]
        return json.dumps({"cells": cells})

    words = ["--stdin-filename", "a.ipynb", "-"]
    assert invoke("migrate", *words, input=notebook(OLD)).stdout == notebook(NEW)
    assert invoke("check", *words, input=notebook(OLD)).stdout.startswith("a.ipynb:cell 2:1:10:")


def test_several_processes_give_the_same_result(invoke):
    files = {f"m{number}.py": OLD for number in range(5)} | {"bad.py": "print 1"}
    alone = invoke("migrate", "--diff", ".", files=files)
    script = """
from jaxcompat_codemods import _workers
from jaxcompat._cli import main
_workers.BYTES_PER_WORKER = 1
main(["migrate", "--diff", "."])
"""
    together = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (together.stdout, together.stderr) == (alone.stdout, alone.stderr)


@pytest.mark.parametrize(("word", "expected"), [("jax", 3), ("sql", 0)])
def test_files_that_never_name_jax_count_for_less_work(tmp_path, monkeypatch, word, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.setattr(_workers, "BYTES_PER_WORKER", 300)
    paths = [tmp_path / f"m{number}.py" for number in range(10)]
    for path in paths[1:]:
        path.write_text(f"# {word}".ljust(100))
    assert _workers._worker_count(paths) == expected


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", -1)])
def test_a_signal_during_a_write_leaves_whole_files_and_nothing_else(tmp_path, name, status):
    for file in ("a.py", "b.py"):
        (tmp_path / file).write_text(OLD)
    script = f"""
import itertools, signal, tempfile
from jaxcompat._cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
writes = itertools.count()
def mkstemp(make=tempfile.mkstemp, **options):
    made = make(**options)
    if next(writes):
        signal.raise_signal(signal.{name})
    return made
tempfile.mkstemp = mkstemp
main(["migrate", "."])
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == status
    texts = {p.name: p.read_text() for p in tmp_path.iterdir()}
    assert json.loads(texts.pop("jaxcompat-migration.json"))["files"].keys() == {"a.py", "b.py"}
    assert texts == {"a.py": NEW, "b.py": OLD}


def test_neither_jax_nor_the_users_code_is_imported(python, tmp_path):
    (tmp_path / "user.py").write_text(OLD + "raise SystemExit('ran')\n")
    loaded = python("""
        import sys
        from jaxcompat._cli import main
        for command in ("migrate", "from-numpy"):
            try:
                main([command, "user.py"])
            except SystemExit as stop:
                assert stop.code == 0
        print("loaded:", sorted({"jax", "numpy", "user"} & set(sys.modules)))
    """)
    assert loaded.endswith("loaded: []\n")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_a_progress_bar_and_colour(tmp_path, no_color):
    for name in ("a.py", "b.py"):
        (tmp_path / name).write_text(OLD)
    script = """
from jaxcompat._cli import _codemod_runner as codemod_runner, main
codemod_runner.SECONDS_BEFORE_PROGRESS = 0
main(["migrate", "--diff", "."])
"""
    screen, terminal = pty.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    command = [sys.executable, "-c", script]
    subprocess.run(command, cwd=tmp_path, env=environment, stdout=terminal, stderr=terminal)
    shown = b""
    while select.select([screen], [], [], 0.1)[0]:
        shown += os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert b"2/2" in shown
    assert (b"\x1b[32m+leaves" in shown) == (not no_color)


def test_a_name_that_changed_many_times_takes_one_line(invoke):
    files = {"a.py": "import jax\n\ndef options(eqn):\n    return dict(eqn.params)\n"}
    output = invoke("migrate", "-v", "--as-of", "0.4.30", ".", files=files).stdout
    (line,) = [each for each in output.splitlines() if "JaxprEqn.params" in each]
    assert "`jaxcompat explain jax.core.JaxprEqn.params` has " in line


def test_advice_to_raise_a_bound_keeps_the_later_exclusions(invoke):
    files = {
        "requirements.txt": "jax>=0.4.38,!=0.7.0\n",
        "a.py": "import jax\njax.sharding.AxisType\n",
    }
    assert "to `jax>=0.5.3,!=0.7.0`" in invoke("check", ".", files=files).stdout
