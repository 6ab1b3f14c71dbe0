import csv
import json
import os
import select
import subprocess

import pytest
from command import (
    EXAMPLES,
    FAILURE,
    MODEL,
    PARTIAL,
    TIMEOUT,
    ferrule,
    json_schema_of,
    refusal,
    validate,
)

COLOUR = '{colour: "red" | "blue"}'


@pytest.fixture(autouse=True)
def in_a_folder_with_a_document(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lamp.txt").write_text("The lamp is red.")


def extract(*arguments, schema=COLOUR, model=MODEL, **streams):
    return ferrule("extract", "-m", model, "--schema", schema, *arguments, **streams)


def rows_of(text):
    return [json.loads(line) for line in text.splitlines()]


def test_the_example_gives_a_valid_row_for_each_document():
    result = extract(EXAMPLES / "DOCUMENTS.csv", schema=EXAMPLES / "SCHEMA.json")
    # A model this small may run on to the cap on digits.
    assert result.returncode == (PARTIAL if "incomplete" in result.stdout else 0), result.stderr
    with (EXAMPLES / "DOCUMENTS.csv").open(newline="") as table:
        documents = list(csv.DictReader(table))
    for row, document in zip(rows_of(result.stdout), documents, strict=True):
        validate(row["data"], json.loads((EXAMPLES / "SCHEMA.json").read_text()))
        assert row["status"] == ("incomplete" if "cut" in row else "ok")
        assert (row["id"], row["text"]) == (document["id"], document["text"])
        assert row["input"] == {"section": document["section"]}
        assert list(row["fields"]) == ["/item", "/material", "/condition", "/price"]
        for field in row["fields"].values():
            assert 0 < field["confidence"] <= 1
            assert 0 <= field["pressure"] <= 1
    assert " left" in result.stderr
    assert "\r" not in result.stderr


def test_bad_documents_are_error_rows_and_do_not_stop_the_others(tmp_path):
    files = {
        "a.txt": b"The door is red.",
        "b.txt": b"",
        "c.txt": b"caf\xe9",
        "d.txt": b"The wall is red. " * 5000,
        "e.csv": b'id,text\nopen,"The cup is red.\nlast,The vase is red.\n',
    }
    (tmp_path / "docs").mkdir()
    for name, content in files.items():
        (tmp_path / "docs" / name).write_bytes(content)

    result = extract("docs", "-o", "docs/rows.jsonl")
    assert (result.returncode, result.stdout) == (PARTIAL, "")
    assert "2 ok, 4 error" in result.stderr
    first, *bad, last = rows_of((tmp_path / "docs/rows.jsonl").read_text())
    for row, name in [(first, "docs/a.txt"), (last, "last")]:
        assert (row["id"], row["status"], row["data"]) == (name, "ok", {"colour": "red"})
    causes = {
        "docs/b.txt": "empty",
        "docs/c.txt": "UTF-8",
        "docs/d.txt": "too long",
        "open": "quote",
    }
    for row, (name, cause) in zip(bad, causes.items(), strict=True):
        assert (row["id"], row["status"], row["data"]) == (name, "error", None)
        assert cause in row["error"]


def test_rows_keep_their_order_when_later_ones_finish_first():
    texts = ["The lamp is red.", *[""] * 600, "The door is blue."]
    lines = "".join(json.dumps({"body": text, "n": n}) + "\n" for n, text in enumerate(texts))
    result = extract(
        "-", "--input-format", "jsonl", "--text-column", "body", "--id-column", "n", stdin=lines
    )
    rows = rows_of(result.stdout)
    assert [row["id"] for row in rows] == list(range(len(texts)))
    assert [row["status"] for row in rows] == ["ok" if text else "error" for text in texts]


def test_a_row_cut_short_is_valid_and_names_the_field():
    schema = "{full_text: string}"
    text = "The old brass lamp stands by the window and lights the desk on long winter evenings."
    result = extract("--max-tokens", "12", schema=schema, stdin=text)
    (row,) = rows_of(result.stdout)
    assert (result.returncode, row["id"], row["status"]) == (PARTIAL, "-", "incomplete")
    assert row["cut"]["/full_text"] == "budget"
    validate(row["data"], json_schema_of(schema))


def test_a_slow_pipe_gets_each_row_before_it_sends_the_next():
    command = ["ferrule", "extract", "-m", MODEL, "--schema", COLOUR, "--input-format", "csv"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as run:
        run.stdin.write(b"text\n")
        for number in (1, 2):
            run.stdin.write(b"The lamp is red.\n")
            assert select.select([run.stdout], [], [], TIMEOUT)[0]
            assert json.loads(run.stdout.readline())["id"] == number
    assert run.returncode == 0


def test_an_existing_output_is_replaced_only_on_request_and_only_by_a_run_that_starts(tmp_path):
    output = tmp_path / "rows.jsonl"
    output.write_text("precious\n")
    assert "--overwrite" in refusal(extract("lamp.txt", "-o", output))
    refusal(extract("lamp.txt", "-o", output, "--overwrite", model="missing.gguf"))
    assert "too small" in refusal(
        extract("lamp.txt", "-o", output, "--overwrite", "--max-tokens", "2")
    )
    assert output.read_text() == "precious\n"

    assert extract("lamp.txt", "-o", output, "--overwrite").returncode == 0
    assert [row["id"] for row in rows_of(output.read_text())] == ["lamp.txt"]


def test_a_failed_write_is_a_failure():
    full = extract("lamp.txt", "-o", "/dev/full")
    assert (full.returncode, "No space left" in full.stderr) == (FAILURE, True)

    reader, writer = os.pipe()
    os.close(reader)
    closed = extract("lamp.txt", stdout=writer)
    os.close(writer)
    assert (closed.returncode, "Broken pipe" in closed.stderr) == (FAILURE, True)


@pytest.mark.parametrize(
    ("arguments", "stdin", "words"),
    [
        (["lamp.txt", "missing.txt"], "", "missing.txt"),
        (["lamp.txt", "--input-format", "csv"], "", "--text-column"),
        (["-", "--input-format", "csv"], "body\nlamp\n", "--text-column"),
        (["-", "--input-format", "csv"], "text\n", "no documents"),
        (["lamp.txt", "-o", "missing/rows.jsonl"], "", "missing/rows.jsonl"),
        (["lamp.txt", "--examples", "lamp.txt"], "", "lamp.txt, line 1"),
        (["lamp.txt", "-o", "lamp.txt", "--overwrite"], "", "both an input and the output"),
    ],
)
def test_bad_inputs_are_refused_before_the_model_is_looked_for(arguments, stdin, words):
    assert words in refusal(extract(*arguments, model="missing.gguf", stdin=stdin))
