"""The continuous wavelet transform, and its two usual wavelets."""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy

from jaxcompat._legacy.call_forms.arguments import Function


def _gaussian(points: float, width: float) -> tuple[Any, Any]:
    """Positions about the middle, in widths, and the envelope of unit energy."""
    positions = (np.arange(points) - (points - 1) / 2) / width
    return positions, np.exp(-(positions**2) / 2) / np.sqrt(width * np.sqrt(np.pi))


def ricker(points: float, a: float) -> Any:
    positions, envelope = _gaussian(points, a)
    return 2 / np.sqrt(3) * (1 - positions**2) * envelope


def morlet2(M: float, s: float, w: float = 5) -> Any:
    positions, envelope = _gaussian(M, s)
    return np.exp(1j * w * positions) * envelope


def cwt(data: Any, wavelet: Function, widths: Any, dtype: Any = None, **kwargs: Any) -> Any:
    kernels = (wavelet(min(10 * width, len(data)), width, **kwargs) for width in widths)
    return np.array([scipy.signal.convolve(data, k[::-1].conj(), "same") for k in kernels], dtype)
