"""The tutorial's own commands, with a smaller model and a few records."""

import csv
import re

import pytest
from command import EXAMPLES, ferrule
from corpus import read_jsonl
from manual import examples, run_shell

INSTRUCTIONS = "Prices are in pounds."
SMALL = f"""
ferrule() {{
  case $1 in
    train) set -- "$@" --limit=4 --epochs=1 --instructions '{INSTRUCTIONS}' ;;
    extract | eval) set -- "$@" --limit=3 --max-tokens=90 ;;
  esac
  command ferrule "$@" || [ $? = 3 ]
}}
"""


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory):
    home = tmp_path_factory.mktemp("tutorial")
    (home / "examples").symlink_to(EXAMPLES)
    commands = "".join(examples("docs/guides/tutorial.md", "sh"))
    result = run_shell(SMALL + commands, home)
    return home / "tutorial", result


def test_it_goes_round_the_loop(tutorial):
    folder, result = tutorial
    rows = read_jsonl(folder / "rows.jsonl")
    assert all(row["data"]["item"] in row["text"] for row in rows)
    assert rows[1]["text"] in (folder / "review.html").read_text()
    assert re.search("Field accuracy +[0-9.]+% .* [0-9.]+% ", result.stdout)
    assert "Errors left, Model 2" in result.stdout
    assert "was trained on" not in result.stderr
    with (folder / "rows.csv").open(newline="") as table:
        assert [row["id"] for row in csv.DictReader(table)] == ["ad-1", "ad-2", "ad-3"]


def test_the_splits_hold_each_label_once(tutorial):
    folder = tutorial[0]
    splits = [read_jsonl(folder / f"data/{name}.jsonl") for name in ("train", "dev", "test")]
    labels = {label["id"]: label for label in read_jsonl(folder / "labels.jsonl")}
    assert [len(split) for split in splits] == [43, 8, 13]
    assert {label["id"]: label for split in splits for label in split} == labels


def test_the_adapter_remembers_its_instructions(tutorial, model_file, monkeypatch):
    monkeypatch.chdir(tutorial[0])
    command = ["extract", "-m", model_file, "--adapter=tuned", "documents.csv", "-o", "rows.csv"]
    result = ferrule(*command, "--limit=3", "--max-tokens=90", "--instructions", INSTRUCTIONS)
    assert "3 from an earlier run" in result.stderr


def test_eval_warns_of_texts_that_the_adapter_was_trained_on(tutorial, model_file, monkeypatch):
    monkeypatch.chdir(tutorial[0])
    options = ["--adapter=tuned", "data", "--split=train", "--limit=1", "--max-tokens=90"]
    assert "trained on 1 of these 1 texts" in ferrule("eval", "-m", model_file, *options).stderr
