"""jsonformer's limits on the tokens in each value, and its spacing, as a logits processor."""

import re
from array import array
from functools import lru_cache
from typing import Any

from ferrule._logits import apply_mask
from ferrule._native import Vocabulary

_ENDS_STRING = rb'"'
_ENDS_NUMBER = rb"[,\]}]|\Z"
_GOES_ON = {_ENDS_STRING: rb'[^"]', _ENDS_NUMBER: rb"[-+.0-9eE]"}
# Between values, one space may follow a comma or a colon, as from json.dumps.
_TIDY = rb"(?:[,:] |\S)*\Z"
_TIDY_AFTER_SEPARATOR = rb" ?" + _TIDY


@lru_cache(maxsize=8)
def _tokens_matching(vocab: Vocabulary, pattern: bytes) -> "array[int]":
    mask, matches = array("I", [0] * vocab.mask_words), re.compile(pattern).match
    for token in range(vocab.size):
        if matches(vocab[token]):
            mask[token >> 5] |= 1 << (token & 31)
    return mask


class ValueLimits:
    """For one output. It follows the schema's mask, and gives way where the two conflict."""

    def __init__(self, vocab: Vocabulary, *, string_tokens: int, number_tokens: int) -> None:
        self._vocab = vocab
        self._string_tokens, self._number_tokens = string_tokens, number_tokens
        self._has_begun = self._in_string = self._in_number = self._is_escaped = False
        self._after_separator = True
        self._value_tokens = 0
        self.reached: set[str] = set()
        """The options whose limits ended a value that the model would have gone on with."""

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        if self._has_begun:
            self._read(self._vocab[int(input_ids[0, -1])])
        self._has_begun = True
        if (pattern := self._preference()) is None:
            return scores
        narrowed = scores.clone()
        apply_mask(narrowed, _tokens_matching(self._vocab, pattern))
        if not narrowed.isfinite().any():
            return scores
        if pattern in _GOES_ON and re.match(_GOES_ON[pattern], self._vocab[int(scores.argmax())]):
            self.reached.add("max_string_token_length" if self._in_string else "max_number_tokens")
        return narrowed

    def _preference(self) -> bytes | None:
        if self._in_string:
            is_full = self._value_tokens >= self._string_tokens and not self._is_escaped
            return _ENDS_STRING if is_full else None
        if self._in_number and self._value_tokens >= self._number_tokens:
            return _ENDS_NUMBER
        return _TIDY_AFTER_SEPARATOR if self._after_separator else _TIDY

    def _read(self, token: bytes) -> None:
        adds_to_value = False
        for char in token.decode("latin-1"):
            if self._in_string:
                self._in_string = self._is_escaped or char != '"'
                self._is_escaped = not self._is_escaped and char == "\\"
                adds_to_value = self._in_string
            else:
                self._in_string = char == '"'
                self._in_number = char in "-0123456789" or (self._in_number and char in ".eE+")
                adds_to_value = self._in_number
            if not adds_to_value:
                self._value_tokens = 0
            self._after_separator = char in ",:"
        self._value_tokens += adds_to_value
