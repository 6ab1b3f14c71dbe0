"""Finds each row's matcher, for a host that reorders, copies and rewinds rows without notice."""

from hashlib import blake2b
from typing import Any

from ferrule._native import Matcher


class Outputs:
    """The matcher after every sequence seen so far. One whose parent is unknown is a prompt."""

    def __init__(self, start: Matcher) -> None:
        self._start = start
        # By digest, since whole sequences would take memory quadratic in their length.
        self._matchers: dict[bytes, Matcher] = {}

    def knows(self, row: Any) -> bool:
        return any(key in self._matchers for key in _keys(row))

    def matcher_after(self, row: Any) -> Matcher:
        """`row` is a contiguous NumPy array of token ids."""
        parent_key, key = _keys(row)
        if key not in self._matchers:
            parent = self._matchers.get(parent_key) if len(row) else None
            matcher = (self._start if parent is None else parent).fork()
            if parent is not None:
                # A refused token is padding, a dead beam's or a bad draft: none reaches the caller.
                matcher.accept(int(row[-1]))
            self._matchers[key] = matcher
        return self._matchers[key]


def _keys(row: Any) -> tuple[bytes, bytes]:
    """Without the last token, and with it."""
    digest = blake2b(row[:-1], digest_size=16)
    parent_key = digest.digest()
    digest.update(row[-1:])
    return parent_key, digest.digest()
