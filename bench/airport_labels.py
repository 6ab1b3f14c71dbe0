"""Writes a dataset of labelled texts about airports, split by airport, from a WebNLG archive.

A label is the text's own spelling of a triple's value. A text is left out if it does not spell a
value that its triples give, or if they give a field two values.
"""

import argparse
import json
import random
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from bench.airports import FACTS, SCHEMA, entries, letters

# For each split, its share of the airports and the most records.
SPLITS = {"test": (0.25, 200), "dev": (0.15, 100), "train": (0.6, 300)}


def plain(text: str) -> str:
    """Without case or accents, and as long as `text`."""
    return "".join(unicodedata.normalize("NFD", letter.lower())[0] for letter in text)


def spelling(value: str, kind: str, text: str) -> str | float | None:
    value = value.strip('"').replace("_", " ")
    if kind == "number":
        numbers = [float(digits.replace(",", "")) for digits in re.findall(r"\d[\d,]*\.?\d*", text)]
        number = float(value)
        return (int(number) if number.is_integer() else number) if number in numbers else None
    # Of "Abilene, Texas" or "Georgia (U.S. state)", the name alone.
    words = re.findall(r"\w+", plain(re.split(r",| \(", value)[0]))
    found = re.search(r"\b" + r"\W+".join(words) + r"\b", plain(text))
    return text[found.start() : found.end()] if found else None


def records_of(entry: ElementTree.Element) -> Iterator[dict[str, Any]]:
    triples = [(triple.text or "").split(" | ") for triple in entry.iter("mtriple")]
    airports = {subject for subject, _, _ in triples if re.search("Airport|Air_Base", subject)}
    if len(airports) != 1:
        return
    (airport,) = airports
    facts = {"airport": ("string", [airport])}
    for field, (kind, predicate) in FACTS.items():
        # A measure counts in any unit, and a length for any runway.
        name = letters(predicate.partition("_(")[0])
        own = [
            value
            for subject, p, value in triples
            if subject == airport and re.match(rf"(\d\w\w)?{name}", letters(p))
        ]
        facts[field] = kind, own
    if any(len(values) > 1 for _, values in facts.values()):
        return
    for text in (lex.text or "" for lex in entry.iter("lex")):
        stated = {f: spelling(v[0], kind, text) for f, (kind, v) in facts.items() if v}
        if None not in stated.values():
            yield {"text": text, "data": dict.fromkeys(facts) | stated, "group": airport}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("webnlg", type=Path, help="a tar archive of a WebNLG release, in XML")
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()

    by_text = {r["text"]: r for entry in entries(arguments.webnlg) for r in records_of(entry)}
    choices = random.Random(0)
    records = [by_text[text] for text in choices.sample(sorted(by_text), len(by_text))]
    airports = sorted({record["group"] for record in records})
    choices.shuffle(airports)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    (arguments.folder / "schema.json").write_text(json.dumps(SCHEMA))
    before = 0.0
    for name, (share, most) in SPLITS.items():
        own = airports[round(before * len(airports)) : round((before + share) * len(airports))]
        before += share
        split = [record for record in records if record["group"] in own][:most]
        lines = "".join(json.dumps(record) + "\n" for record in split)
        (arguments.folder / f"{name}.jsonl").write_text(lines)
        print(f"{name}: {len(split)} texts about {len(own)} airports")


if __name__ == "__main__":
    main()
