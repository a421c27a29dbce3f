import pytest

from jaxcompat._catalog.releases import NEWEST, release
from jaxcompat._project.settings import SettingsError
from jaxcompat_codemods._settings import Configuration, target_releases


def test_the_nearest_settings_win_and_the_command_line_overrides_them(project):
    root = project(
        {
            "pyproject.toml": "[tool.jaxcompat]\nas-of='0.3.15'\nno-shim=true\ntarget='0.5.3'",
            "plain/pyproject.toml": "name = {{ template }}",
            "own/pyproject.toml": "\ufeff[tool.jaxcompat]\r\nas-of = '0.4.1'\r\n",
        }
    )
    configuration = Configuration({"target": (release("0.6.2"),)})
    plain, own = (configuration.options_for(root / name / "a.py") for name in ("plain", "own"))
    assert (plain.as_of, plain.no_shim, plain.target) == ((0, 3, 15), True, ((0, 6, 2),))
    assert (own.as_of, own.no_shim) == ((0, 4, 1), False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("as_of = '0.3.15'", "no setting 'as_of'"),
        ("as-of = 0.3", "as-of must be a string"),
        ("as-of = '0.3.99'", "there is no JAX 0.3.99"),
        ("exclude = 'docs'", "exclude must be a list"),
        ("ignore = ['nonsense']", "there is no rule 'nonsense'"),
        ("target = ", "line 2"),
    ],
)
def test_a_wrong_setting_names_the_file_and_the_cause(project, run, line, cause):
    root = project({"pyproject.toml": f"[tool.jaxcompat]\n{line}\n", "a.py": "old"})
    with pytest.raises(SettingsError, match=rf"pyproject\.toml: .*{cause}"):
        run()
    assert (root / "a.py").read_text() == "old"


@pytest.mark.parametrize(
    ("text", "releases"),
    [("0.6", "0.6.0"), (">=0.5.3, <0.6.2", "0.5.3 0.6.0 0.6.1"), ("<0.4.15", "0.4.13 0.4.14")],
)
def test_targets(text, releases):
    assert [str(known) for known in target_releases(text)] == releases.split()


@pytest.mark.parametrize("text", ["", "latest", "0.3.15", ">99", "0.6.x"])
def test_a_target_that_names_no_supported_release_is_refused(text):
    with pytest.raises(ValueError, match=repr(text)):
        target_releases(text)


@pytest.mark.parametrize("text", ["0.90.1", ">=0.91", ">0.92.0,<0.93", "==0.94.*", "~=0.95.1"])
def test_a_target_that_is_newer_than_the_catalog_is_its_newest_release(text, capsys):
    assert target_releases(text) == target_releases(text) == (NEWEST,)
    assert capsys.readouterr().err.count(f"is treated as {NEWEST}") == 1
