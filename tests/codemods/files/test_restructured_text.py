import pytest


@pytest.mark.parametrize(
    "page",
    [
        "old\n\n.. code-block:: python\n   :caption: old\n\n   {}\n\n   {}\n\nold\n",
        ".. code:: py\r\n\r\n\t{}\r\n",
        ".. testcode::\n\n  {}\n\n.. testoutput::\n\n  old\n",
        "Like old::\n\n    if {}:\n        {}\n\nold",
        "- Like old::\n\n      {}\n\n  old\n",
        ".. note::\n\n   old\n\n   >>> f({},\n   ...   {})\n   old\n",
        ".. doctest::\n\n   >>> {}\n   old\n\n   >>> {}\n",
        ".. code-block:: sh\n\n   old\n\nRun::\n\n   $ python old\n",
    ],
)
def test_only_python_changes(migrated, page):
    assert migrated("a.rst", page.replace("{}", "old")) == page.replace("{}", "new")


def test_new_lines_are_indented_like_their_block(migrated):
    assert migrated("a.rst", "::\n\n   gone\n   split\n") == "::\n\n   one\n   two\n"
