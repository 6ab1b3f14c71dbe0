"""What is scored and what is served are what `extract` gives, in chunks too."""

import json

from command import ferrule

from bench.ferrule_server import serve

SCHEMA = "{fee: number}"
TEXT = "The trustees meet weekly and keep minutes.\n" * 8 + "Fee: 12,500 euros.\n"


def test_extract_eval_and_a_task_give_the_same_value(model_file, tmp_path):
    records = tmp_path / "records.jsonl"
    records.write_text(json.dumps({"text": TEXT, "data": {"fee": 12500}}))
    options = ("-m", model_file, "--schema", SCHEMA, "--chunk-tokens", "48", records)
    row = json.loads(ferrule("extract", *options).stdout)
    assert row["data"] == {"fee": 12500}

    predictions = tmp_path / "predictions.jsonl"
    ferrule("eval", *options, "-o", predictions)
    assert json.loads(predictions.read_text())["outcome"] == "right"

    with serve(model_file, "--task", f"fund={SCHEMA}", "--chunk-tokens", 48) as server:
        status, served = server.call("/tasks/fund", {"text": TEXT})
    assert (status, served["data"]) == (200, row["data"])
    assert served["fields"]["/fee"]["span"] == row["fields"]["/fee"]["span"]
