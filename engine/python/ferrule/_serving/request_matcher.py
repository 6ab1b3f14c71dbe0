"""One request's place in a constraint.

A host compiles once for many requests, but each request has its own stop ids and token limit, and
may spend part of that limit on reasoning that the back end never sees.
"""

import copy
from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray

from ferrule._errors import BudgetError
from ferrule._native import Constraint, Matcher, Vocabulary

# What a client sees when the token limit shaped its answer.
CUT_SHORT = "cut_short"


class RequestMatcher:
    """A matcher for one request, which follows that request's stop ids and token limit."""

    def __init__(
        self,
        constraint: Constraint,
        vocab: Vocabulary,
        *,
        stop_ids: Iterable[int] = (),
        max_tokens: int | None = None,
    ) -> None:
        """Raises BudgetError if no text fits in `max_tokens`."""
        self.constraint = constraint
        self.vocab = vocab
        self._own_stops = frozenset(vocab.stop_ids)
        self._stops = frozenset(t for t in stop_ids if 0 <= t < vocab.size) or self._own_stops
        self._max_tokens = max_tokens
        self._reasoning_tokens = 0
        self._length = 0
        self._matcher = self._start(max_tokens)

    @property
    def is_stopped(self) -> bool:
        return self._matcher.is_stopped

    @property
    def was_cut_short(self) -> bool:
        return self._matcher.was_cut_short

    @property
    def plain_matcher(self) -> Matcher | None:
        """The matcher, if its masks need no change for this request."""
        return self._matcher if self._stops == self._own_stops else None

    def start_after(self, reasoning_tokens: int) -> None:
        """Leaves the answer what reasoning has not spent. Does nothing once it has begun."""
        if self._length or self._max_tokens is None or reasoning_tokens == self._reasoning_tokens:
            return
        self._reasoning_tokens = reasoning_tokens
        try:
            self._matcher = self._start(max(self._max_tokens - reasoning_tokens, 1))
        except BudgetError:
            # It is too late to refuse. The host will report that the output hit its limit.
            self._matcher = self._start(None)

    def fill_mask(self, row: NDArray[np.int32]) -> None:
        self._matcher.fill_mask(row)
        if self._stops == self._own_stops:
            return
        bits = row.view(np.uint32)
        as_text = [token for token in self._stops if bits[token >> 5] >> (token & 31) & 1]
        for token in self._stops | self._own_stops:
            bits[token >> 5] &= 0xFFFFFFFF ^ 1 << (token & 31)
        if self._matcher.is_complete:
            allowed: Iterable[int] = self._stops
        else:
            # A stop id that is also text ends the output early, but an empty mask is worse.
            allowed = as_text if as_text and not bits.any() else ()
        for token in allowed:
            bits[token >> 5] |= 1 << (token & 31)

    def accept(self, tokens: Collection[int]) -> bool:
        """Takes all of them, or none. Whatever follows a stop token is ignored."""
        before = self._length
        for token in tokens:
            if self.is_stopped:
                break
            if not self._accept_one(token):
                self.rollback(self._length - before)
                return False
        return True

    def count_allowed(self, drafts: Iterable[int]) -> int:
        """How many of the drafts could come next, up to and including a stop token."""
        trial = self.fork()
        for token in drafts:
            if trial.is_stopped or not trial._accept_one(token):
                break
        return trial._length - self._length

    def rollback(self, count: int) -> None:
        self._matcher.rollback(count)
        self._length -= count

    def restart(self) -> None:
        self.rollback(self._length)

    def fork(self) -> "RequestMatcher":
        other = copy.copy(self)
        other._matcher = self._matcher.fork()
        return other

    def _start(self, max_tokens: int | None) -> Matcher:
        try:
            return self.constraint.matcher(max_tokens)
        except BudgetError as error:
            # The limit itself ends the output, so a one-token label needs no room for a stop token.
            if max_tokens is None or error.needed != max_tokens + 1:
                raise
            return self.constraint.matcher(error.needed)

    def _accept_one(self, token: int) -> bool:
        if token in self._stops:
            if self._matcher.is_complete:
                token = min(self._own_stops)
            elif not self._is_in_mask(token):
                return False
        elif token in self._own_stops or not 0 <= token < self.vocab.size:
            return False
        accepted = self._matcher.accept(token)
        self._length += accepted
        return accepted

    def _is_in_mask(self, token: int) -> bool:
        row = np.empty(self.vocab.mask_words, dtype=np.int32)
        self.fill_mask(row)
        return bool(row[token >> 5] >> (token & 31) & 1)
