"""A grammar back end for SGLang.

SGLang gives a back end only the text to compile. So hooks on its grammar manager hand each
request's stop ids and token limit to that request's copy of the grammar.
"""

import dataclasses
import functools
import pkgutil
import weakref
from collections.abc import Sequence
from typing import Any

from sglang.srt.constrained.base_grammar_backend import (
    BaseGrammarObject,
    GrammarStats,
    InvalidGrammarObject,
)
from sglang.srt.constrained.reasoner_grammar_backend import (
    ReasonerGrammarBackend,
    ReasonerGrammarObject,
)
from sglang.srt.constrained.xgrammar_backend import XGrammarGrammarBackend
from sglang.srt.parser.reasoning_parser import ReasoningParser
from sglang.srt.plugins.hook_registry import HookRegistry, HookType
from sglang.srt.runtime_context import get_disagg, get_serving

from ferrule._errors import BudgetError
from ferrule._native import Matcher, Vocabulary, fill_masks
from ferrule._serving.constraints import Kind, compile_constraint
from ferrule._serving.request_matcher import CUT_SHORT, RequestMatcher
from ferrule._vocabularies import merge_ids

_WHITE_SPACE_OPTIONS = (
    "constrained_json_disable_any_whitespace",
    "constrained_json_max_whitespace_cnt",
    "constrained_json_whitespace_pattern",
)


class FerruleGrammar(BaseGrammarObject):  # type: ignore[misc]
    # The masks have XGrammar's layout, so the host's kernel for each device applies them.
    allocate_vocab_mask = staticmethod(XGrammarGrammarBackend.allocate_vocab_mask)
    move_vocab_mask = staticmethod(XGrammarGrammarBackend.move_vocab_mask)
    apply_vocab_mask = staticmethod(XGrammarGrammarBackend.apply_vocab_mask)

    def __init__(self, answer: RequestMatcher, stats: Any) -> None:
        super().__init__()
        self.answer = answer
        self.grammar_stats = stats
        self.current_token: int | None = None
        self.reasoner: Any = None

    def accept_token(self, token: int) -> None:
        if not self.is_terminated() and not self.try_accept_tokens([token]):
            raise ValueError(f"The constraint does not allow token {token} here.")

    def try_accept_tokens(self, tokens: list[int]) -> bool:
        self._deduct_reasoning(counted=len(tokens))
        if self.is_terminated() or not self.answer.accept(tokens):
            return False
        if tokens:
            self.current_token = tokens[-1]
        return True

    def rollback(self, k: int) -> None:
        self.answer.rollback(k)

    def is_terminated(self) -> bool:
        return self.answer.is_stopped

    def fill_vocab_mask(self, vocab_mask: Any, idx: int) -> None:
        self._deduct_reasoning(counted=0)
        self.answer.fill_mask(vocab_mask.numpy()[idx])

    @staticmethod
    def fill_vocab_mask_batched(entries: Sequence[Any], vocab_mask: Any) -> None:
        matchers: list[Matcher | None] = [None] * len(vocab_mask)
        for row, grammar in entries:
            if isinstance(grammar, FerruleGrammar):
                matchers[row] = grammar.answer.plain_matcher
            if matchers[row] is None:
                grammar.fill_vocab_mask(vocab_mask, row)
        fill_masks(matchers, vocab_mask.numpy())

    @staticmethod
    def reset_vocab_mask(vocab_mask: Any) -> None:
        vocab_mask.fill_(-1)

    def copy(self) -> "FerruleGrammar":
        stats = dataclasses.replace(self.grammar_stats, is_cache_hit=True, tree_traversal_time=[])
        return FerruleGrammar(self.answer.fork(), stats)

    def _deduct_reasoning(self, counted: int) -> None:
        """The reasoner has counted the tokens that it is passing on, drafts among them."""
        if self.reasoner is not None:
            self.answer.start_after(self.reasoner._num_accepted - counted)


class FerruleBackend(XGrammarGrammarBackend):  # type: ignore[misc]
    """XGrammar keeps what SGLang's tool parsers write in its own formats."""

    def __init__(self, tokenizer: Any, vocab_size: int, eos_token_ids: set[int] | None) -> None:
        super().__init__(tokenizer, vocab_size, sorted(eos_token_ids or ()) or None)
        stop_ids = _stop_ids(tokenizer, eos_token_ids)
        self.vocab = Vocabulary.from_transformers(tokenizer, stop_ids, vocab_size)

    def dispatch_json(self, key_string: str) -> Any:
        return self._compile("json", "true" if key_string == "$$ANY$$" else key_string, "json")

    def dispatch_regex(self, key_string: str) -> Any:
        return self._compile("regex", key_string, "regex")

    def dispatch_ebnf(self, key_string: str) -> Any:
        return self._compile("grammar", key_string, "ebnf")

    def compile_framed_grammar(self, grammar: Any, frame: Any) -> Any:
        # XGrammar cannot embed a matcher. On None, SGLang waits for the end of reasoning instead.
        if isinstance(grammar, FerruleGrammar):
            return None
        return super().compile_framed_grammar(grammar, frame)

    def _init_value_dispatch(self, key: tuple[str, str], require_reasoning: bool) -> Any:
        if key[0] == "full_assistant_ebnf":
            return super().dispatch_ebnf(key[1])
        return super()._init_value_dispatch(key, require_reasoning)

    def _compile(self, kind: Kind, text: str, dispatch_type: str) -> Any:
        try:
            answer = RequestMatcher(compile_constraint(kind, text, self.vocab), self.vocab)
        except ValueError as error:
            return InvalidGrammarObject(str(error))
        return FerruleGrammar(answer, GrammarStats(dispatch_type=dispatch_type))


def create_backend(tokenizer: Any, vocab_size: int, eos_token_ids: set[int] | None) -> Any:
    settings = get_serving()
    for option in _WHITE_SPACE_OPTIONS:
        value = getattr(settings, option)
        if value is not None and value is not False:
            raise ValueError(f"Ferrule does not support --{option.replace('_', '-')}.")
    _install_hooks()
    backend = FerruleBackend(tokenizer, vocab_size, eos_token_ids)
    if not settings.reasoning_parser:
        return backend
    # SGLang adds this wrapper only to its own back ends.
    parser = ReasoningParser(settings.reasoning_parser, stream_reasoning=False, tokenizer=tokenizer)
    if not parser.detector.get_think_end_token_ids(tokenizer):
        return backend
    return ReasonerGrammarBackend(backend, parser, tokenizer, settings.enable_strict_thinking)


def _stop_ids(tokenizer: Any, *others: set[int] | None) -> list[int]:
    """Every id on which SGLang ends a request."""
    return merge_ids(
        getattr(tokenizer, "eos_token_id", None),
        getattr(tokenizer, "additional_stop_token_ids", None),
        *others,
    )


def _grammar_of(req: Any) -> FerruleGrammar | None:
    grammar = req.grammar
    if isinstance(grammar, ReasonerGrammarObject):
        grammar = grammar.grammar
    return grammar if isinstance(grammar, FerruleGrammar) else None


def _fit_to_request(req: Any) -> None:
    grammar = _grammar_of(req)
    if grammar is None:
        return
    params = req.sampling_params
    # A limit of 0 only scores the prompt, and a prefill server sets every limit to 1.
    max_tokens = params.max_new_tokens or None
    if get_disagg().disaggregation_mode == "prefill":
        max_tokens = None
    try:
        grammar.answer = RequestMatcher(
            grammar.answer.constraint,
            grammar.answer.vocab,
            stop_ids=_stop_ids(req.tokenizer, req.eos_token_ids, params.stop_token_ids),
            max_tokens=max_tokens,
        )
    except BudgetError as error:
        req.set_finish_with_abort(str(error))
        return
    if grammar is not req.grammar:
        grammar.reasoner = weakref.proxy(req.grammar)


def _after_lookup(is_queued: bool, manager: Any, req: Any) -> None:
    _fit_to_request(req)


def _after_compiling(ready: Sequence[Any], manager: Any) -> None:
    for req in ready:
        _fit_to_request(req)


def _after_step(result: None, req: Any, *args: Any, **kwargs: Any) -> None:
    """Tells the client, in `meta_info`, when the limit shaped the answer."""
    if req.finished() and (grammar := _grammar_of(req)) and grammar.answer.was_cut_short:
        # SGLang carries extra output only as one value for each token.
        flags = [True] * len(req.output_ids)
        req.customized_info = {**(req.customized_info or {}), CUT_SHORT: flags}


@functools.cache
def _install_hooks() -> None:
    manager = "sglang.srt.constrained.grammar_manager.GrammarManager"
    for target, hook in (
        (f"{manager}.process_req_with_grammar", _after_lookup),
        (f"{manager}.get_ready_grammar_requests", _after_compiling),
        ("sglang.srt.managers.req.Req.update_finish_state", _after_step),
    ):
        # The registry only logs a target that has moved, which would drop the budget in silence.
        pkgutil.resolve_name(target)
        HookRegistry.register(target, hook, HookType.AFTER)
    HookRegistry.apply_hooks()
