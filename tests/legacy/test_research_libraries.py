"""What old releases of the usual research libraries relied on, without the libraries."""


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
