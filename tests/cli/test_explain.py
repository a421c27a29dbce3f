import re

import click
import pytest
from click.testing import CliRunner

from jaxcompat._catalog import messages
from jaxcompat._catalog.symptoms import SYMPTOMS
from jaxcompat._cli import main


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("jax.tree_map", ["removed in JAX 0.6.0", "jax.tree_util.tree_map", "exact"]),
        ("jnp.take", ["changed in JAX 0.3.8", "dated mirror"]),
        ("KeyArray", ["`jax.random.KeyArray` was removed"]),
        ("jax.experimental.stax.Dense", ["`jax.example_libraries.stax.Dense`"]),
        ("jax.lax.make_bint", ["placeholder: "]),
        ("np.float", ["NumPy 1.24"]),
    ],
)
def test_known_names(name, phrases):
    result = CliRunner().invoke(main, ["explain", name])
    assert result.exit_code == 0
    for phrase in phrases:
        assert phrase in result.output


def test_a_typo_gets_near_names():
    result = CliRunner().invoke(main, ["explain", "jnp.prodcut"])
    assert result.exit_code == 1
    assert result.output.splitlines()[2].strip() == "jax.numpy.product"


def test_a_rule():
    from jaxcompat_codemods._rules import RULES

    result = CliRunner().invoke(main, ["explain", RULES[0].name])
    assert RULES[0].after.strip() in result.output


def test_help_and_explain_import_neither_jax_nor_libcst(python):
    printed = python("""
        import sys
        from jaxcompat._cli import main
        for words in (["--help"], ["explain", "tree_map"]):
            main(words, standalone_mode=False)
        print("loaded:", {"jax", "numpy", "libcst"} & sys.modules.keys())
    """)
    assert printed.endswith("loaded: set()\n")


def test_the_help_lists_each_command_as_it_describes_itself():
    context = click.Context(main)
    commands = [main.get_command(context, name) for name in main.list_commands(context)]
    listed = CliRunner().invoke(click.Group(commands=commands), ["--help"]).output
    assert CliRunner().invoke(main, ["--help"]).output.endswith(listed[listed.index("Commands:") :])


def explain(*words, stdin=None):
    return CliRunner().invoke(main, ["explain", *words], input=stdin)


@pytest.mark.parametrize(
    ("message", "path"),
    [
        ("AttributeError: module 'jax.random' has no attribute 'KeyArray'", "jax.random.KeyArray"),
        ("ImportError: cannot import name 'stax' from 'jax.experimental' (/x.py)", "stax"),
        ("No module named 'jax.util'", "jax.util"),
        ("jax.tree_map was removed in JAX v0.6.0: use jax.tree.map", "jax.tree_map"),
        ("AttributeError: module 'numpy' has no attribute 'float'.", "numpy.float"),
        ("E   AttributeError: DynamicJaxprTracer has no attribute split", "jax.Array.split"),
        ("AttributeError: Unrecognized config option: jax_array", "jax.config.jax_array"),
        ("TypeError: clip() got an unexpected keyword argument 'a_max'", "jax.numpy.clip"),
        ("take requires ndarray or scalar arguments, got <class 'list'> at", "jax.numpy.take"),
        ("TypeError: 'jaxlib._jax.Device' object is not callable", "jax.Array.device"),
    ],
)
def test_a_message(message, path):
    for result in (explain(message), explain(*message.split()), explain(stdin=message)):
        assert result.exit_code == 0
        assert f"{path}` " in result.output.splitlines()[2]


@pytest.mark.parametrize(
    "message",
    [
        "AttributeError: 'list' object has no attribute 'split'",
        "ModuleNotFoundError: No module named 'torch.util'",
        "TypeError: clip() got an unexpected keyword argument 'colour'",
        "ZeroDivisionError: division by zero",
    ],
)
def test_an_error_that_no_change_causes(message):
    assert explain(message).exit_code == 1


def test_the_last_error_of_a_saved_traceback_counts():
    text = (
        "\ufeffModuleNotFoundError: No module named 'jax.util'\r\n\r\nDuring handling...\r\n"
        "\x1b[31mAttributeError\x1b[0m: module 'jax' has no attribute 'tree_map'\r\n"
        "For simplicity, JAX has removed its internal frames from the traceback.\r\n"
    )
    printed = explain(stdin=text.encode()).output
    assert "`jax.tree_map` was removed" in printed
    assert "`jax.util`" not in printed


def test_the_failing_line_stands_in_for_a_message_that_says_nothing():
    text = '  File "a.py", line 3, in <module>\n    f.compile().cost_analysis()[0]\nKeyError: 0\n'
    assert "cost_analysis` changed in JAX 0.5.0" in explain(stdin=text).output


@pytest.mark.parametrize("data", [b"", "a b".encode("utf-16"), b"a " * 600_000], ids=len)
def test_input_that_is_refused(data):
    assert explain(stdin=data).exit_code == 2


@pytest.mark.parametrize(
    ("words", "releases"),
    [
        ("0.6.0", "0.6.0"),
        ("0.5.2..0.6.0", "0.5.3 0.6.0"),
        ("0.5.2 0.6.0", "0.5.3 0.6.0"),
        ("jax>=0.6,<0.6.2", "0.6.0 0.6.1"),
    ],
)
def test_what_breaks_in_releases(words, releases):
    printed = explain(*words.split()).output
    assert re.findall(r"^JAX (\S+)", printed, re.MULTILINE) == releases.split()
    assert "jax.tree_map: Use `jax.tree_util.tree_map`." in printed


@pytest.mark.parametrize("words", ["0.3.99", ">=0.7,<0.6", ">=0.7,nonsense"])
def test_releases_that_do_not_exist(words):
    assert explain(words).exit_code == 2


def test_every_symptom_names_an_entry():
    causes = " ".join(SYMPTOMS.values()).split()
    assert [cause for cause in causes if not messages.entries_named(cause)] == []


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("flax.optim.Adam", "optax"),
        ("AttributeError: module 'flax' has no attribute 'optim'", "flax 0.6.0"),
        ("AttributeError: 'dict' object has no attribute 'unfreeze'", "flax.core"),
        ("ImportError: cannot import name '_registry' from 'jax._src.tree_util'", "`flax.nnx`"),
        ("AttributeError: module 'jax' has no attribute 'Array'", "came in JAX 0.3.18"),
        ("TypeError: all() got an unexpected keyword argument 'is_leaf'", "since JAX 0.4.30"),
        ("AttributeError: module 'jax' has no attribute '_src'", "JAX 0.3.18"),
        ("partially initialized module 'jax' has no attribute '_src'", "Restart"),
        ("jaxlib is version 0.3.25, but this version of jax requires version >= 0.4.7", "releases"),
        ("Loaded runtime CuDNN library: 9.0.0 but source was compiled with: 9.1.1", "CUDA"),
        ("The jax.experimental.host_callback APIs are deprecated as of March 2024", "callback"),
    ],
)
def test_causes_in_the_libraries_and_the_installation(text, phrase):
    result = CliRunner().invoke(main, ["explain", text])
    assert (result.exit_code, phrase in result.output) == (0, True)


@pytest.mark.parametrize(
    ("module", "phrase"),
    [("jax._src.core", "private"), ("jaxlib", "releases"), ("optax", "too old")],
)
def test_a_guess_is_no_answer(module, phrase):
    result = CliRunner().invoke(main, ["explain", f"module '{module}' has no attribute 'nonesuch'"])
    assert (result.exit_code, phrase in result.output) == (1, True)
