import ast
import json

import pytest

from jaxcompat._project.notebooks import Cell, NotANotebookError, parse_notebook


def test_only_cells_of_python_are_given_and_they_keep_their_numbers():
    cells = [
        {"cell_type": "markdown", "source": "x"},
        {"cell_type": "code", "source": []},
        {"cell_type": "code", "source": ["a\n", "b"], "metadata": {"tags": ["t"]}},
    ]
    assert parse_notebook(json.dumps({"cells": cells})).cells == (Cell(3, "a\nb", ("t",)),)
    julia = {"cells": cells, "metadata": {"language_info": {"name": "julia"}}}
    assert parse_notebook(json.dumps(julia)) == ("julia", ())


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("!pip install x\nimport jax", [2]),
        ("%%time\nimport jax", [2]),
        ("%%writefile model.py\nimport jax", [2]),
        ("%%bash\nimport jax", []),
        ("print 'x'\nif x:\n    import jax", [3]),
    ],
)
def test_the_python_of_a_cell_keeps_its_lines(source, lines):
    tree = ast.parse(Cell(1, source).python())
    assert [node.lineno for node in ast.walk(tree) if isinstance(node, ast.Import)] == lines


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{", "not valid JSON"),
        (b'{"a": "\xff"}', "not valid JSON"),
        (b"[]", "no list of cells"),
        (b'{"cells": [{"cell_type": "code", "source": [1]}]}', "cell 1 is not text"),
    ],
)
def test_what_is_no_notebook_says_why(data, cause):
    with pytest.raises(NotANotebookError, match=cause):
        parse_notebook(data)
