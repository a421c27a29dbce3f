import sys

import pytest


@pytest.mark.skipif(sys.version_info < (3, 14), reason="classes still hold their annotations")
def test_only_old_code_has_annotations_in_its_classes(python):
    printed = python("""
        import jaxcompat
        jaxcompat.install(as_of="0.3.15")
        import jax
        import pstats

        class Config:
            rate: float

        class Node:
            child: Node

        print(*("__annotations__" in vars(each) for each in (Config, Node)))
        print("__annotations__" in vars(pstats.FunctionProfile))
    """)
    assert printed.split() == ["True", "False", "False"]
