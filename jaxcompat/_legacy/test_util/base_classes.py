"""`JaxTestCase` and its loader."""

from __future__ import annotations

import re
import warnings
import zlib
from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import jax
import numpy as np
from absl.testing import absltest, parameterized

from jaxcompat._legacy.config import view
from jaxcompat._legacy.test_util.devices import with_mesh_from_kwargs
from jaxcompat._legacy.test_util.settings import FLAGS
from jaxcompat._legacy.test_util.tolerances import assert_within, dtype_of, loosest

_Function = Callable[..., Any]


def _is_array(value: Any) -> bool:
    return hasattr(value, "__array__") or isinstance(value, int | float | complex)


def _comparable(value: Any) -> np.ndarray:
    """NumPy once made an array of objects from typed keys, and so could compare them."""
    is_key = not isinstance(getattr(value, "dtype", np.dtype(bool)), np.dtype)
    return np.asarray(jax.random.key_data(value) if is_key else value)


class JaxTestLoader(absltest.TestLoader):
    """Keeps the tests that match `test_targets` and not `exclude_test_targets`."""

    def getTestCaseNames(self, testCaseClass: Any) -> list[str]:
        def is_wanted(name: str) -> bool:
            full_name, excluded = f"{testCaseClass.__name__}.{name}", FLAGS.exclude_test_targets
            is_excluded = excluded and re.search(excluded, full_name)
            return bool(re.search(FLAGS.test_targets, full_name)) and not is_excluded

        return list(filter(is_wanted, super().getTestCaseNames(testCaseClass)))


class JaxTestCase(parameterized.TestCase):
    _default_config: ClassVar[dict[str, Any]] = {}

    def setUp(self) -> None:
        super().setUp()
        for flag, value in self._default_config.items():
            self.addCleanup(setattr, view.FLAGS, flag, getattr(view.FLAGS, flag))
            setattr(view.FLAGS, flag, value)
        self._rng = np.random.RandomState(zlib.adler32(self._testMethodName.encode()))

    def rng(self) -> np.random.RandomState:
        """Seeded by the test's name."""
        return self._rng

    def assertDtypesMatch(self, x: Any, y: Any, *, canonicalize_dtypes: bool = True) -> None:
        def normal(dtype: Any) -> Any:
            is_numpys = isinstance(dtype, np.dtype)  # That of a random key is not.
            return (
                jax.dtypes.canonicalize_dtype(dtype) if is_numpys and canonicalize_dtypes else dtype
            )

        self.assertEqual(normal(dtype_of(x)), normal(dtype_of(y)))

    def assertArraysEqual(
        self,
        x: Any,
        y: Any,
        *,
        check_dtypes: bool = True,
        err_msg: str = "",
        allow_object_dtype: bool = True,
        verbose: bool = True,
    ) -> None:
        if check_dtypes:
            self.assertDtypesMatch(x, y)
        x, y = _comparable(x), _comparable(y)
        if not allow_object_dtype and object in (x.dtype, y.dtype):
            raise TypeError("cannot compare arrays of objects")
        with np.errstate(over="ignore"):
            np.testing.assert_array_equal(x, y, err_msg=err_msg, verbose=verbose)

    def assertArraysAllClose(
        self,
        x: Any,
        y: Any,
        *,
        check_dtypes: bool = True,
        atol: Any = None,
        rtol: Any = None,
        err_msg: str = "",
    ) -> None:
        self.assertEqual(np.shape(x), np.shape(y))
        assert_within(x, y, loosest((x, y), atol), loosest((x, y), rtol), err_msg)
        if check_dtypes:
            self.assertDtypesMatch(x, y)

    def assertAllClose(
        self,
        x: Any,
        y: Any,
        *,
        check_dtypes: bool = True,
        atol: Any = None,
        rtol: Any = None,
        canonicalize_dtypes: bool = True,
        err_msg: str = "",
    ) -> None:
        """Compare arrays, or dicts and sequences of them. A list may stand for a tuple."""
        pending = [(x, y)]
        for left, right in pending:
            if _is_array(left):
                self.assertTrue(_is_array(right), f"{right!r} is not an array")
                if check_dtypes:
                    self.assertDtypesMatch(left, right, canonicalize_dtypes=canonicalize_dtypes)
                arrays = np.asarray(left), np.asarray(right)
                self.assertArraysAllClose(
                    *arrays, check_dtypes=False, atol=atol, rtol=rtol, err_msg=err_msg
                )
            elif isinstance(left, dict):
                self.assertIsInstance(right, dict)
                self.assertEqual(left.keys(), right.keys())
                pending += [(left[key], right[key]) for key in left]
            elif np.iterable(left) and not isinstance(left, str):
                self.assertTrue(np.iterable(right) and not _is_array(right), "only one is an array")
                self.assertEqual(len(left), len(right))  # type: ignore[arg-type]
                pending += zip(left, right, strict=True)
            elif left != right:
                raise TypeError(f"cannot compare {type(left)} and {type(right)} as arrays")

    def assertMultiLineStrippedEqual(self, expected: str, what: str) -> None:
        def stripped(text: str) -> str:
            return "\n".join(filter(None, map(str.strip, text.splitlines())))

        self.assertMultiLineEqual(stripped(expected), stripped(what))

    @contextmanager
    def assertNoWarnings(self) -> Iterator[None]:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            yield

    def _CompileAndCheck(
        self,
        fun: _Function,
        args_maker: _Function,
        *,
        check_dtypes: bool = True,
        tol: Any = None,
        rtol: Any = None,
        atol: Any = None,
        check_cache_misses: bool = True,
    ) -> None:
        """`fun` gives the same with and without `jit`, which traces it just once."""
        traces: list[None] = []

        @jax.jit
        def compiled(*args: Any) -> Any:
            traces.append(None)
            return fun(*args)

        for _ in range(2):
            args = args_maker()
            self.assertAllClose(
                fun(*args),
                compiled(*args),
                check_dtypes=check_dtypes,
                atol=atol or tol,
                rtol=rtol or tol,
            )
        self.assertEqual(len(traces), 1, "the function was traced again for new arguments")

    def _CheckAgainstNumpy(
        self,
        numpy_reference_op: _Function,
        lax_op: _Function,
        args_maker: _Function,
        check_dtypes: bool = True,
        tol: Any = None,
        atol: Any = None,
        rtol: Any = None,
        canonicalize_dtypes: bool = True,
    ) -> None:
        args = args_maker()
        actual = lax_op(*args)
        self.assertAllClose(
            numpy_reference_op(*args),
            actual,
            check_dtypes=check_dtypes,
            atol=atol or tol,
            rtol=rtol or tol,
            canonicalize_dtypes=canonicalize_dtypes,
        )


class BufferDonationTestCase(JaxTestCase):
    def assertDeleted(self, x: Any) -> None:
        self.assertTrue(x.is_deleted())

    def assertNotDeleted(self, x: Any) -> None:
        self.assertFalse(x.is_deleted())


def with_config(**kwds: Any) -> Callable[[type[JaxTestCase]], type[JaxTestCase]]:
    """Set these flags during each test of the class."""

    def decorate(cls: type[JaxTestCase]) -> type[JaxTestCase]:
        if not (isinstance(cls, type) and issubclass(cls, JaxTestCase)):
            raise TypeError("with_config decorates only subclasses of JaxTestCase")
        inherited = [getattr(base, "_default_config", {}) for base in reversed(cls.__bases__)]
        cls._default_config = dict(ChainMap(kwds, *inherited))
        return cls

    return decorate


def with_and_without_mesh(f: _Function) -> Any:
    return parameterized.named_parameters(
        {"testcase_name": "", "mesh": (), "axis_resources": ()},
        {"testcase_name": "Mesh", "mesh": (("x", 2),), "axis_resources": (("i", "x"),)},
    )(with_mesh_from_kwargs(f))
