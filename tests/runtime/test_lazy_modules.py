"""A module that loads on first use is not loaded by us, and is served once it is."""

import sys

import pytest

LOADERS = """
    import importlib.util, sys, types

    def by_importlib(name):
        spec = importlib.util.find_spec(name)
        spec.loader = importlib.util.LazyLoader(spec.loader)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    def by_hand(name):
        spec, started = importlib.util.find_spec(name), []

        class Waiting(types.ModuleType):
            def __getattribute__(self, attribute):
                if not started:
                    started.append(True)
                    spec.loader.exec_module(self)
                    self.__class__ = types.ModuleType
                return types.ModuleType.__getattribute__(self, attribute)

        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        module.__class__ = Waiting
        return module

    def have_run():
        return [name for name in ("numpy.linalg", "jax.core", "scipy._lib") if name in sys.modules]
"""
PUT_OFF = "np, jax, scipy = map(loaders.{}, ['numpy', 'jax', 'scipy'])"
INSTALL = "jaxcompat.install('0.2.20')"


@pytest.mark.parametrize(
    "lines",
    [(PUT_OFF.format("by_importlib"), INSTALL), (INSTALL, PUT_OFF.format("by_hand"))],
    ids=["importlib first", "by hand afterwards"],
)
def test_lazy_loaders(python, lines):
    printed = python(
        f"""
        import jaxcompat, loaders
        {"; ".join(lines)}
        import collections, unittest
        print(loaders.have_run())
        print(np.float_(2.5), loaders.have_run())
        print(jax.tree_multimap(abs, -1), jax.numpy.take(jax.numpy.arange(3.0), 7), scipy.ones(1))
        """,
        loaders=LOADERS,
    )
    assert printed.splitlines() == ["[]", "2.5 ['numpy.linalg']", "1 2.0 [1.]"]


@pytest.mark.skipif(sys.version_info < (3, 15), reason="it has no lazy imports")
def test_pythons_own_lazy_imports(python):
    printed = python("""
        import sys, jaxcompat
        jaxcompat.install("0.2.20")
        lazy from jax.numpy import arange, take
        print("jax" in sys.modules, take(arange(3.0), 7))
        lazy from jax.numpy import take as again
        print(again(arange(3.0), 7))
    """)
    assert printed.split() == ["False", "2.0", "2.0"]
