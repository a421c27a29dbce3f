import os
import signal
import subprocess
import sys
import textwrap

import pytest

SHOW = """
import sys
print(sys.argv, sys.path, __name__, getattr(__spec__, "name", None), globals().get("__file__"))
print(sys.modules["__main__"].__dict__ is globals(), "jax" in sys.modules, sys.stdin.read())
"""


@pytest.mark.parametrize(
    "words",
    [
        ["show.py", "--as-of", "x", "--", "-h", "a b"],
        ["folder/linked.py"],
        ["folder"],
        ["-m", "show", "--report", "--help"],
        ["-mshow", "-c"],
        ["-c", SHOW, "--only", "1"],
        ["-c", "raise SystemExit(7)"],
        ["-c", "raise SystemExit('words')"],
        ["-c", "import os, signal; os.kill(os.getpid(), signal.SIGTERM)"],
        ["-c", "raise KeyboardInterrupt"],
        ["fail.py"],
        ["invalid.py"],
        ["missing.py"],
        ["-m", "missing"],
        ["-"],
    ],
    ids=lambda words: " ".join(words)[:30],
)
def test_behaves_like_python(cli, tmp_path, words):
    (tmp_path / "show.py").write_text(SHOW)
    (tmp_path / "fail.py").write_text("def f():\n    1 / 0\nf()")
    (tmp_path / "invalid.py").write_text("def (")
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder/__main__.py").write_text(SHOW)
    (tmp_path / "folder/linked.py").symlink_to(tmp_path / "show.py")
    options = {"cwd": tmp_path, "capture_output": True, "text": True, "input": "print('in')"}
    plain = subprocess.run([sys.executable, *words], **options)
    ours = cli("run", "--as-of", "0.3.15", *words, **options)
    assert (ours.returncode, ours.stdout, ours.stderr) == (
        plain.returncode,
        plain.stdout,
        plain.stderr,
    )


def test_a_signal_reaches_the_program():
    code = """
import signal, time
signal.signal(signal.SIGTERM, lambda *_: exit(9))
print(flush=True)
# A signal that comes just before a sleep begins is handled only when that sleep ends.
for _ in range(600): time.sleep(0.1)
"""
    command = [sys.executable, "-m", "jaxcompat", "run", "-c", code]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 9


def test_the_users_sitecustomize_still_runs(cli, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("marker = 'theirs'")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = cli("run", "-c", "import sitecustomize as s; print(s.marker)", env=environment)
    assert done.stdout == "theirs\n"


def test_a_child_that_replaces_or_ignores_pythonpath_is_covered(cli):
    child = "import sys; print('jaxcompat._runtime.install' in sys.modules)"
    code = f"""
import os, subprocess, sys
subprocess.run([sys.executable, "-c", {child!r}], env={{**os.environ, "PYTHONPATH": "."}})
subprocess.run([sys.executable, "-I", "-c", {child!r}])
"""
    assert cli("run", "-c", code).stdout.split() == ["True", "True"]
    assert subprocess.check_output([sys.executable, "-c", child], text=True) == "False\n"


def test_children_are_covered_and_reported(cli, tmp_path):
    (tmp_path / "library.py").write_text("import numpy\nvalue = numpy.product([2, 3])")
    (tmp_path / "main.py").write_text(
        textwrap.dedent("""\
            import multiprocessing, subprocess, sys

            def child():
                import jax.numpy as jnp
                print(jnp.take(jnp.arange(3.0), jnp.array(7)), jnp.alltrue(jnp.ones(1)), flush=True)

            if __name__ == "__main__":
                process = multiprocessing.get_context("spawn").Process(target=child)
                process.start(), process.join()
                subprocess.run([sys.executable, "-c", "import library; print(library.value)"])
                sys.exit(3)
        """)
    )
    only = ["--only", "__main__", "--only", "library"]
    done = cli("run", "--as-of", "0.2.20", *only, "--report", "main.py")
    assert (done.returncode, done.stdout) == (3, "2.0 True\n6\n")
    assert done.stderr.count("old APIs used") == 1
    rows = [line.split() for line in done.stderr.partition("used at\n")[2].splitlines()]
    assert ["jax.numpy.alltrue", "0.4.16", "exact", "main.py:5"] in rows[: rows.index(["library"])]
    assert rows[-1][0] == "numpy.product"
    assert rows[-1][-1] == "library.py:2"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "Missing argument"),
        (["--as-of", "0.9.9", "x.py"], "there is no JAX 0.9.9"),
        (["--only", "dm-haiku", "x.py"], "not an import name"),
        (["--asof", "0.3.15", "x.py"], "No such option"),
    ],
)
def test_wrong_calls(cli, words, message):
    done = cli("run", *words)
    assert done.returncode == 2
    assert message in done.stderr
