"""Long jobs: crashes, shards, chunks and tables."""

import csv
import json
import os
import resource
import subprocess
import time

import gguf
import pytest
from command import FAILURE, PARTIAL, USAGE, ferrule, refusal
from corpus import read_jsonl

COLOUR = '{colour: "red" | "blue"}'


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command(model_file):
    return lambda *more, schema=COLOUR: ["extract", "-m", model_file, "--schema", schema, *more]


def write_documents(file, texts):
    file.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return file


def read_table(file):
    with file.open(newline="") as table:
        return list(csv.DictReader(table))


def test_after_a_full_disk_and_a_kill_each_document_has_one_row(command, tmp_path):
    documents = write_documents(tmp_path / "docs.jsonl", [f"Lamp {n} is red." for n in range(40)])
    output = tmp_path / "rows.jsonl"
    arguments = command(documents, "-o", output)
    full = subprocess.run(
        ["ferrule", *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (full.returncode, "cannot write to" in full.stderr) == (FAILURE, True)
    with subprocess.Popen(["ferrule", *arguments], stderr=subprocess.DEVNULL) as run:
        while run.poll() is None and output.stat().st_size <= 1000:
            time.sleep(0.002)
        run.kill()
    whole_lines = output.read_text().rpartition("\n")[0]
    result = ferrule(*arguments)
    assert (result.returncode, "from an earlier run" in result.stderr) == (0, True)
    assert output.read_text().startswith(whole_lines)
    assert [row["id"] for row in read_jsonl(output)] == list(range(1, 41))


def test_a_rerun_redoes_a_row_whose_schema_prompt_or_model_changed(command, model_file, tmp_path):
    documents = write_documents(tmp_path / "docs.jsonl", ["The lamp is red."])
    model = tmp_path / "model.gguf"
    model.write_bytes(model_file.read_bytes())

    def is_redone(*options, schema=COLOUR):
        arguments = ["extract", "-m", model, "--schema", schema, documents, "-o", "rows.jsonl"]
        result = ferrule(*arguments, *options)
        assert result.returncode == 0, result.stderr
        return "from an earlier run" not in result.stderr

    assert ferrule(*command(documents, "-o", "rows.jsonl")).returncode == 0
    assert not is_redone("--threads=1")
    assert is_redone("--instructions", "Name the colour.")
    assert is_redone(schema='{hue: "red" | "blue"}')
    tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(model, "r+").tensors}
    tensors["blk.27.ffn_up.weight"].data[:] = tensors["blk.28.ffn_up.weight"].data
    assert is_redone(schema='{hue: "red" | "blue"}')


def test_shards_share_out_a_job_and_join_into_one_file(command, tmp_path):
    documents = write_documents(tmp_path / "docs.jsonl", [f"Lamp {n} is red." for n in range(9)])
    parts = [tmp_path / f"part-{number}.csv" for number in (0, 1)]
    for number, part in enumerate(parts):
        ferrule(*command(documents, "--limit=5", f"--shard={number}/2", "-o", part))
    assert [[row["id"] for row in read_table(part)] for part in parts] == [list("24"), list("135")]
    assert "of other documents" in refusal(
        ferrule(*command(documents, "--shard=1/2", "-o", parts[0]))
    )
    assert "I/N" in refusal(ferrule(*command(documents, "--shard=3/2")), USAGE)

    joined = tmp_path / "rows.csv"
    joined.write_text("".join(part.read_text() for part in parts))
    assert "5 from an earlier run" in ferrule(*command(documents, "--limit=6", "-o", joined)).stderr
    assert [row["id"] for row in read_table(joined)] == list("123456")


def test_memory_stays_flat_as_rows_go_by(command, tmp_path):
    def peak_megabytes(rows):
        file = tmp_path / f"{rows}.jsonl"
        # Rows without a text take the whole way through a job, but for the model.
        file.write_text((json.dumps({"text": "", "note": "x" * 300}) + "\n") * rows)
        arguments = command(file, "-o", f"rows-{rows}.jsonl")
        with subprocess.Popen(["ferrule", *arguments], stderr=subprocess.DEVNULL) as run:
            usage = os.wait4(run.pid, 0)[2]
        assert (tmp_path / f"rows-{rows}.jsonl").read_text().count("\n") == rows
        return usage.ru_maxrss / 1024

    assert peak_megabytes(100_000) < peak_megabytes(1000) + 8


def test_a_document_is_read_in_chunks_on_request_and_they_may_conflict(command, tmp_path):
    text = "🙂 The code is AB-1.\n" + "Nothing else happened that day.\n" * 12 + "The code is XY-2."
    (tmp_path / "long.txt").write_text(text)
    code = {"type": "string", "x-verbatim": True, "pattern": "^[A-Z]{2}-[0-9]$"}
    schema = json.dumps({"type": "object", "properties": {"code": code}, "required": ["code"]})
    arguments = command("long.txt", "--chunk-tokens=40", "--prompt=fields", schema=schema)
    row = json.loads(ferrule(*arguments).stdout)
    field = row["fields"]["/code"]
    assert text[slice(*field["span"])] == row["data"]["code"]
    assert field["marks"] == ["conflict"]
    assert {row["data"]["code"], *field["alternatives"]} == {"AB-1", "XY-2"}


@pytest.mark.parametrize("decoder", ["mask", "key_by_key"])
def test_a_verbatim_field_is_a_span_and_a_document_without_one_is_an_error(
    command, decoder, tmp_path
):
    texts = ['他说："红灯"\n在门口。', "ab"]
    quote = {"type": "string", "x-verbatim": True, "minLength": 9}
    schema = json.dumps({"type": "object", "properties": {"quote": quote}, "required": ["quote"]})
    documents = write_documents(tmp_path / "docs.jsonl", texts)
    result = ferrule(*command(documents, "--decoder", decoder, schema=schema))
    copied, too_short = map(json.loads, result.stdout.splitlines())
    assert texts[0][slice(*copied["fields"]["/quote"]["span"])] == copied["data"]["quote"]
    assert copied["fields"]["/quote"]["confidence"] < 1
    assert (too_short["status"], "quote" in too_short["error"]) == ("error", True)


def test_a_value_that_the_document_does_not_state_is_marked(command, tmp_path):
    examples = tmp_path / "examples.csv"
    examples.write_text("text,town,day\n" + "The fair is at Ely on 2 May 2027.,Ely,2027-05-02\n")
    town = {"type": "string", "pattern": "^(Ely|Bath)$"}
    fields = {"town": town, "day": {"type": "string", "format": "date"}}
    schema = json.dumps({"type": "object", "properties": fields, "required": list(fields)})
    row = json.loads(
        ferrule(*command("--examples", examples, schema=schema), stdin="A fair.").stdout
    )
    assert row["data"]["town"] == "Ely"
    assert row["fields"]["/town"]["marks"] == ["not_in_document", "only_in_example"]
    assert row["fields"]["/day"]["span"] is None
    assert "not_in_document" in row["fields"]["/day"]["marks"]


def test_a_value_ended_by_a_bound_is_named(command):
    schema = {"properties": {"city": {"type": "string", "maxLength": 4}}, "required": ["city"]}
    arguments = command("--prompt=fields", schema=json.dumps(schema | {"type": "object"}))
    result = ferrule(*arguments, stdin="The city is San Francisco.")
    assert (result.returncode, json.loads(result.stdout)["cut"]) == (PARTIAL, {"/city": "bound"})


def test_a_table_leaves_blank_what_the_budget_filled_in(command, tmp_path):
    text = "=The old brass lamp stands by the window and lights the desk all winter. Year: 1950."
    schema = "{full_text: string, year: 0-2000}"
    ferrule(*command("--max-tokens=20", "-o", "rows.csv", schema=schema), stdin=text)
    (row,) = read_table(tmp_path / "rows.csv")
    assert (row["status"], row["text"]) == ("incomplete", "'" + text)
    assert row["full_text"]
    assert json.loads(row["cut"])["/full_text"] == "budget"
    assert (row["year"], "filled" in json.loads(row["marks"])["/year"]) == ("", True)
    assert float(row["confidence.year"]) < 0.5
    labels = ferrule("dataset", "split", "rows.csv", "--schema", schema, "-o", "data")
    assert "ran out of tokens" in refusal(labels)
