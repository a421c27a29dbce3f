"""The census, on small made-up releases."""

import textwrap
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from jaxcompat._catalog.model import EXACT, CallForm, Home, Member, Removed, RemovedFlag
from jaxcompat._catalog.releases import release
from tools.census import __main__ as command
from tools.census import signatures
from tools.census.cache import Cache
from tools.census.flags import removed_defaults
from tools.census.gaps import Audit

FIRST = {
    "__init__": "from jax._src.api import jit, old_jit, Box\nfrom . import util",
    "util": """
        import itertools
        from jax._src.api import jit
        def helper(x): pass
        for leaked in (): pass
    """,
    "_src/api": """
        def jit(fun, device=None, inline=False): pass
        def old_jit(fun): pass
        class Base:
            def inherited(self): pass
        class Box(Base):
            def __init__(self, value: int = 0): self.value = value
            def peek(self): pass
    """,
    "_src/config": "bool_state(name='jax_fast', default=False)\nDEFINE_bool('jax_old', True, '')",
}
SECOND = FIRST | {
    "__init__": """
        import typing
        from jax._src import api as _api
        from jax._src.api import jit, Box
        old_jit = _api.old_jit
        _deprecations = {"old_jit": ("Use jit.", old_jit), "ancient": ("It is gone.", None)}
        if typing.TYPE_CHECKING:
            ancient = _api.old_jit
        del _api, typing, old_jit
    """,
}
THIRD = {
    "__init__": "from jax._src.api import *",
    "_src/api": """
        def jit(fun, *, inline=True): pass
        jit = boundary(jit)
        def fresh(): pass
        class Box:
            def __init__(self, value: float = 0): self.value = value
    """,
    "_src/config": "bool_state(name='jax_fast', default=True)",
}
RELEASES = {"0.4.13": FIRST, "0.4.14": SECOND, "0.4.15": THIRD}


@pytest.fixture
def cache(tmp_path):
    for version, files in RELEASES.items():
        for name, source in files.items():
            file = tmp_path / version / "jax" / f"{name}.py"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(textwrap.dedent(source))
    return Cache(tmp_path)


@pytest.fixture
def census(cache, monkeypatch):
    monkeypatch.setattr(command, "RELEASES", tuple(map(release, RELEASES)))
    return lambda *words: CliRunner().invoke(command.main, ["--cache", str(cache.folder), *words])


@pytest.fixture
def gaps(cache):
    def found(*entries, kind=None, incidental=False):
        audit = Audit(cache.timeline([*map(release, RELEASES)]), entries, own={})
        return {
            gap.path: gap.detail
            for gap in audit.gaps(incidental=incidental)
            if kind in (None, gap.kind)
        }

    return found


def test_history_follows_a_name_through_its_deprecation(census):
    assert census("history", "jax.old_jit").stdout.splitlines() == [
        "jax.old_jit",
        "  0.4.13   added function = jax._src.api.old_jit (fun)",
        "  0.4.14   deprecated",
        "  0.4.15   removed",
    ]


def test_history_takes_patterns(census):
    printed = census("history", "jax.config.*").stdout
    assert "jax.config.jax_old" in printed
    assert "  0.4.15   default True" in printed


@pytest.mark.parametrize("name", ["jax.ancient", "jax._api", "jax.typing"])
def test_finalised_and_deleted_names_never_existed(census, name):
    result = census("history", name)
    assert result.exit_code == 1
    assert f"no release has {name}" in result.output


def test_diff_ignores_annotations_and_private_paths(census):
    assert census("diff", "0.4.14", "0.4.15", "jax.Box", "jax.jit", "jax._src").stdout == (
        "jax.Box.inherited: removed\njax.Box.peek: removed\njax.jit: (fun, *, inline=True)\n"
    )


def test_a_release_is_read_once(cache):
    first = cache.snapshot(release("0.4.13"))
    (cache.folder / "0.4.13" / "jax" / "util.py").unlink()
    assert cache.snapshot(release("0.4.13")) == first


def test_a_failed_download_leaves_nothing_behind(census, cache, monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_NO_CACHE", "1")
    result = census("diff", "0.4.15", "0.4.16")
    assert "uv could not fetch jax==0.4.16" in result.output
    assert sorted(each.name for each in cache.folder.glob("[!.]*")) == list(RELEASES)


def test_every_kind_of_change_is_a_gap_in_an_empty_catalog(gaps):
    assert gaps() == {
        "jax.Box.inherited": "removed in 0.4.15",
        "jax.Box.peek": "removed in 0.4.15",
        "jax.config.jax_fast": "in 0.4.15: False -> True",
        "jax.config.jax_old": "removed in 0.4.15, with default True",
        "jax.fresh": "in 0.4.15",
        "jax.jit": "in 0.4.15: device is gone; inline is keyword-only; "
        "inline defaults to True, not False",
        "jax.old_jit": "from 0.4.13, removed in 0.4.15",
        "jax.util": "from 0.4.13, removed in 0.4.15",
        "jax.util.helper": "from 0.4.13, removed in 0.4.15",
    }


def test_incidental_imports_count_only_when_asked_for(gaps):
    incidental = gaps(incidental=True).keys() - gaps().keys()
    assert incidental >= {"jax.util.itertools", "jax.util.jit", "jax.util.leaked"}


@pytest.mark.parametrize(
    "entry",
    [
        Removed("jax.old_jit", "0.4.15", "jax.jit", deprecated="0.4.14", fidelity=EXACT),
        CallForm("jax.jit", "0.4.15", dropped={"device": None}, fidelity=EXACT),
        Member("jax.Box.peek", "0.4.15", classes="jax.Box", fidelity=EXACT),
        RemovedFlag("jax.config.jax_old", "0.4.15", default=True, honoured=None, fidelity=EXACT),
    ],
    ids=repr,
)
def test_an_entry_closes_its_gap_and_no_other(gaps, entry):
    assert gaps(entry).keys() == gaps().keys() - {entry.path}


def test_a_moved_module_covers_only_the_names_that_its_home_has(gaps):
    found = gaps(Removed("jax.util", "0.4.15", "jax", module=True, fidelity=EXACT), incidental=True)
    assert "jax.util.helper" in found
    assert "jax.util.jit" not in found


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        (
            Removed("jax.old_jit", "0.4.14", "jax.jit", fidelity=EXACT),
            "release is 0.4.14, but the releases say",
        ),
        (
            Removed("jax.old_jit", None, "jax.jit", fidelity=EXACT),
            "release is None, but the releases say 0.4.15",
        ),
        (
            Removed("jax.old_jit", "0.4.15", "jax.jit", since="0.4.14", fidelity=EXACT),
            "since is 0.4.14",
        ),
        (
            Removed("jax.old_jit", "0.4.15", "jax.jit", deprecated="0.4.13", fidelity=EXACT),
            "deprecated is 0.4.13",
        ),
        (Removed("jax.old_jit", "0.4.15", "jax.jot", fidelity=EXACT), "none of its homes"),
        (
            Removed("jax.old_jit", "0.4.15", Home("jax.jit", until="0.4.15"), fidelity=EXACT),
            "none of its homes",
        ),
        (Removed("jax.old_jot", "0.4.15", "jax.jit", fidelity=EXACT), "no release has it"),
    ],
)
def test_entries_are_checked_against_the_releases(gaps, entry, complaint):
    assert complaint in gaps(entry, kind="dates")[entry.path]


@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ("(a, b=1)", "(a, b=1, c=2, *, d=3)", []),
        ("(a, b)", "(x, b)", ["a is gone"]),
        ("(a, b)", "(a, /, b)", ["a is positional-only"]),
        ("(a, b=1)", "(a, c=0, b=1)", ["b moved"]),
        ("(a, b=1)", "(a, b)", ["b is required"]),
        ("(a, *, b=1)", "(a, **options)", []),
        ("", "(a)", []),
    ],
)
def test_what_a_new_signature_breaks(old, new, broken):
    assert signatures.breaks(old, new) == broken


@pytest.mark.parametrize(("installed", "status"), [(0, 0), (1, 1)])
def test_ahead_compares_the_installed_jax(census, cache, monkeypatch, installed, status):
    known = [*map(release, RELEASES)]
    package = SimpleNamespace(locate_file=lambda name: cache.source(known[installed]))
    monkeypatch.setattr(command, "NEWEST", known[0])
    monkeypatch.setattr(command, "distribution", lambda name: package)
    done = census("ahead")
    assert (done.exit_code, "jax.old_jit: " in done.stdout) == (status, bool(status))


def test_the_defaults_of_removed_flags_are_read(cache):
    timeline = cache.timeline([*map(release, RELEASES)])
    assert removed_defaults(timeline) == {"jax_old": {"0.4.13": True, "0.4.15": None}}
