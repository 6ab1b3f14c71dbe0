"""Loads a Vocabulary from the tokenizers of Python libraries, without importing any of them."""

import base64
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ferrule._native import Vocabulary
from ferrule._token_bytes import describe, read_tokens

# An encoding does not say which of its special tokens end a text.
_TIKTOKEN_STOPS = {
    "<|endoftext|>",
    "<|end_of_text|>",
    "<|eom_id|>",
    "<|eot_id|>",
    "<|eot|>",
    "<|im_end|>",
    "<|return|>",
}


def _build(tokens: Mapping[int, bytes], stop_ids: Iterable[int], size: int | None) -> Vocabulary:
    stops = list(stop_ids)
    if not stops:
        raise ValueError("no token is known to end a text: give stop_ids")
    # A smaller size drops added tokens for which the model has no logit.
    count = max(*tokens, *stops) + 1 if size is None else size
    return Vocabulary([tokens.get(token, b"") for token in range(count)], stops)


def merge_ids(*sources: int | Iterable[int] | None) -> list[int]:
    """Each source is as a model's settings give it: one id, several or none."""
    lists = ([ids] if isinstance(ids, int) else ids or () for ids in sources)
    return sorted({token for ids in lists for token in ids if token >= 0})


def as_tokenizer(tokenizer: Any) -> Any:
    """The processor of a multimodal model stands for the tokenizer that it holds."""
    if not hasattr(tokenizer, "get_vocab") and hasattr(tokenizer, "tokenizer"):
        tokenizer = tokenizer.tokenizer
    if not hasattr(tokenizer, "all_special_ids"):
        raise TypeError(f"expected a transformers tokenizer, not {type(tokenizer).__name__}")
    return tokenizer


def transformers_settings(tokenizer: Any, model: Any) -> tuple[list[int], int | None]:
    """The stop ids, and the width of the logits if there is a model."""
    text_config = None if model is None else model.config.get_text_config(decoder=True)
    configs = [getattr(model, name, None) for name in ("config", "generation_config")]
    stops = (getattr(source, "eos_token_id", None) for source in (tokenizer, text_config, *configs))
    return merge_ids(*stops), getattr(text_config, "vocab_size", None)


def from_transformers(
    tokenizer: Any,
    stop_ids: Iterable[int] | None = None,
    size: int | None = None,
    *,
    model: Any = None,
) -> Vocabulary:
    """The vocabulary of a transformers tokenizer. `model` adds its stop ids and its width."""
    tokenizer = as_tokenizer(tokenizer)
    backend = getattr(tokenizer, "backend_tokenizer", None)
    tokens = read_tokens(describe(tokenizer) if backend is None else json.loads(backend.to_str()))
    tokens |= dict.fromkeys(merge_ids(tokenizer.all_special_ids), b"")
    stops, width = transformers_settings(tokenizer, model)
    return _build(tokens, stops if stop_ids is None else stop_ids, width if size is None else size)


def _read_config(file: Path) -> dict[str, Any]:
    config: dict[str, Any] = json.loads(file.read_bytes()) if file.exists() else {}
    return config


def from_tokenizer_json(
    path: str | os.PathLike[str], stop_ids: Iterable[int] | None = None, size: int | None = None
) -> Vocabulary:
    """The vocabulary in a `tokenizer.json` or its folder, with defaults from the files there."""
    file = Path(path, "tokenizer.json") if Path(path).is_dir() else Path(path)
    description = json.loads(file.read_bytes())
    if not isinstance(description, dict) or "vocab" not in description.get("model", ()):
        raise ValueError(f"{file} is not a tokenizer.json")
    config = _read_config(file.with_name("config.json"))
    text_config = config.get("text_config") or config
    if stop_ids is None:
        end = _read_config(file.with_name("tokenizer_config.json")).get("eos_token")
        end = end["content"] if isinstance(end, dict) else end
        configs = config, text_config, _read_config(file.with_name("generation_config.json"))
        stop_ids = merge_ids(
            [
                added["id"]
                for added in description.get("added_tokens", ())
                if added["content"] == end
            ],
            *(source.get("eos_token_id") for source in configs),
        )
    size = text_config.get("vocab_size") if size is None else size
    return _build(read_tokens(description), stop_ids, size)


def from_tiktoken(
    encoding: Any, stop_ids: Iterable[int] | None = None, size: int | None = None
) -> Vocabulary:
    """The vocabulary of a `tiktoken.Encoding`, or of a file of ranks, which needs `stop_ids`."""
    if isinstance(encoding, str | os.PathLike):
        lines = map(bytes.split, filter(None, Path(encoding).read_bytes().splitlines()))
        ranks = {int(rank): base64.b64decode(text) for text, rank in lines}
        return _build(ranks, () if stop_ids is None else stop_ids, size)
    tokens = {}
    for token in range(encoding.n_vocab):
        with suppress(KeyError):  # Ids may have gaps.
            tokens[token] = encoding.decode_single_token_bytes(token)
    specials = {name: encoding.encode_single_token(name) for name in encoding.special_tokens_set}
    if stop_ids is None:
        stop_ids = sorted(specials[name] for name in _TIKTOKEN_STOPS & specials.keys())
    return _build(tokens | dict.fromkeys(specials.values(), b""), stop_ids, size)


def add_loaders() -> None:
    """A subclass would not do, since `from_model` and the constructor return the native class."""
    loader: Any
    for loader in (from_transformers, from_tokenizer_json, from_tiktoken):
        setattr(Vocabulary, loader.__name__, staticmethod(loader))
