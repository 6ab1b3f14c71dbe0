"""Small corpora in WebNLG's XML, and what the importer makes of them."""

import json
from pathlib import Path
from xml.sax.saxutils import escape

from command import ferrule

SAMPLE = Path(__file__).with_name("sample.xml")
SPLITS = ("train", "dev", "test")


def entry(category, text, *triples):
    facts = "".join(f"<mtriple>{escape(triple)}</mtriple>" for triple in triples)
    return f'<entry category="{category}">{facts}<lex>{escape(text)}</lex></entry>\n'


def sample_with(folder, *entries):
    file = folder / "corpus.xml"
    file.write_text(SAMPLE.read_text().replace("</entries>", "".join(entries) + "</entries>"))
    return file


def read_jsonl(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def import_webnlg(source, folder, *options):
    return ferrule("dataset", "webnlg", source, "-o", folder, *options)


def imported(source, folder, *options):
    """Every record of the dataset, by its text."""
    result = import_webnlg(source, folder, *options)
    assert result.returncode == 0, result.stderr
    return {row["text"]: row for split in SPLITS for row in read_jsonl(folder / f"{split}.jsonl")}


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
