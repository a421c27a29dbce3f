"""`distutils.util`."""

_TRUTH = {
    **dict.fromkeys(("1", "on", "t", "true", "y", "yes"), 1),
    **dict.fromkeys(("0", "f", "false", "n", "no", "off"), 0),
}


def strtobool(val: str) -> int:
    if val.lower() not in _TRUTH:
        raise ValueError(f"invalid truth value {val!r}")
    return _TRUTH[val.lower()]
