"""What old releases of the usual research libraries relied on, without the libraries."""

import sys


def test_the_name_stack_flag_tells_whether_named_call_traces(python):
    # flax 0.4 wraps each method in `named_call` if the flag is on, and refuses a change of level.
    program = """
        import jaxcompat
        jaxcompat.install(as_of="0.3.13")
        import jax

        def report():
            (eqn,) = jax.make_jaxpr(jax.named_call(jax.lax.neg))(1.0).eqns
            print(jax.config.jax_experimental_name_stack, eqn.primitive is jax.lax.neg_p)

        report()
        jax.config.update("jax_experimental_name_stack", True)
        report()
    """
    assert python(program).splitlines() == ["False False", "True True"]


def test_names_are_imported_from_the_old_namespaces_of_typing(python):
    # ANTLR 4.8, on which Hydra 1.1 stands, does so.
    program = """
        import jaxcompat
        jaxcompat.install(as_of="0.2.20")
        from typing.io import TextIO
        from typing.re import Pattern
        import typing
        print(TextIO is typing.TextIO, Pattern is typing.Pattern)
    """
    assert python(program) == "True True\n"


def test_a_dataclass_takes_another_as_its_default_before_jax_is_imported(python):
    # Hydra's own settings are such classes until its release 1.3.
    settings = """
        from dataclasses import dataclass
        @dataclass
        class Inner:
            rate: float = 0.1
        @dataclass
        class Outer:
            inner: Inner = Inner()
    """
    program = """
        import sys, jaxcompat
        jaxcompat.install(as_of="0.2.20", only=["old"])
        import old
        print(old.Outer().inner.rate, "jax" in sys.modules)
        try:
            import unserved
        except ValueError:
            print("refused")
    """
    refusal = ["refused"] if sys.version_info >= (3, 11) else []
    assert python(program, old=settings, unserved=settings).split() == ["0.1", "False", *refusal]
