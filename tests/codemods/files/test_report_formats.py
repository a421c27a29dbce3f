import json
from pathlib import Path
from urllib.parse import unquote

import click
import jsonschema
import pytest

from jaxcompat_codemods._model import Finding, Outcome
from jaxcompat_codemods._output import github, json_report, sarif, text

# By the OASIS SARIF Technical Committee, as Microsoft publishes it under the MIT licence.
SARIF_SCHEMA = Path(__file__).with_name("sarif-2.1.0-rtm.5.json")
NAME = "a,b:c 100%\n\x1b[31m\u00e9.py"
MESSAGE = "`x[0]` {0} 100%\n::error::injected"


@pytest.fixture
def report(project, run):
    project({NAME: "x = 1\n", "bad.py": "\0", "requirements.txt": "jax==0.3.1"})
    outcome = Outcome((Finding("toy", 0, 1, 5, MESSAGE, "Do this.", True),))
    return run(mode="check", transform=lambda unit, options: outcome)


def test_text_is_one_line_with_no_escape_of_the_users(report):
    assert click.unstyle(text.finding_line(report.findings[0])) == (
        "a,b:c 100%\\n\\x1b[31m\u00e9.py:1:5: toy [*] `x[0]` {0} 100%\\n::error::injected Do this."
    )


def test_json(report):
    document = json.loads(json_report.render(report))
    assert document["version"] == 1
    assert document["findings"] == [
        {"path": NAME, "cell": None, "line": 1, "column": 5, "rule": "toy", "message": MESSAGE}
        | {"replacement": "Do this.", "fixable": True, "fixed": False, "uses_jaxcompat": False}
        | {"effect": ""}
    ]
    assert [error["path"] for error in document["errors"]] == ["bad.py"]
    assert [(pin["name"], pin["versions"]) for pin in document["pins"]] == [("jax", "==0.3.1")]


def test_github_annotations(report):
    finding, error, pin = github.commands(report)
    assert finding == (
        "::error title=jaxcompat (toy),file=a%2Cb%3Ac 100%25%0A\\x1b[31m\u00e9.py,line=1,col=5"
        "::`x[0]` {0} 100%25%0A::error::injected Do this."
    )
    assert error.startswith("::error title=jaxcompat,file=bad.py::")
    assert pin.startswith("::warning title=jaxcompat,file=requirements.txt,line=1,")


def test_sarif(report):
    [run] = json.loads(sarif.render(report, {"toy": "A toy."}))["runs"]
    [result], [invocation] = run["results"], run["invocations"]
    location = result["locations"][0]["physicalLocation"]
    assert result["ruleId"] == run["tool"]["driver"]["rules"][0]["id"]
    assert result["message"]["text"].startswith("`x\\[0\\]` {{0}} 100%")
    assert unquote(location["artifactLocation"]["uri"]) == NAME
    assert location["region"] == {"startLine": 1, "startColumn": 5}
    assert not invocation["executionSuccessful"]


def test_sarif_is_valid_against_its_schema(report):
    document = json.loads(sarif.render(report, {"toy": "A toy."}))
    schema = json.loads(SARIF_SCHEMA.read_bytes())
    jsonschema.validate(document, schema)
    document["runs"][0]["results"][0]["level"] = "fatal"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, schema)
