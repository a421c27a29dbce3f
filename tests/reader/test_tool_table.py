import pytest

from jaxcompat._era.as_of import setting_for
from jaxcompat._project.settings import SettingsError, settings_in
from jaxcompat_codemods._settings import Configuration


def both(root):
    """As `era` and as the codemods read it."""
    yield lambda: setting_for(root / "a").points_to
    yield lambda: str(Configuration({}).options_for(root / "a/x.py").as_of)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_command_reads_the_same_setting(write, encoding):
    text = '# as-of = "0.2.9"\r\n[tool.jaxcompat]\r\nas-of = "0.3.15"\r\n'
    root = write({"pyproject.toml": text.encode(encoding), "a/pyproject.toml": "{{ template }}"})
    assert [read() for read in both(root)] == ["0.3.15", "0.3.15"]
    assert setting_for(root).line == 3


def test_a_day_needs_no_quotes(write):
    root = write({"pyproject.toml": "tool.jaxcompat.as-of = 2022-08-01"})
    assert [read() for read in both(root)] == ["2022-08-01", "0.3.15"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('as_of = "0.3.15"', "no setting 'as_of'"),
        ('AsOf = "0.3.15"', "no setting 'AsOf'"),
        ("as-of = 0.3", "as-of must be a string"),
        ("as-of = 0.3.15", "line 2"),
        ('as-of = "soon"', "as-of: 'soon' is not a JAX release"),
    ],
)
def test_every_command_refuses_the_same_setting(write, line, fault):
    for read in both(write({"pyproject.toml": f"[tool.jaxcompat]\n{line}"})):
        with pytest.raises(SettingsError, match=f"pyproject.toml: .*{fault}"):
            read()


def test_tables_below_it_are_kept_apart(write):
    root = write({"pyproject.toml": "[tool.jaxcompat]\nno-shim = true\nmore.a = 1"})
    settings = settings_in(root)
    assert (settings.values, settings.tables) == ({"no-shim": True}, {"more": {"a": 1}})
    assert setting_for(root) is None
