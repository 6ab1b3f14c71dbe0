"""The masks under which the runtime would decode each answer."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ferrule import Constraint, Vocabulary
from ferrule._child import RefusalError
from ferrule._training.job import Example, Job


class Masks:
    def __init__(self, job: Job) -> None:
        self._schemas = job.schemas
        self._vocabulary = Vocabulary.from_model(job.gguf)
        self._constraint = lru_cache(maxsize=256)(self._compile)

    def allowed(self, examples: Sequence[Example], width: int) -> NDArray[np.bool_]:
        """For each answer token, which of `width` tokens could have been written in its place."""
        words = np.concatenate([self._words(example) for example in examples])
        bits = np.unpackbits(words.view(np.uint8), axis=1, count=width, bitorder="little")
        return bits.view(np.bool_)

    def _compile(self, number: int) -> Constraint:
        return Constraint.json_schema(
            **self._schemas[number], vocab=self._vocabulary, style="declared"
        )

    def _words(self, example: Example) -> NDArray[np.int32]:
        vocabulary = self._vocabulary
        matcher = self._constraint(example.schema).matcher(document=example.document)
        rows = np.zeros((len(example.answer), vocabulary.mask_words), np.int32)
        rows[: example.lead] = -1
        forced = b""
        for row, token in zip(rows[example.lead :], example.answer[example.lead :], strict=True):
            spelling = vocabulary[token]
            if not (spelling and forced.startswith(spelling)):
                forced = matcher.forced_bytes()
            # The mask allows any split of forced text, but the runtime never asks the model.
            if spelling and forced.startswith(spelling):
                forced = forced.removeprefix(spelling)
                row.view(np.uint32)[token >> 5] = 1 << (token & 31)
            else:
                forced = b""
                matcher.fill_mask(row)
            if not matcher.accept(token):
                raise RefusalError("the tokenizer changes a label so that it breaks the schema")
        return rows
