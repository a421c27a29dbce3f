import pytest

WATCH = """
    import _imp, sys
    under_lock = []
    sys.addaudithook(
        lambda event, args: event == "import" and _imp.lock_held() and under_lock.append(args[0])
    )
    import jaxcompat
"""


@pytest.mark.parametrize(
    "use", ["jaxcompat.install(); import jax.linear_util", "import jaxcompat.linear_util"]
)
def test_a_finder_imports_nothing_under_the_import_lock(python, use):
    assert python(f"{WATCH}\n    {use}\n    print([n for n in under_lock if 'jax' in n])") == "[]\n"


def test_threads_can_be_the_first_to_import_old_modules(python):
    printed = python("""
        import faulthandler, importlib, jaxcompat
        from concurrent.futures import ThreadPoolExecutor
        faulthandler.dump_traceback_later(120, exit=True)
        jaxcompat.install(as_of="0.2.20")
        import jax
        names = ["jax.experimental.optimizers", "jax.linear_util", "jax.api", "jax.abstract_arrays"]
        with ThreadPoolExecutor(len(names)) as pool:
            optimizers, lu, api, _ = pool.map(importlib.import_module, names)
        print(callable(optimizers.adam), callable(lu.wrap_init), api.jit(abs)(-2))
    """)
    assert printed == "True True 2\n"
