"""What pandas, PyYAML and scikit-learn have removed."""

from __future__ import annotations

from typing import Any

from jaxcompat._revive.restored import add, rename_keywords


def pandas(module: Any) -> None:
    def append(first: Any, other: Any, ignore_index: bool = False, **options: Any) -> Any:
        others = list(other) if isinstance(other, list | tuple) else [other]
        if first.ndim == 2 and not all(isinstance(each, module.DataFrame) for each in others):
            others = [module.DataFrame(others)]
        return module.concat([first, *others], ignore_index=ignore_index, **options)

    for each in (module.DataFrame, module.Series):
        add(each, "iteritems", each.items)
        add(each, "append", append)


def yaml(module: Any) -> None:
    """`load` had this default from 5.1 until 6.0."""
    module.load.__defaults__ = module.load.__defaults__ or (module.FullLoader,)


def preprocessing(module: Any) -> None:
    if "sparse" not in module.OneHotEncoder().get_params():
        rename_keywords(module.OneHotEncoder, "__init__", sparse="sparse_output")
