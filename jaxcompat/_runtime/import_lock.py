"""Python calls a finder while it holds the global import lock.

A finder that imports would then wait for a module's own lock, whose holder needs the global one
for its next import. Ours have to import, so they let go of the lock first.
"""

import _imp


class Released:
    def __enter__(self) -> None:
        self._depth = 0
        try:
            while True:
                _imp.release_lock()
                self._depth += 1
        except RuntimeError:  # This thread does not hold it, or no longer.
            pass

    def __exit__(self, *error: object) -> None:
        for _ in range(self._depth):
            _imp.acquire_lock()
