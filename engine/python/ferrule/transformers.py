"""Constrains `generate` in Hugging Face transformers."""

import inspect
import threading
from collections.abc import Iterable
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import torch
import transformers

from ferrule._logits import apply_mask
from ferrule._native import Constraint, Vocabulary, fill_masks
from ferrule._outputs import Outputs
from ferrule._types import style_for
from ferrule._vocabularies import as_tokenizer, transformers_settings

__all__ = ["LogitsProcessor", "vocabulary_of"]

_GENERATE = inspect.unwrap(transformers.GenerationMixin.generate).__code__
# A tokenizer may have added tokens that the logits lack.
_SPARE_WORDS = 256

_vocabularies: WeakKeyDictionary[Any, tuple[object, Vocabulary]] = WeakKeyDictionary()
_tokenizers: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()


def vocabulary_of(tokenizer: Any = None, model: Any = None) -> Vocabulary:
    """As `Vocabulary.from_transformers`, but kept for as long as the tokenizer lives.

    A model alone stands for the tokenizer that was published with it.
    """
    if model is None and isinstance(tokenizer, torch.nn.Module):
        tokenizer, model = None, tokenizer
    if tokenizer is None:
        if not getattr(model, "name_or_path", None):
            raise TypeError("a schema needs a tokenizer, or a model that was loaded by name")
        if model not in _tokenizers:
            _tokenizers[model] = transformers.AutoTokenizer.from_pretrained(model.name_or_path)
        tokenizer = _tokenizers[model]
    tokenizer = as_tokenizer(tokenizer)
    settings = len(tokenizer), tokenizer.all_special_ids, transformers_settings(tokenizer, model)
    if tokenizer not in _vocabularies or _vocabularies[tokenizer][0] != settings:
        _vocabularies[tokenizer] = settings, Vocabulary.from_transformers(tokenizer, model=model)
    return _vocabularies[tokenizer][1]


def _running_generate() -> object:
    """An object that belongs to the outermost call of `generate` on the stack, or None.

    A processor is not told when a call begins, and the tokens cannot show it: a prompt that extends
    the last output looks like a further step. But each call makes its own copy of the settings.
    """
    frame, call = inspect.currentframe(), None
    while frame:
        if frame.f_code is _GENERATE:
            call = frame.f_locals.get("generation_config")
        frame = frame.f_back
    return call


class LogitsProcessor(transformers.LogitsProcessor):  # type: ignore[misc]
    """Makes each output of `generate` fit a `Constraint`, a JSON Schema or a type.

    A schema needs `tokenizer` or `model`, and is best given both. With `max_new_tokens`, each
    output is complete within that many tokens. Calls and threads may share a processor.
    """

    supports_continuous_batching = False

    def __init__(
        self,
        schema: object,
        tokenizer: Any = None,
        model: Any = None,
        *,
        max_new_tokens: int | None = None,
        document: str | None = None,
        reasoning_end: int | str | None = None,
    ) -> None:
        if isinstance(schema, Constraint):
            self.constraint = schema
        else:
            vocab = vocabulary_of(tokenizer, model)
            self.constraint = Constraint.json_schema(schema, vocab, style=style_for(schema))
        self._start = self.constraint.matcher(max_new_tokens, document, reasoning_end=reasoning_end)
        self._thread = threading.local()

    def reset(self) -> None:
        """Takes the next rows for prompts. Only a loop other than `generate` needs this."""
        self._thread.outputs = None

    def was_cut_short(self, new_tokens: Iterable[Any]) -> bool:
        """Whether the budget narrowed any mask of this output, given without its prompt."""
        matcher = self._start.fork()
        for token in new_tokens:
            if matcher.is_stopped:
                break
            if not matcher.accept(int(token)):
                raise ValueError("these tokens are not an output of this processor")
        return matcher.was_cut_short or not matcher.is_complete

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        masks = self._masks(np.ascontiguousarray(input_ids.cpu().numpy()), scores.shape[-1])
        # A copy, because prompt lookup passes the same scores again.
        masked = scores.clone()
        apply_mask(masked, masks)
        # An earlier processor, such as that of min_new_tokens, may have left no allowed token.
        is_stuck = masked.amax(-1, keepdim=True) <= torch.finfo(masked.dtype).min
        if is_stuck.any():
            apply_mask(masked.masked_fill_(is_stuck, 0), masks)
        return masked

    def _masks(self, rows: Any, width: int) -> Any:
        outputs = self._outputs_for(rows)
        matchers = [outputs.matcher_after(row) for row in rows]
        # Equal rows share a matcher, which only one thread may use.
        places = {matcher: place for place, matcher in enumerate(dict.fromkeys(matchers))}
        masks = np.empty((len(places), width // 32 + _SPARE_WORDS), np.int32)
        fill_masks(list(places), masks)
        return masks[[places[matcher] for matcher in matchers]]

    def _outputs_for(self, rows: Any) -> Outputs:
        call = _running_generate()
        outputs: Outputs | None = getattr(self._thread, "outputs", None)
        if (
            outputs is None
            or call is not self._thread.call
            or (call is None and not any(map(outputs.knows, rows)))
        ):
            outputs = Outputs(self._start)
            self._thread.call, self._thread.outputs = call, outputs
        return outputs
