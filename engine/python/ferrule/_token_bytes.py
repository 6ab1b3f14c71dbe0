"""Works out the bytes of each token from a Hugging Face tokenizer's spellings."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

_BYTE_PIECE = re.compile(r"<0x([0-9A-Fa-f]{2})>")
# Some tokenizers forget to mark these as special. llama.cpp's converters do not take them for text.
_LOOKS_SPECIAL = re.compile(r"<\|.*\|>|<｜.*｜>|<unused.*>|<pad>|<mask>|<2mass>|\[@BOS@\]")

# Byte-level BPE spells a visible Latin-1 byte as itself, and the others in order from U+0100.
_VISIBLE = [*range(0x21, 0x7F), *range(0xA1, 0xAD), *range(0xAE, 0x100)]
_BYTE_OF = {chr(byte): byte for byte in _VISIBLE} | {
    chr(0x100 + place): byte for place, byte in enumerate(sorted({*range(256)} - {*_VISIBLE}))
}


def _byte_level(piece: str) -> bytes:
    try:
        return bytes(map(_BYTE_OF.__getitem__, piece))
    except KeyError:
        return piece.encode()


def _steps(step: Mapping[str, Any] | None) -> Iterator[Mapping[str, Any]]:
    if step and step["type"] == "Sequence":
        for inner in step.get("decoders") or step.get("pretokenizers") or ():
            yield from _steps(inner)
    elif step:
        yield step


def _sentencepiece(steps: list[Mapping[str, Any]]) -> Callable[[str], bytes]:
    replacements, has_bytes = [], False
    for step in steps:
        if step["type"] == "Metaspace":
            replacements.append((step["replacement"], " "))
        elif step["type"] == "Replace" and "String" in step["pattern"]:
            replacements.append((step["pattern"]["String"], step["content"]))
        elif step["type"] == "ByteFallback":
            has_bytes = True
        elif step["type"] not in ("Fuse", "Strip"):  # These two act on the whole text.
            raise ValueError(f"a token has no fixed bytes under a {step['type']} decoder")

    def decode(piece: str) -> bytes:
        if has_bytes and (byte := _BYTE_PIECE.fullmatch(piece)):
            return bytes.fromhex(byte[1])
        for old, new in replacements:
            piece = piece.replace(old, new)
        return piece.encode()

    return decode


def read_tokens(description: Mapping[str, Any]) -> dict[int, bytes]:
    """By id, from the contents of a `tokenizer.json`. Special tokens are empty."""
    model = description["model"]
    steps = list(_steps(description.get("decoder") or description.get("pre_tokenizer")))
    if not steps:
        raise ValueError("the tokenizer has no decoder, so its tokens have no fixed bytes")
    is_byte_level = any(step["type"] == "ByteLevel" for step in steps)
    decode = _byte_level if is_byte_level else _sentencepiece(steps)

    if isinstance(model["vocab"], Mapping):
        tokens = {token: decode(piece) for piece, token in model["vocab"].items()}
        unknown = model["vocab"].get(model.get("unk_token"))
    else:
        tokens = {token: decode(piece) for token, (piece, _) in enumerate(model["vocab"])}
        unknown = model.get("unk_id")
    for added in description.get("added_tokens") or ():
        text = added["content"]
        if added["special"] or _LOOKS_SPECIAL.fullmatch(text):
            tokens[added["id"]] = b""
        else:
            tokens[added["id"]] = text.encode() if is_byte_level else decode(text)
    if unknown is not None:
        tokens[unknown] = b""
    return tokens


def describe(tokenizer: Any) -> dict[str, Any]:
    """What `read_tokens` needs, for a transformers tokenizer that has no `tokenizer.json`."""
    pieces = tokenizer.get_vocab()
    if hasattr(tokenizer, "sp_model"):
        steps = [{"type": "Metaspace", "replacement": "▁"}, {"type": "ByteFallback"}]
    elif _BYTE_OF.keys() <= pieces.keys() and "<0x00>" not in pieces:
        steps = [{"type": "ByteLevel"}]
    else:
        raise ValueError(f"cannot tell the bytes of a {type(tokenizer).__name__}'s tokens")
    return {
        "model": {"vocab": pieces},
        "decoder": {"type": "Sequence", "decoders": steps},
        "added_tokens": [
            {"id": token, "content": added.content, "special": added.special}
            for token, added in tokenizer.added_tokens_decoder.items()
        ],
    }
