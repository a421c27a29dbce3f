"""Whether a project computes with PyTorch or TensorFlow on a GPU, or only loads data with them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

# Notebooks are searched as they are, so a quotation mark may follow a backslash.
_USES_TORCH = re.compile(rb"\b(import|from) +(torch|pytorch_lightning|lightning)\b")
_TORCH_ON_A_GPU = re.compile(
    rb"""\.cuda\(|(\.to\(|device\w*\s*[=(:]\s*|default\s*=\s*)f?\\?["']cuda\b"""
    rb"""|["']cuda(:\d+)?\\?["']\s+if\b"""
    rb"|torch\.cuda\.(set_device|current_device|amp|\w+Tensor)|torch\.accelerator\b"
    rb"|\b(import|from) +(pytorch_lightning|lightning|accelerate)\b"
)
_USES_TENSORFLOW = re.compile(rb"\b(import|from) +tensorflow(_hub|_gan)?\b")
_TENSORFLOW_MODEL = re.compile(
    rb"\bGradientTape\b|\bkeras\.(Model|Sequential|models|applications|optimizers)\b"
    rb"|\b(import|from) +tensorflow_(hub|gan)\b|\btf\.distribute\b|\bsaved_model\.load\b"
)
_HIDES_THE_GPU = re.compile(rb"set_visible_devices\(\s*(devices\s*=\s*)?\[\]")


def computing_in(sources: Iterable[Path]) -> tuple[str, ...]:
    """Seeding the GPU, or asking whether there is one, is no computing."""
    patterns = {_USES_TORCH, _TORCH_ON_A_GPU, _USES_TENSORFLOW, _TENSORFLOW_MODEL, _HIDES_THE_GPU}
    seen: set[re.Pattern[bytes]] = set()
    for file in sources:
        with suppress(OSError):
            text = file.read_bytes()
            seen |= {pattern for pattern in patterns - seen if pattern.search(text)}
    answers = {
        "tensorflow": seen >= {_USES_TENSORFLOW, _TENSORFLOW_MODEL} and _HIDES_THE_GPU not in seen,
        "torch": seen >= {_USES_TORCH, _TORCH_ON_A_GPU},
    }
    return tuple(name for name, computes in answers.items() if computes)
