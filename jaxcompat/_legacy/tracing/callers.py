"""Finds the old code on whose behalf jaxcompat is running."""

from __future__ import annotations

import sys
from types import FrameType

from jaxcompat._runtime import scope


def calling_frame() -> FrameType:
    frame = sys._getframe()
    while scope.is_internal(frame) and frame.f_back is not None:
        frame = frame.f_back
    return frame
