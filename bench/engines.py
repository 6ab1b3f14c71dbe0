"""Each engine behind one interface, through the quickest calls that its Python binding has."""

import json
import signal
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

import ferrule
from bench.tokenizers import Tokenizer

Mask = NDArray[np.int32]


@dataclass(frozen=True)
class Settings:
    """Only Ferrule has these."""

    key_order: Literal["schema", "any"] = "schema"
    max_tokens: int | None = None


@dataclass(frozen=True)
class Output:
    fill_mask: Callable[[], object]
    accept: Callable[[int], object]
    can_stop: Callable[[], bool]


class Engine(Protocol):
    def __init__(self, tokenizer: Tokenizer, settings: Settings) -> None: ...

    def compile(self, schema: Any) -> Any:
        """Raises an exception if the engine refuses the schema."""

    def start(self, compiled: Any, mask: Mask) -> Output: ...


class GrammarEngine(Engine, Protocol):
    def compile_grammar(self, text: str) -> Any: ...


class Ferrule:
    def __init__(self, tokenizer: Tokenizer, settings: Settings) -> None:
        self._vocabulary = ferrule.Vocabulary(tokenizer.tokens, [tokenizer.stop])
        self._settings = settings

    def compile(self, schema: Any) -> Any:
        return ferrule.Constraint.json_schema(schema, self._vocabulary, self._settings.key_order)

    def compile_grammar(self, text: str) -> Any:
        return ferrule.Constraint.grammar(text, self._vocabulary)

    def start(self, compiled: Any, mask: Mask) -> Output:
        matcher = compiled.matcher(self._settings.max_tokens)
        return Output(partial(matcher.fill_mask, mask), matcher.accept, lambda: matcher.is_complete)


class Llguidance:
    def __init__(self, tokenizer: Tokenizer, settings: Settings) -> None:
        import llguidance.tiktoken

        self._matcher_type = llguidance.LLMatcher
        if tokenizer.encoding:
            self._tokenizer = llguidance.tiktoken.lltokenizer_from_encoding(
                tokenizer.encoding, eos_token=tokenizer.stop
            )
        else:
            self._tokenizer = llguidance.LLTokenizer(llguidance.TokenizerWrapper(_Plain(tokenizer)))

    def compile(self, schema: Any) -> Any:
        return self._matcher(self._matcher_type.grammar_from_json_schema(json.dumps(schema)))

    def compile_grammar(self, text: str) -> Any:
        import llguidance

        # Within its default limit on a step, it gives up on C.
        limits = llguidance.LLParserLimits(step_max_items=10**8, step_lexer_fuel=10**9)
        return self._matcher(
            llguidance.grammar_from("gbnf" if "::=" in text else "lark", text), limits
        )

    def _matcher(self, grammar: str, limits: object = None) -> Any:
        matcher = self._matcher_type(self._tokenizer, grammar, log_level=0, limits=limits)
        if matcher.is_error():
            raise ValueError(matcher.get_error())
        return matcher

    def start(self, compiled: Any, mask: Mask) -> Output:
        # Unlike a copy, a reset keeps what the lexer has learned from earlier texts.
        compiled.reset()
        fill_mask = partial(compiled.unsafe_compute_mask_ptr, mask.ctypes.data, mask.nbytes)
        return Output(fill_mask, compiled.consume_token, compiled.is_accepting)


class _Plain:
    """A tokenizer as llguidance's wrapper wants it."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self.eos_token_id = tokenizer.stop
        self.bos_token_id = None
        self.special_token_ids = [i for i, token in enumerate(tokenizer.tokens) if not token]
        self.tokens = [token or b"<%d>" % i for i, token in enumerate(tokenizer.tokens)]
        self._encode = tokenizer.encode

    def __call__(self, text: str) -> list[int]:
        return self._encode(text)


class XGrammar:
    def __init__(self, tokenizer: Tokenizer, settings: Settings) -> None:
        import xgrammar

        self._matcher_type = xgrammar.GrammarMatcher
        info = xgrammar.TokenizerInfo(tokenizer.tokens, stop_token_ids=[tokenizer.stop])
        self._compiler = xgrammar.GrammarCompiler(info, max_threads=1)

    def compile(self, schema: Any) -> Any:
        return self._compiler.compile_json_schema(json.dumps(schema), strict_mode=False)

    def start(self, compiled: Any, mask: Mask) -> Output:
        import torch

        matcher = self._matcher_type(compiled)
        fill_mask = partial(matcher.fill_next_token_bitmask, torch.from_numpy(mask)[None])
        return Output(fill_mask, matcher.accept_token, matcher.is_completed)


class GlrMask:
    def __init__(self, tokenizer: Tokenizer, settings: Settings) -> None:
        import glrmask

        self._grammar_type = glrmask.Grammar
        texts = {i: token for i, token in enumerate(tokenizer.tokens) if token}
        self._vocabulary = glrmask.Vocab.from_id_to_bytes(texts)

    def compile(self, schema: Any) -> Any:
        return self._grammar_type.from_json_schema(json.dumps(schema)).compile(self._vocabulary)

    def start(self, compiled: Any, mask: Mask) -> Output:
        state = compiled.start()
        return Output(partial(state.fill_mask, mask), state.commit_token, state.is_accepting)


class Outlines:
    """Python cannot interrupt its native compile, so a slow one ends the process."""

    MAX_COMPILE_SECONDS = 5

    def __init__(self, tokenizer: Tokenizer, settings: Settings) -> None:
        import outlines_core

        self._core = outlines_core
        ids = defaultdict(list)
        for token, text in enumerate(tokenizer.tokens):
            if text:
                ids[text].append(token)
        self._vocabulary = outlines_core.Vocabulary(tokenizer.stop, ids)

    def compile(self, schema: Any) -> Any:
        signal.alarm(self.MAX_COMPILE_SECONDS)
        pattern = self._core.json_schema.build_regex_from_schema(json.dumps(schema))
        index = self._core.Index(pattern, self._vocabulary)
        signal.alarm(0)
        return index

    def start(self, compiled: Any, mask: Mask) -> Output:
        guide = self._core.Guide(compiled)
        fill_mask = partial(guide.write_mask_into, mask.ctypes.data, mask.size, mask.itemsize)
        return Output(fill_mask, partial(guide.advance, return_tokens=False), guide.is_finished)


ENGINES: dict[str, type[Engine]] = {
    "ferrule": Ferrule,
    "llguidance": Llguidance,
    "xgrammar": XGrammar,
    "glrmask": GlrMask,
    "outlines": Outlines,
}
