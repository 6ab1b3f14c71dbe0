"""A structured-output back end for vLLM.

vLLM has an interface for back ends, but no way to register one, so `install` wraps the methods that
choose and call them. A logits processor would need no wrapping, but then clients would have to move
their schemas to another field, and lose reasoning parsers and speculative decoding.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from vllm.exceptions import VLLMValidationError
from vllm.sampling_params import SamplingParams, check_json_nesting
from vllm.v1.structured_output import StructuredOutputManager
from vllm.v1.structured_output.backend_types import (
    StructuredOutputBackend,
    StructuredOutputGrammar,
    StructuredOutputOptions,
)
from vllm.v1.structured_output.request import get_structured_output_key

from ferrule._native import Constraint, Vocabulary
from ferrule._serving.constraints import ConstraintCache, Kind
from ferrule._serving.request_matcher import CUT_SHORT, RequestMatcher

NAME = "ferrule"

_KINDS: dict[Any, Kind] = {
    StructuredOutputOptions.JSON: "json",
    StructuredOutputOptions.REGEX: "regex",
    StructuredOutputOptions.CHOICE: "choice",
    StructuredOutputOptions.GRAMMAR: "grammar",
}


class FerruleGrammar(StructuredOutputGrammar):  # type: ignore[misc]
    def __init__(self, answer: RequestMatcher) -> None:
        self.answer = answer

    def accept_tokens(self, request_id: str, tokens: list[int]) -> bool:
        return self.answer.accept(tokens)

    def validate_tokens(self, tokens: list[int]) -> list[int]:
        return tokens[: self.answer.count_allowed(tokens)]

    def rollback(self, num_tokens: int) -> None:
        self.answer.rollback(num_tokens)

    def fill_bitmask(self, bitmask: Any, batch_index: int) -> None:
        self.answer.fill_mask(bitmask.numpy()[batch_index])

    def is_terminated(self) -> bool:
        return self.answer.is_stopped

    def reset(self) -> None:
        self.answer.restart()


class FerruleBackend(StructuredOutputBackend):  # type: ignore[misc]
    def compile_grammar(
        self,
        request_type: Any,
        grammar_spec: str,
        stop_token_ids: set[int] | None = None,
        max_tokens: int | None = None,
    ) -> FerruleGrammar:
        cache = _cache_for(self.tokenizer, self.vocab_size)
        constraint = _compile(cache, request_type, grammar_spec)
        stop_ids = stop_token_ids or ()
        return FerruleGrammar(
            RequestMatcher(constraint, cache.vocab, stop_ids=stop_ids, max_tokens=max_tokens)
        )

    def destroy(self) -> None:
        _cache_for.cache_clear()


@functools.lru_cache(maxsize=4)
def _cache_for(tokenizer: Any, vocab_size: int) -> ConstraintCache:
    return ConstraintCache(Vocabulary.from_transformers(tokenizer, size=vocab_size))


def _compile(cache: ConstraintCache, request_type: Any, text: str) -> Constraint:
    if request_type is StructuredOutputOptions.JSON_OBJECT:
        return cache.get("json", '{"type": "object"}')
    return cache.get(_KINDS[request_type], text)


def _validate(
    original: Callable[..., None], params: Any, model_config: Any, config: Any, tokenizer: Any
) -> None:
    """Runs in the front end, where an error is still a 400 for a streamed request."""
    wanted = params.structured_outputs
    # vLLM's own back ends take structural tags, and vLLM words the other refusals.
    if (
        config is None
        or wanted is None
        or tokenizer is None
        or model_config.is_diffusion
        or wanted.structural_tag is not None
        or wanted.json_object is False
    ):
        original(params, model_config, config, tokenizer)
        return
    check_json_nesting(wanted.json)
    try:
        for option in ("disable_any_whitespace", "disable_additional_properties"):
            if getattr(config, option):
                raise ValueError(f"Ferrule does not support this server's {option}.")
        cache = _cache_for(tokenizer, model_config.get_vocab_size())
        constraint = _compile(cache, *get_structured_output_key(wanted))
        RequestMatcher(constraint, cache.vocab, max_tokens=params.max_tokens)
    except ValueError as error:
        raise VLLMValidationError(f"Invalid structured outputs: {error}") from error
    wanted._backend = NAME


def _grammar_init(original: Callable[..., None], manager: Any, request: Any) -> None:
    """The engine chooses again, since a front end that is not in Python loads no plug-in."""
    wanted = request.structured_output_request
    if wanted is not None and wanted.params.structural_tag is None:
        wanted.params._backend = NAME
        if NAME not in manager.backends:
            config = manager.vllm_config
            vocab_size = config.model_config.get_vocab_size()
            manager.backends[NAME] = FerruleBackend(config, manager.tokenizer, vocab_size)
    original(manager, request)


def _create_grammar(original: Callable[..., Any], manager: Any, request: Any, backend: Any) -> Any:
    """Adds the token limit, which vLLM's interface leaves out."""
    if not isinstance(backend, FerruleBackend):
        return original(request, backend)
    room = manager.vllm_config.model_config.max_model_len - request.num_prompt_tokens
    request_type, text = request.structured_output_request.structured_output_key
    stop_ids = request.sampling_params.all_stop_token_ids
    return backend.compile_grammar(request_type, text, stop_ids, min(request.max_tokens, room))


def _get_constraint_bounds(
    original: Callable[..., Any],
    manager: Any,
    request: Any,
    spec_tokens: Sequence[int],
    spec_tokens_committed: bool = False,
) -> Any:
    """vLLM asks this before each use of a grammar, and it alone knows where reasoning ends."""
    bounds = original(manager, request, spec_tokens, spec_tokens_committed)
    if bounds.grammar_start <= len(spec_tokens) and (answer := _answer_of(request)):
        earlier = request.num_output_tokens - (len(spec_tokens) if spec_tokens_committed else 0)
        answer.start_after(earlier + bounds.grammar_start)
    return bounds


def _accept_tokens(
    original: Callable[..., bool], manager: Any, request: Any, new_token_ids: list[int]
) -> bool:
    """Tells the client, in `stop_reason`, when the limit shaped the answer."""
    accepted = original(manager, request, new_token_ids)
    if request.is_finished() and (answer := _answer_of(request)) and answer.was_cut_short:
        request.stop_reason = CUT_SHORT
    return accepted


def _answer_of(request: Any) -> RequestMatcher | None:
    wanted = request.structured_output_request
    grammar = wanted and wanted.grammar
    return grammar.answer if isinstance(grammar, FerruleGrammar) else None


def _wrap(owner: type, name: str, wrapper: Callable[..., Any]) -> None:
    original = getattr(owner, name, None)
    if original is None:
        raise RuntimeError(
            f"Ferrule does not support this release of vLLM, which has no {owner.__name__}.{name}."
        )

    def method(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    setattr(owner, name, method)


@functools.cache
def install() -> None:
    _wrap(SamplingParams, "_validate_structured_outputs", _validate)
    _wrap(StructuredOutputManager, "grammar_init", _grammar_init)
    _wrap(StructuredOutputManager, "_create_grammar", _create_grammar)
    _wrap(StructuredOutputManager, "_get_constraint_bounds", _get_constraint_bounds)
    _wrap(StructuredOutputManager, "accept_tokens", _accept_tokens)
