"""The three sources of records: generated documents, model-labelled prose and public data."""

import json
import lzma
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from recipe.facts import Fact
from recipe.kind import Kind
from recipe.questions import Asker
from recipe.scanning import draw_scanner

Record = dict[str, Any]
Group = list[Record]
"""Records of one schema. Training computes its prompt once for them all."""

PROSE = Path(__file__).with_name("prose")
GROUP_SIZE = 2
_SHARE_SCANNED = 0.6


def _facts_in(value: Any) -> Iterator[Fact]:
    if isinstance(value, Fact):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _facts_in(part)


def generate(kind: Kind, rng: random.Random) -> Group:
    documents = [kind.draw(rng) for _ in range(GROUP_SIZE)]
    texts = []
    for document in documents:
        scan = draw_scanner(rng) if kind.is_scanned and rng.random() < _SHARE_SCANNED else str
        texts.append(scan(document.text))
        words = " ".join(texts[-1].split())
        for fact in set(_facts_in(document.facts)):
            fact.printed = [scan(each) for each in fact.printed]
            if fact.printed and " ".join(fact.printed[0].split()) not in words:
                raise ValueError(f"{kind.name}: {fact.printed[0]!r} is not in its text as printed")
    question = Asker(rng).ask(kind.fields, [each.facts for each in documents])
    return [
        {"text": text, "data": question.answer(each.facts), "schema": question.schema}
        for text, each in zip(texts, documents, strict=True)
    ]


def read_prose(file: Path) -> list[Group]:
    # This loader reads every scalar as text, so a date or a `no` stays a string.
    groups = yaml.load(file.read_text(), yaml.BaseLoader)
    return [
        [
            {
                "text": each["text"].strip(),
                "data": json.loads(each["data"]),
                "schema": group["schema"],
            }
            for each in group["records"]
        ]
        for group in groups
    ]


def read_public(file: Path, rng: random.Random) -> list[Group]:
    """In a random order. `file` is compressed JSONL, with a schema in each record."""
    by_schema: dict[str, Group] = defaultdict(list)
    with lzma.open(file, "rt") as lines:
        for record in map(json.loads, lines):
            kept = {key: record[key] for key in ("text", "data", "schema")}
            by_schema[json.dumps(record["schema"])].append(kept)
    groups = []
    for records in by_schema.values():
        rng.shuffle(records)
        groups += [records[i : i + GROUP_SIZE] for i in range(0, len(records), GROUP_SIZE)]
    return rng.sample(groups, len(groups))
