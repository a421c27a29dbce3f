"""What moves a project's era, and what does not."""

import shutil
from datetime import date, timedelta
from random import Random

import pytest

from jaxcompat._era import Contradiction
from tests.era.programs import DRAW, SMALL_EDITS, function, program

OLD = "import jax\n" + DRAW
DEAD = "def unused(p):\n    return jax.tree_map(abs, p)\n"


def ago(days):
    return str(date.today() - timedelta(days))


def begin(tree, files, day="2021-09-10"):
    tree.commit({"README.md": "Words"}, "2020-10-01")
    tree.commit(files, day)


def work_on(tree, random, days, name="a.py"):
    for day in days:
        tree.commit({name: (tree.root / name).read_text() + function(random)}, day)


@pytest.mark.parametrize("seed", range(12))
def test_small_changes_keep_an_old_projects_era(tree, seed):
    random, script = Random(seed), "a.py"
    files = {script: program(random, random.choice([0, 1, 8])) + "import lib\n"}
    files["lib.py"] = program(random, random.choice([0, 4]))
    if random.random() < 0.3:
        files["requirements.txt"] = "jax==0.2.20"
    begin(tree, files)
    done = random.sample([*SMALL_EDITS, *["copy", "rename", "new file"] * 2], 4)
    for number, (action, day) in enumerate(
        zip(done, ["2023-05-05", ago(60), None, None], strict=True)
    ):
        text = (tree.root / script).read_text()
        if action == "new file":
            tree.write({f"check{number}.py": program(random, 1) + "jax.make_mesh((), ())"})
        elif action in SMALL_EDITS:
            tree.write({script: SMALL_EDITS[action](text)})
        else:
            if action == "rename":
                (tree.root / script).unlink()
            script = f"{random.choice(['', 'scripts/'])}b{number}.py"
            tree.write({script: SMALL_EDITS["constant"](text)})
        assert tree.release(script) == "0.2.20", done[: number + 1]
        tree.commit({}, day)
        assert (tree.release(script), tree.release()) == ("0.2.20",) * 2, done[: number + 1]


@pytest.mark.parametrize("seed", range(3))
def test_sustained_work_moves_it_and_a_late_edit_then_does_not(tree, seed):
    random = Random(seed)
    begin(tree, {"a.py": program(random, random.choice([1, 10, 25]))})
    step = random.choice([3, 20, 100])
    days = [str(date(2025, 1, 10) - timedelta(step * n)) for n in reversed(range(8))]
    work_on(tree, random, days)
    assert tree.release("a.py") == "0.4.38"
    tree.commit({"a.py": SMALL_EDITS["print"]((tree.root / "a.py").read_text())})
    assert tree.release("a.py") == "0.4.38"


def test_a_small_edit_after_a_pause_does_not_prolong_occasional_work(tree):
    random = Random(0)
    begin(tree, {"a.py": program(random, 40)})
    work_on(tree, random, [ago(330 + 100 * n) for n in reversed(range(5))])
    before = tree.release("a.py")
    tree.commit({"a.py": SMALL_EDITS["print"]((tree.root / "a.py").read_text())})
    assert tree.release("a.py") == before not in ("0.2.20", "installed")


def test_a_late_clean_up_does_not_erase_the_name_that_dated_the_code(tree):
    begin(tree, {"a.py": OLD + "jax.ops.index_update(x, 0, 1)"}, "2022-08-01")
    assert tree.release("a.py") == "0.2.21"
    tree.write({"a.py": OLD + "x.at[0].set(1)"})
    assert tree.release("a.py") == "0.2.21"
    tree.commit({})
    assert tree.release("a.py") == "0.2.21"


def test_history_chooses_between_two_pins(tree):
    pins = {"requirements-cpu.txt": "jax==0.2.26", "requirements-gpu.txt": "jax==0.3.21"}
    tree.commit({"a.py": OLD + "jax.numpy.take", **pins}, "2022-01-05")
    era = tree.era()
    assert str(era.release) == "0.2.26"
    assert "set aside that the project asks for jax==0.3.21" in era.notices[0]


def test_tuning_constants_for_a_year_is_no_work_on_the_code(tree):
    begin(tree, {"a.py": OLD + "RATE = 1"})
    for month in range(8):
        tree.commit({"a.py": f"{OLD}RATE = 1e-{month}"}, ago(240 - 30 * month))
    assert tree.release("a.py") == "0.2.20"


@pytest.mark.parametrize(("functions", "expected"), [(1, "0.2.20"), (10, "0.4.13")])
def test_a_new_script_is_as_old_as_most_of_the_code_that_it_runs(tree, functions, expected):
    random = Random(0)
    begin(tree, {"lib.py": program(random, 3)})
    tree.commit({"new.py": program(random, functions) + "import lib"}, "2023-06-25")
    assert (tree.release("lib.py"), tree.release("new.py")) == ("0.2.20", expected)


def test_a_rewrite_moves_it(tree):
    begin(tree, {"a.py": program(Random(0), 6)})
    tree.commit({"a.py": program(Random(1), 9)}, "2023-06-25")
    assert tree.release("a.py") == "0.4.13"


def test_a_new_script_that_is_no_copy_and_runs_nothing_old_is_new(tree):
    begin(tree, {"a.py": program(Random(0), 6)})
    tree.write({"b.py": program(Random(1), 5)})
    assert tree.release("b.py") == "installed"


def test_a_maintained_project_is_not_old_because_its_clone_is(tree):
    random = Random(0)
    begin(tree, {"a.py": program(random, 30), "finished.py": OLD})
    work_on(tree, random, [ago(180 + 35 * month) for month in reversed(range(7))])
    assert tree.release("a.py") == "installed"
    assert tree.release("finished.py") == "0.2.20"
    tree.commit({"paper.py": "import jax\njax.jit(len)(abs(1))"}, ago(180))
    assert tree.release("paper.py") != "installed"


def test_a_changed_declaration_moves_it(tree):
    begin(tree, {"a.py": OLD, "requirements.txt": "jax==0.2.20"})
    for line, expected in [("jax==0.6.2", "0.6.2"), ("jax>=0.7", "0.7.0")]:
        tree.commit({"requirements.txt": line})
        assert tree.release("a.py") == expected


@pytest.mark.parametrize("line", ["jax==0.2.20", "jaxlib==0.1.71", "jax>=0.2.19,<0.2.21"])
@pytest.mark.parametrize(
    "sweep",
    [
        "def f(x: jax.Array): pass\nf(1)",
        "from jax.typing import ArrayLike\ndef f(x: ArrayLike): pass\nf(1)",
        "jax.tree.map(abs, 1), isinstance(1, jax.Array)",
        "def unused():\n    jax.make_mesh((), ())",
    ],
)
def test_a_later_sweep_neither_moves_a_declared_era_nor_stops_the_run(tree, line, sweep):
    tree.write({"a.py": OLD + sweep, "requirements.txt": line})
    assert tree.release("a.py") == "0.2.20"


def test_a_pin_that_the_code_has_outgrown_gives_way_to_history(tree):
    files = {
        "a.py": OLD + "jax.sharding.AxisType",
        "requirements.txt": "jax==0.3.15\njaxlib==0.3.15",
    }
    tree.write(files)
    with pytest.raises(Contradiction):
        tree.era("a.py")
    tree.commit(files, "2025-06-20")
    assert tree.release("a.py") == "0.6.2"


@pytest.mark.parametrize("dead", [DEAD, "@jax.jit\n" + DEAD, "if False:\n    jax.tree_map"])
@pytest.mark.parametrize("line", ["jax>=0.7", "jax"])
def test_dead_code_does_not_make_a_project_old(tree, dead, line):
    begin(tree, {"a.py": OLD + dead, "requirements.txt": line}, ago(0))
    assert tree.release("a.py") == "installed"


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": OLD + DEAD + "unused(1)"},
        {"a.py": OLD + "import lib\nlib.unused(1)", "lib.py": "import jax\n" + DEAD},
        {"a.py": OLD + "@app.command()\n" + DEAD},
    ],
)
def test_code_that_may_be_called_does(tree, files):
    begin(tree, {**files, "requirements.txt": "jax>=0.7"}, ago(0))
    assert tree.release("a.py") == "0.4.25"


def test_a_stray_file_does_not_outrank_the_declaration(tree):
    files = {"a.py": program(Random(0), 4), "stray.py": "import jax\njax.partial"}
    tree.write({**files, "requirements.txt": "jax>=0.7"})
    assert (tree.release(), tree.release("stray.py")) == ("installed", "0.2.20")


def test_a_clean_up_that_is_half_done_leaves_the_code_old(tree):
    tree.write({"a.py": OLD + "jax.partial, jax.tree.map", "b.py": OLD + "jax.make_mesh"})
    assert (tree.release("a.py"), tree.release()) == ("0.2.20", "0.2.20")


@pytest.mark.parametrize("others", [["b.py", "README.md"], ["LICENSE", "requirements.txt"]])
def test_an_archive_keeps_its_era_through_an_edit(tree, others):
    tree.write({"a.py": OLD, **dict.fromkeys(others, "")}, saved="2022-08-01")
    tree.write({"a.py": OLD + "print(1)"})
    assert tree.release("a.py") == "0.3.15"


def test_a_copy_of_an_old_file_is_old_but_its_neighbour_is_not(tree):
    tree.write({"a.py": program(Random(0), 4), "README.md": ""}, saved="2022-08-01")
    shutil.copyfile(tree.root / "a.py", tree.root / "copy.py")
    tree.write({f"mine{n}.py": program(Random(n), 4) for n in (1, 2)})
    assert (tree.release("copy.py"), tree.release("mine1.py")) == ("0.3.15", "installed")
