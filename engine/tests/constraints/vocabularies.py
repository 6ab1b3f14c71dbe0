"""Real vocabularies of both kinds, and a small one whose tokens cross every boundary."""

import itertools
import os
from array import array
from functools import cache
from pathlib import Path

import ferrule
from bench import llama3

STOP = 256
SINGLE_BYTES = [bytes([byte]) for byte in range(256)]


@cache
def single_bytes():
    """A token's id is its byte."""
    return ferrule.Vocabulary([*SINGLE_BYTES, b""], stop_ids=[STOP])


@cache
def awkward():
    pieces = [b'"', b"a", b"b", b",", b":", b"{", b"}", b"[", b"]", b"1", b" "]
    tokens = [b"".join(pair) for pair in itertools.product(pieces, repeat=2)]
    tokens += [
        word + b'"' + rest
        for word in [b"", b"a", b"b", b"ab", b'"a', b'"', b'"ab', b"\\u0061", "é".encode(), b"\xa9"]
        for rest in [
            b"",
            b",",
            b":",
            b"}",
            b"]",
            b"},",
            b'":',
            b',"',
            b',"a',
            b',"a"',
            b',"a"]',
            b":0}",
            b':0,"a',
            b':0,"a"',
            b':"',
            b'},{"',
            b"],[",
        ]
    ]
    tokens += [
        b"aa",
        b"aab",
        b"aaaa",
        b"ba",
        b"abab",
        b"00",
        b"10",
        b"25",
        b"0.5",
        b".5",
        b"-1",
        b"e1",
    ]
    tokens += [b"e-", b"1,1", b"0]", b"0,0]", b"1}", b"true", b"null", b"ull,", b"fal", b"se]"]
    tokens += [
        b"\\n",
        b'\\"',
        b"\\\\",
        b"\\u00",
        b"\\u0061",
        b"61",
        b"\\ud83d",
        b"\\ude00",
        b"-02-",
    ]
    tokens += ["é".encode(), b"a\xc3", b"\xa9a", b"\xf0\x9f", b"\x98\x80", b"\xed\xa0", b"\xe0\x80"]
    tokens += [b" " * 30, b"\n" * 40, b" " * 35 + b'"', b"," + b" " * 33, b"[[]]", b"[]]", b"{}]"]
    return ferrule.Vocabulary(
        [*SINGLE_BYTES, b"", b"", *tokens], stop_ids=[STOP], size=len(tokens) + 300
    )


def byte_level():
    return llama3.vocabulary()


@cache
def sentencepiece():
    models = Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "models"
    return ferrule.Vocabulary.from_model(models / "ggml-vocab-llama-spm.gguf")


REAL = [byte_level, sentencepiece]


def allowed(matcher, vocabulary):
    mask = array("i", [-1] * vocabulary.mask_words)
    matcher.fill_mask(mask)
    return {token for token in range(32 * len(mask)) if mask[token >> 5] >> (token & 31) & 1}


def is_accepted(schema, text, **options):
    matcher = ferrule.Constraint.json_schema(schema, single_bytes(), **options).matcher()
    return all(map(matcher.accept, [*text.encode(), STOP]))
