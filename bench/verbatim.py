"""Measures how the time and memory of verbatim fields grow with the document."""

import argparse
import ctypes
import json
import random
from array import array
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from time import perf_counter

import ferrule
from bench import llama3
from bench.limits import under_cap
from bench.timing import resident_bytes

PLAIN = {"type": "string", "minLength": 1, "x-verbatim": True}
FIELDS = {
    "plain": PLAIN,
    "pattern": {**PLAIN, "pattern": r"^\p{L}.*[.。]$", "minLength": 10, "maxLength": 200},
}
BUDGET = 300


def sentences(size: int, keeps: Callable[[str], bool], stop: str) -> str:
    """The vocabulary's own words, the earlier ones more often, as in Zipf's law."""
    texts = (token.decode(errors="replace") for token in llama3.tokens())
    words = [text for text in texts if text.lstrip(" ").isalpha() and keeps(text)]
    chance = random.Random(0)
    picks = chance.choices(words, [1 / (rank + 3) for rank in range(len(words))], k=size // 3)
    text = "".join(word + (stop if chance.random() < 0.08 else "") for word in picks)
    return text.encode()[:size].decode(errors="ignore")


DOCUMENTS: dict[str, Callable[[int], str]] = {
    "prose": lambda size: sentences(size, lambda word: word[0] == " " and word.isascii(), "."),
    "CJK": lambda size: sentences(size, lambda word: "\u4e00" <= word[0] <= "\u9fff", "。"),
    "repetitive": lambda size: ("No change. " * size)[:size],
}


def record_of(field: object) -> ferrule.Constraint:
    schema = {"properties": dict.fromkeys("abc", field), "required": list("abc")}
    return ferrule.Constraint.json_schema(schema, llama3.vocabulary(), style="declared")


def answer(document: str, chance: random.Random) -> list[int]:
    """Three spans that fit either field."""
    spans: list[str] = []
    while len(spans) < 3:
        piece = document[chance.randrange(len(document)) :][:60].lstrip(" .。")
        end = max(piece.rfind("."), piece.rfind("。")) + 1
        if end >= 10:
            spans.append(piece[:end])
    return llama3.encode(json.dumps(dict(zip("abc", spans, strict=True)), ensure_ascii=False))


def step_times(constraint: ferrule.Constraint, document: str, budget: int | None) -> str:
    mask = array("i", bytes(4 * llama3.vocabulary().mask_words))
    chance = random.Random(1)
    times = []
    for _ in range(5):
        matcher = constraint.matcher(budget)
        for token in answer(document, chance):
            start = perf_counter()
            matcher.fill_mask(mask)
            if not matcher.accept(token):
                raise AssertionError("a span is rejected")
            times.append(perf_counter() - start)
    return f"{1e3 * fmean(times):.2f}, {1e3 * max(times):.1f}"


def memory_in_use() -> int:
    """Gives freed memory back first, so that its reuse shows, and starts a new peak."""
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    return resident_bytes("VmRSS")


def measure(field: str, document: str) -> str:
    constraint = record_of(FIELDS[field])
    memory = memory_in_use()
    start = perf_counter()
    constraint = constraint.for_document(document)
    elapsed = perf_counter() - start
    peak = resident_bytes("VmHWM") - memory
    held = memory_in_use() - memory
    steps = [step_times(constraint, document, budget) for budget in (None, BUDGET)]
    return f"{1e3 * elapsed:.1f} | {held / 1e6:.1f}, {peak / 1e6:.1f} | {' | '.join(steps)}"


def many_small(count: int) -> str:
    constraint = record_of(FIELDS["pattern"])
    text = DOCUMENTS["prose"](count + 200)
    memory = memory_in_use()
    start = perf_counter()
    for offset in range(count):
        constraint.matcher(document=text[offset : offset + 189] + " It is over.")
    each = (perf_counter() - start) / count
    added = memory_in_use() - memory
    return f"{count} small documents: {1e6 * each:.0f} µs for a matcher, {added / 1e6:.1f} MB added"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--small", type=int, default=100_000, help="how many of 200 characters")
    arguments = parser.parse_args()
    llama3.vocabulary()
    print("| Text | Field | Bytes | Index, ms | MB: held, peak | Step, ms: mean, max | Budgeted |")
    print("|---|---|---|---|---|---|---|")
    for name, make in DOCUMENTS.items():
        documents = {size: make(size) for size in arguments.sizes}
        for field in FIELDS:
            for size, document in documents.items():
                print(f"| {name} | {field} | {size:,} | {under_cap(measure, field, document)} |")
    print(under_cap(many_small, arguments.small))


if __name__ == "__main__":
    main()
