"""What users stored with release bde588c still opens. That release wrote all of `files`.

The adapter has its whole metadata, and the tensors of one layer.
"""

import json
import shutil
from pathlib import Path

import pytest
from command import ferrule

SCHEMA = "{item: string, price: number?}"


@pytest.fixture(autouse=True)
def among_the_files(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).with_name("files"), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    result = ferrule(*arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_rows_are_reviewed_and_resumed(model_file):
    run("review", "rows.jsonl", "-o", "review.html")
    assert "copper kettle" in Path("review.html").read_text()
    run("extract", "-m", model_file, "--schema", SCHEMA, "documents.jsonl", "-o", "rows.jsonl")
    rows = [json.loads(line) for line in Path("rows.jsonl").read_text().splitlines()]
    assert [(row["id"], row["data"]["price"]) for row in rows] == [("ad-1", 12), ("ad-2", 30)]


@pytest.mark.parametrize(("labels", "count"), [("rows.csv", 2), ("dataset", 10)])
def test_a_table_of_rows_and_a_dataset_are_labels(model_file, labels, count):
    report = json.loads(run("tokens", "-m", model_file, "--schema", SCHEMA, labels, "--json"))
    assert report["records"] == count


def test_an_adapter_keeps_its_schema_and_its_prompt(model_file):
    adapted = ("-m", model_file, "--adapter", "adapter.gguf")
    scores = json.loads(run("eval", *adapted, "dataset", "--json"))
    assert scores["prompt"] == "template"
    prediction = json.loads(Path("predictions.jsonl").read_text().splitlines()[0])
    assert list(prediction["data"]) == ["item", "price"]
