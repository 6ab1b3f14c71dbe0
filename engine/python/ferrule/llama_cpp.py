"""Constrains completions in llama-cpp-python."""

import ctypes
from typing import Any
from weakref import WeakKeyDictionary

import llama_cpp
import numpy as np

from ferrule._logits import apply_mask
from ferrule._native import Constraint, Vocabulary
from ferrule._types import style_for

__all__ = ["LogitsProcessor", "vocabulary_of"]

_LONGEST_TOKEN = 4096

_vocabularies: WeakKeyDictionary[Any, Vocabulary] = WeakKeyDictionary()


def vocabulary_of(llama: Any) -> Vocabulary:
    """That of a `Llama`, kept for as long as it lives.

    It comes from the host's llama.cpp, whose stop tokens may differ from those of Ferrule's.
    """
    if llama not in _vocabularies:
        vocab = llama_cpp.llama_model_get_vocab(llama.model)
        piece = ctypes.create_string_buffer(_LONGEST_TOKEN)
        tokens, stop_ids = [], []
        for token in range(llama.n_vocab()):
            size = llama_cpp.llama_token_to_piece(vocab, token, piece, len(piece), 0, False)
            tokens.append(ctypes.string_at(piece, max(size, 0)))
            if llama_cpp.llama_vocab_is_eog(vocab, token):
                stop_ids.append(token)
        _vocabularies[llama] = Vocabulary(tokens, stop_ids)
    return _vocabularies[llama]


class LogitsProcessor:
    """Makes each completion of a `Llama` fit a `Constraint`, a JSON Schema or a type.

    With `max_tokens`, each output is complete within that many tokens. Calls may share a processor,
    one after another.
    """

    def __init__(
        self,
        schema: object,
        llama: Any,
        *,
        max_tokens: int | None = None,
        document: str | None = None,
        reasoning_end: int | str | None = None,
    ) -> None:
        # Whatever can fail does so here: the host would print an error in a call, and go on.
        if llama.draft_model is not None:
            raise ValueError(
                "with a draft_model, a processor is not told which token it is choosing"
            )
        if not isinstance(schema, Constraint):
            schema = Constraint.json_schema(schema, vocabulary_of(llama), style=style_for(schema))
        self.constraint = schema
        self._start = schema.matcher(max_tokens, document, reasoning_end=reasoning_end)
        self._mask = np.empty((llama.n_vocab() + 31) // 32, np.int32)
        self._start.fill_mask(self._mask)
        self.reset()

    def reset(self) -> None:
        """Takes the next tokens for a prompt, even if they continue an unfinished output."""
        self._matcher = self._start.fork()
        self._seen: bytes | None = None

    @property
    def was_cut_short(self) -> bool:
        """Whether the budget narrowed any mask of the latest output."""
        return self._matcher.was_cut_short

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        is_next_step = input_ids[:-1].tobytes() == self._seen
        # The host ends a call at a stop token, so one here is the end of a prompt.
        if not is_next_step or not self._matcher.accept(input_ids[-1]) or self._matcher.is_stopped:
            self.reset()
        self._seen = input_ids.tobytes()
        self._matcher.fill_mask(self._mask)
        masked = scores.copy()
        apply_mask(masked, self._mask)
        return masked
